package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"recess/bot"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// planReport reads the winner option. That is a suggestion, which names a match, or else just the winner.
func planReport(r request, t tournaments.Tournament) (plan, error) {
	if t.Stage == tournaments.Entering {
		return plan{}, tournaments.ErrNotStarted
	}
	p := plan{action: actionReport}
	winner, m, err := findSuggested(t, r.Text(winnerOption))
	if err != nil {
		return plan{}, err
	}
	if !m.IsPaired() {
		if m, err = findMatchToReport(r, t, winner); err != nil {
			return plan{}, err
		}
		p.repeatWarning = justPlayedWarning(t, winner)
	}
	result := t.WinFor(m, winner)
	result.Draw = r.Bool(drawOption)
	if typed := r.Text(scoreOption); typed != "" {
		if result.Score, err = bracket.ParseScore(typed); err != nil {
			return plan{}, err
		}
	}
	if err := checkReport(r, t, result); err != nil {
		return plan{}, err
	}
	verb := "wins"
	if result.Draw {
		verb = "draws"
	}
	p.numbers = resultNumbers(result)
	p.summary = fmt.Sprintf("%s %s against %s in %s.", boldEntrantText(t, winner),
		words.Join(" ", verb, string(result.Score)), entrantText(t, result.Loser), roundText(t, m))
	return p, nil
}

// findMatchToReport finds the match that a typed winner has open. A player who names someone else can only
// report their own match with them. In a league that may be rounds away, and a bare name must not concede it.
func findMatchToReport(r request, t tournaments.Tournament, winner int) (bracket.Match, error) {
	ownMatches := t.Bracket.Meetings(t.SeedOf(r.UserID), winner)
	if i := slices.IndexFunc(ownMatches, bracket.Match.IsPlayable); i >= 0 && !r.actor.Organises(t.Heading) {
		own := ownMatches[i]
		if own.Status == bracket.Open || len(t.ClaimsIn(own)) > 0 {
			return own, nil
		}
		return own, bot.UserError(fmt.Sprintf("Your match with %s in %s is in %s, which isn't open yet. "+
			"If you have played it early, pick it from the suggestions.",
			entrantText(t, winner), boldName(t.Name), roundText(t, own)))
	}
	m, hasMatch := t.Bracket.Next(winner)
	if hasMatch && m.Status == bracket.Open {
		return m, nil
	}
	text := "They have no open match in " + boldName(t.Name) + ". " + standingText(t, winner)
	if m.IsPlayable() {
		text += " If they have played early, pick that match from the suggestions."
	}
	return m, bot.UserError(text)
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

// report records a result. A player's report of their own win or draw becomes a claim, which someone else must confirm.
func (c command) report(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	result := r.control.result()
	outcome, err := c.store.Report(ctx, r.actor, t.ID, result)
	if decided, ok := errors.AsType[tournaments.DecidedError](err); ok {
		if r.IsControl() && result.IsOutcomeOf(decided.Match) {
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
	m, _ := outcome.MatchFor(result)
	claim, _ := outcome.ClaimBy(outcome.SeedOf(r.UserID), m)
	reply := bot.Message{Content: claimText(r, outcome.Tournament, claim), Rows: []bot.Row{claimButtons(t, claim)}}
	return c.announce(ctx, r, outcome, reply, reply.Content), nil
}
