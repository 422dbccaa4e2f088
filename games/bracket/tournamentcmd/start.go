package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// start closes the entries, and tells the channel that play has begun.
func (c command) start(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Start(ctx, r.actor, r.control.tournamentID, 0)
	if errors.Is(err, tournaments.ErrStarted) {
		// The press was a double click, or was on an old lobby. The redraw is answer enough.
		return bot.Message{}, nil
	}
	return c.answerStart(ctx, r, outcome, err, bot.Message{})
}

// startWithFewerRounds answers the button that askForFewerRounds offers.
func (c command) startWithFewerRounds(ctx context.Context, r request) (bot.Message, error) {
	outcome, err := c.store.Start(ctx, r.actor, r.control.tournamentID, r.control.agreedRounds())
	return c.answerStart(ctx, r, outcome, err, bot.Message{Content: "You started " + boldName(outcome.Name) + "."})
}

// askForFewerRounds refuses a start with too many Swiss rounds. It offers a way on that keeps the entries.
func askForFewerRounds(t tournaments.Tournament, most int) bot.Message {
	return bot.Message{
		Content: fmt.Sprintf("%s has not started, because %s are too many. %s can play only %d without a rematch. "+
			"Start with that many, or wait until %d have entered.",
			boldName(t.Name), roundCount(t.Settings.SwissRounds),
			entrantCount(len(t.Entrants)), most, fewestFor(t.Settings.SwissRounds)),
		Rows: []bot.Row{{
			ui.Success("Start with "+roundCount(most), controlID(actionStartFewer, t.ID, most)),
			ui.Button("Wait", controlID(actionKeep, t.ID)),
		}},
		Private: true,
	}
}

// answerStart adds the news of a start to a reply, or answers the error that stopped it.
func (c command) answerStart(
	ctx context.Context, r request, outcome tournaments.Outcome, err error, reply bot.Message,
) (bot.Message, error) {
	if tooMany, ok := errors.AsType[bracket.TooManyRoundsError](err); ok {
		return askForFewerRounds(outcome.Tournament, tooMany.Most), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	notice := fmt.Sprintf("%s has started, with %s and %s ready.",
		boldName(outcome.Name), entrantCount(len(outcome.Entrants)), matchCount(len(outcome.Ready)))
	if outcome.Settings.ThirdPlace && !outcome.Bracket.HasThirdPlace() {
		notice += fmt.Sprintf(" Nobody plays for third place, since that needs %d entrants.", bracket.MinForThirdPlace)
	}
	if len(outcome.Pings) == 0 {
		notice += " " + r.Mention("tournament next") + " shows your match."
	}
	if waiting := len(outcome.WaitingRequests()); waiting > 0 {
		notice += fmt.Sprintf("\nWaiting for an organiser: %s. Those members get no pings and can't report "+
			"until one of you presses **Accept all** or **Review claims**.", requestCount(waiting))
	}
	reply.Notice = notice
	return c.announce(ctx, r, outcome, reply, ""), nil
}
