package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func planCancel(r request, t tournaments.Tournament) (plan, error) {
	if !r.actor.Organises(t.Heading) {
		return plan{}, tournaments.ErrNotOrganiser
	}
	return plan{action: actionAskCancel}, nil
}

// askToCancel says what cancelling would delete. It names the creator of a tournament that is not the member's own.
func askToCancel(_ context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	tournament := boldName(t.Name)
	if t.CreatorID != r.UserID {
		tournament = words.Join(", ", tournament, creatorText(t.Heading))
	}
	text := fmt.Sprintf("Cancel %s, with its %s? That deletes it, and can't be undone.",
		tournament, entrantCount(len(t.Entrants)))
	if t.Stage != tournaments.Entering {
		text += " It has " + progressText(t) + ", and " + r.Mention("tournament export") + " gives you a copy first."
	}
	return bot.Message{
		Content: text,
		Rows:    ui.ConfirmOrKeep("Cancel tournament", controlID(actionCancel, t.ID), controlID(actionKeep, t.ID)),
	}, nil
}

// cancel deletes a tournament. The channel is told only if someone was still waiting to play.
func (c command) cancel(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Cancel(ctx, r.actor, r.control.tournamentID)
	if err != nil {
		return bot.Message{}, err
	}
	news := ""
	if outcome.IsOpen() && len(outcome.Entrants) > 0 {
		news = ui.Mention(r.UserID) + " cancelled " + boldName(outcome.Name) + "."
	}
	reply := bot.Message{Content: boldName(outcome.Name) + " is cancelled."}
	return c.announce(ctx, r, outcome, reply, news), nil
}
