package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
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
	if len(outcome.Pings) > 0 {
		ping := fmt.Sprintf("%s: your match in %s is ready. %s shows it.",
			mentionAll(outcome.Pings), boldName(outcome.Name), r.Mention("tournament next"))
		reply.Notice = words.Join("\n", reply.Notice, ping)
		reply.Pings = outcome.Pings
	}
	if outcome.TellsCreator {
		ping := fmt.Sprintf("%s: a result in %s is disputed. You can settle it with %s.",
			ui.Mention(outcome.CreatorID), boldName(outcome.Name), r.Mention("tournament pending"))
		reply.Notice = words.Join("\n", reply.Notice, ping)
		reply.Pings = append(reply.Pings, outcome.CreatorID)
	}
	if outcome.Logged != nil {
		warning := modcmd.CopyToLogChannel(ctx, c.discord, r.Request, *outcome.Logged)
		reply.Content = words.Join("\n", reply.Content, warning)
	}
	return reply
}
