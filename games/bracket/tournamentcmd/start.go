package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// start closes the entries, and tells the channel that play has begun.
func (c command) start(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Start(ctx, r.actor, r.control.tournamentID)
	if errors.Is(err, tournaments.ErrStarted) {
		// The press was a double click, or was on an old lobby. The redraw is answer enough.
		return bot.Message{}, nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	notice := fmt.Sprintf("%s has started, with %s and %s ready.",
		boldName(outcome.Name), entrantCount(len(outcome.Entrants)), matchCount(len(outcome.Ready)))
	if outcome.ThirdPlace && !outcome.Bracket.HasThirdPlace() {
		notice += fmt.Sprintf(" Nobody plays for third place, since that needs %d entrants.", bracket.MinForThirdPlace)
	}
	if len(outcome.Pings) == 0 {
		notice += " " + r.Mention("tournament next") + " shows your match."
	}
	if waiting := len(outcome.WaitingRequests()); waiting > 0 {
		notice += fmt.Sprintf("\nWaiting for an organiser: %s. Those members get no pings and can't report "+
			"until one of you presses **Accept all** or **Review claims**.", requestCount(waiting))
	}
	return c.announce(ctx, r, outcome, bot.Message{Notice: notice}, ""), nil
}
