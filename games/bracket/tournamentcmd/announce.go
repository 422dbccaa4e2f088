package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/modcmd"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// announce finishes the reply to a change: it adds the pings, copies any log entry to the log channel, and has the
// public lobbies and boards redrawn. The reply to a press on a private message is private too, so then news, which may
// be empty, tells the channel of the change.
func (c command) announce(
	ctx context.Context, r request, outcome tournaments.Outcome, reply bot.Message, news string,
) bot.Message {
	c.renderer.redrawAllExcept(ctx, outcome.Heading, r.PublicMessageID())
	isPrivatePress := r.IsControl() && r.PublicMessageID() == ""
	if isPrivatePress && reply.Notice == "" {
		reply.Notice = news
	}
	var ping string
	ping, reply.Pings = pingFor(r, outcome)
	// Long names must not crowd a mention out.
	roomForNews := spec.MaxContent - spec.Length("\n"+ping)
	reply.Notice = words.Join("\n", bot.Shorten(reply.Notice, roomForNews), ping)
	if outcome.Logged != nil {
		warning := modcmd.CopyToLogChannel(ctx, c.discord, r.Request, *outcome.Logged)
		reply.Content = words.Join("\n", reply.Content, warning)
	}
	return reply
}

// pingFor calls the players whose matches a change has made ready, or the creator if it has begun a dispute.
func pingFor(r request, outcome tournaments.Outcome) (text string, userIDs []string) {
	switch {
	case len(outcome.Pings) > 0:
		return fmt.Sprintf("%s: your match in %s is ready. %s shows it.",
			mentionAll(outcome.Pings), boldName(outcome.Name), r.Mention("tournament next")), outcome.Pings
	case outcome.TellsCreator:
		return fmt.Sprintf("%s: a result in %s is disputed. You can settle it with %s.", ui.Mention(outcome.CreatorID),
			boldName(outcome.Name), r.Mention("tournament pending")), []string{outcome.CreatorID}
	}
	return "", nil
}
