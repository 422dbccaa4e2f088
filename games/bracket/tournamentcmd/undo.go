package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournamentart"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// maxDecidedAgainLength leaves room in a message for the rest of an undo's news.
const maxDecidedAgainLength = 500

func planUndo(r request, t tournaments.Tournament) (plan, error) {
	step, err := stepToUndo(r, t)
	if err != nil {
		return plan{}, err
	}
	summary := "This takes back the forfeit of " + entrantText(t, step.Seed) + "."
	if !step.Forfeit {
		summary = "This takes back that " + resultText(t, t.Bracket.Match(step.Match)) + "."
	}
	return plan{action: actionTakeBack, numbers: undoNumbers(t.PlanUndo(step)), summary: summary}, nil
}

// stepToUndo returns the tournament's last step, or the step that the winner option means.
func stepToUndo(r request, t tournaments.Tournament) (bracket.Step, error) {
	if err := checkMaySettle(r, t); err != nil {
		return bracket.Step{}, err
	}
	steps := t.Bracket.Steps()
	if len(steps) == 0 {
		return bracket.Step{}, bot.UserError(boldName(t.Name) + " has no result to undo. Byes stay.")
	}
	if r.Text(winnerOption) == "" {
		return steps[len(steps)-1], nil
	}

	return findStep(t, r.Text(winnerOption))
}

// findStep finds the step behind a suggested match, or an entrant's last win or, failing that, their own forfeit.
// In a league the forfeit comes first, since there may be no match by which to name it.
func findStep(t tournaments.Tournament, typed string) (bracket.Step, error) {
	seed, m, err := findSuggested(t, typed)
	if err != nil {
		return bracket.Step{}, err
	}
	if m.IsPaired() {
		step, found := t.Bracket.StepBehind(m)
		if !found {
			return step, bot.UserError(pairingText(t, m) + " has no result to undo in " + boldName(t.Name) + ".")
		}
		return step, nil
	}
	win, hasWon := t.Bracket.LastWin(seed)
	forfeit, hasForfeited := t.Bracket.Withdrawal(seed)
	switch {
	case hasForfeited && (!hasWon || t.Settings.Format.IsLeague()):
		return forfeit, nil
	case hasWon:
		return win, nil
	}
	return bracket.Step{}, bot.UserError(fmt.Sprintf(
		"%s has no win to undo in %s. Byes stay.", boldEntrantText(t, seed), boldName(t.Name)))
}

// undo takes a step back, but asks first if later results would go too. It also asks before a Swiss round loses its
// pairings, unless the step is the very one that they have just come from.
func (c command) undo(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	step, _ := r.control.undoStep()
	undo := t.PlanUndo(step)
	if undo.RemovesOtherResults() || undo.UnpairedRound != 0 && !t.JustPaired(step) {
		return askToUndo(r, t, undo), nil
	}
	return c.confirmUndo(ctx, r)
}

// askToUndo lists everything that an undo would remove, and asks whether to go ahead.
func askToUndo(r request, t tournaments.Tournament, undo tournaments.Undo) bot.Message {
	var reason, advice string
	switch {
	case undo.UnpairedRound != 0:
		reason = fmt.Sprintf("Round %d of %s was paired after that", undo.UnpairedRound, boldName(t.Name))
		advice = "If people are playing that round already, wait until it has a result. " +
			"Then an undo leaves its pairings alone."
	case t.Settings.Format.IsLeague(): // where only a withdrawal has several results
		reason = "That would bring " + entrantText(t, undo.Step.Seed) + " back into " + boldName(t.Name)
	default:
		reason = "Later results in " + boldName(t.Name) + " depend on that one"
	}
	text := words.Join("\n\n", reason+", so these would all go:\n"+undoList(t, undo), advice)
	rows := ui.ConfirmOrKeep("Undo", controlID(actionUndo, t.ID, undoNumbers(undo)...), controlID(actionKeep, t.ID))
	message := ui.Embed(bot.Card("Undo all of these?", text), rows...)
	message.Private = !r.IsControl() // a press is on an earlier question, which this message replaces
	return message
}

// undoList lists the results and forfeits that an undo removes. A forfeit that decided a match is listed only once.
func undoList(t tournaments.Tournament, undo tournaments.Undo) string {
	var lines []string
	for _, m := range undo.Results {
		lines = append(lines, "- "+resultText(t, m))
	}
	for _, seed := range undo.Reinstated {
		lostByForfeit := func(m bracket.Match) bool {
			return m.Status == bracket.Forfeited && m.Has(seed) && m.Winner != seed
		}
		if !slices.ContainsFunc(undo.Results, lostByForfeit) {
			lines = append(lines, "- The forfeit of "+entrantText(t, seed))
		}
	}
	text := shortLines(lines, maxPageLength)
	if undo.UnpairedRound != 0 {
		text += fmt.Sprintf("\n- The pairings of round %d", undo.UnpairedRound)
	}
	return text
}

// confirmUndo takes back the step in request.control, with every result that depends on it.
func (c command) confirmUndo(ctx context.Context, r request) (bot.Message, error) {
	step, checksum := r.control.undoStep()
	outcome, undone, err := c.store.Undo(ctx, r.actor, r.control.tournamentID, step, checksum)
	if err != nil {
		return answerUndoError(r, outcome.Tournament, err)
	}
	t := outcome.Tournament
	standing := words.Join("\n", decidedAgainText(outcome), standingText(t, step.Seed),
		absenteeText(r, t, undone), c.newRoundText(outcome))
	embed := bot.Card(escapeName(t.Name), "Undone:\n"+undoList(t, undone), standing)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progressText(t)}
	reply, err := c.renderer.embedWithPicture(embed, t, tournamentart.AroundEntrant(t.Bracket, step.Seed))
	if err != nil {
		return bot.Message{}, err
	}
	what := words.Count(len(undone.Results), "result", "results")
	if len(undone.Results) == 0 {
		what = "a forfeit"
	}
	news := fmt.Sprintf("%s undid %s in %s. %s", ui.Mention(r.UserID), what, boldName(t.Name), standing)
	if undone.HoldsARound() {
		unpaired := fmt.Sprintf("Round %d of %s is on hold, and will be paired again.",
			undone.UnpairedRound, boldName(t.Name))
		news, reply.Content = news+"\n"+unpaired, unpaired
	}
	return c.announce(ctx, r, outcome, reply, news), nil
}

// decidedAgainText gives the results that an undo brought about, by reopening the match of someone who has withdrawn.
func decidedAgainText(outcome tournaments.Outcome) string {
	if len(outcome.Decided) == 0 {
		return ""
	}
	return "A withdrawal still stands, so now:\n" + shortLines(resultLines(outcome), maxDecidedAgainLength)
}

// absenteeText warns of a reopened match that nobody will report, because one of its entrants has withdrawn since.
func absenteeText(r request, t tournaments.Tournament, undone tournaments.Undo) string {
	for _, reopened := range undone.Results {
		for _, seed := range reopened.Seeds {
			if m, hasMatch := t.Bracket.Next(seed); hasMatch && t.Bracket.Withdrew(seed) {
				return fmt.Sprintf("%s has withdrawn, so %s needs a result from an organiser, with %s.",
					entrantText(t, seed), roundText(t, m), r.Mention("tournament pending"))
			}
		}
	}
	return ""
}

// answerUndoError answers the errors that mean something particular for an undo. It passes any other error on.
func answerUndoError(r request, t tournaments.Tournament, err error) (bot.Message, error) {
	if errors.Is(err, tournaments.ErrNameTaken) {
		return bot.Note("Nothing was undone, because that would open " + boldName(t.Name) + " again, " +
			"and another of that name is open. Finish or cancel that one first."), nil
	}
	isStale := errors.Is(err, tournaments.ErrStale)
	if isStale && r.IsControl() {
		return bot.Message{Content: fmt.Sprintf(
			"Nothing was undone, because the results of %s have changed. Check %s, then try again.",
			boldName(t.Name), r.Mention("tournament show"))}, nil
	}
	return bot.Message{}, err
}
