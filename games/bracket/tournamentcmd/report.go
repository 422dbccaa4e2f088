package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// planReport reads the winner option. That is a suggestion, which names both sides, or else just the winner of an
// open match.
func planReport(r request, t tournaments.Tournament) (plan, error) {
	if t.Stage == tournaments.Entering {
		return plan{}, tournaments.ErrNotStarted
	}
	p := plan{action: actionReport}
	result, isSuggestion := parseSuggestedResult(t, r.Text(winnerOption))
	if !isSuggestion {
		var err error
		result, err = resultOfOpenMatch(t, r.Text(winnerOption))
		if err != nil {
			return plan{}, err
		}
		p.repeatWarning = justPlayedWarning(t, result.Winner)
	}
	if err := checkReport(r, t, result); err != nil {
		return plan{}, err
	}
	m := t.Bracket.Latest(result.Winner)
	p.numbers = []int{result.Winner, result.Loser}
	p.summary = fmt.Sprintf("%s wins against %s in %s.",
		boldEntrantText(t, result.Winner), entrantText(t, result.Loser), roundText(t, m))
	return p, nil
}

// resultOfOpenMatch returns the result in which a typed entrant wins their open match.
func resultOfOpenMatch(t tournaments.Tournament, typedWinner string) (tournaments.Result, error) {
	winner, err := findSeed(t, typedWinner)
	if err != nil {
		return tournaments.Result{}, err
	}
	m, hasMatch := t.Bracket.Next(winner)
	if !hasMatch || m.Status != bracket.Open {
		text := "They have no open match in " + boldName(t.Name) + ". " + standingText(t, winner)
		return tournaments.Result{}, bot.UserError(text)
	}
	return tournaments.Result{Winner: winner, Loser: m.Opponent(winner)}, nil
}

// checkReport returns the reason, if any, that the member cannot report a result.
func checkReport(r request, t tournaments.Tournament, result tournaments.Result) error {
	err := t.CheckReport(r.actor, result)
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		return alreadyDecidedError(r, t, decided.Match)
	}
	if errors.Is(err, tournaments.ErrNotInMatch) {
		// A member who has just lost to this winner means that match, and not the winner's next match.
		last, justPlayed := t.JustPlayed(result.Winner)
		if justPlayed && last.Has(t.SeedOf(r.UserID)) {
			return alreadyDecidedError(r, t, last)
		}
	}
	return err
}

func alreadyDecidedError(r request, t tournaments.Tournament, m bracket.Match) error {
	return bot.UserError(fmt.Sprintf(
		"That match of %s has a result already: %s. If it is wrong, an organiser can use %s.",
		boldName(t.Name), resultText(t, m), r.Mention("tournament undo")))
}

// report records a result. A winner's own report becomes a claim, which someone else must confirm.
func (c command) report(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	result := r.control.result()
	outcome, err := c.store.Report(ctx, r.actor, t.ID, result)
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		if r.IsControl() && decided.Winner == result.Winner {
			// The press was a double click, or another organiser got in first.
			return c.earlierResultMessage(outcome.Tournament, decided.Match)
		}
		return bot.Message{}, alreadyDecidedError(r, outcome.Tournament, decided.Match)
	}
	if err != nil {
		return bot.Message{}, err
	}
	if len(outcome.Decided) > 0 {
		return c.announceResults(ctx, r, outcome)
	}
	reply := bot.Message{Content: claimText(r, outcome.Tournament, result), Rows: []bot.Row{claimButtons(t, result)}}
	return c.announce(ctx, r, outcome, reply, reply.Content), nil
}
