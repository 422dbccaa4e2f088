package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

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

// stepToUndo returns the tournament's last step. If the winner option names an entrant,
// it returns their last win or, failing that, their own forfeit.
func stepToUndo(r request, t tournaments.Tournament) (bracket.Step, error) {
	if !r.actor.Organises(t.Heading) {
		return bracket.Step{}, tournaments.ErrNotOrganiser
	}
	if t.Stage == tournaments.Entering {
		return bracket.Step{}, tournaments.ErrNotStarted
	}
	steps := t.Bracket.Steps()
	if len(steps) == 0 {
		return bracket.Step{}, bot.UserError(boldName(t.Name) + " has no result to undo. Byes stay.")
	}
	if r.Text(winnerOption) == "" {
		return steps[len(steps)-1], nil
	}

	seed, err := findSeed(t, r.Text(winnerOption))
	if err != nil {
		return bracket.Step{}, err
	}
	if win, found := t.Bracket.LastWin(seed); found {
		return win, nil
	}
	if forfeit, found := t.Bracket.Withdrawal(seed); found {
		return forfeit, nil
	}
	return bracket.Step{}, bot.UserError(fmt.Sprintf(
		"%s has no win to undo in %s. Byes stay.", boldEntrantText(t, seed), boldName(t.Name)))
}

// undo takes a step back, but asks first if later results would go too.
func (c command) undo(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	step, _ := r.control.undoStep()
	if undo := t.PlanUndo(step); undo.RemovesOtherResults() {
		return askToUndo(r, t, undo), nil
	}
	return c.confirmUndo(ctx, r)
}

// askToUndo lists everything that an undo would remove, and asks whether to go ahead.
func askToUndo(r request, t tournaments.Tournament, undo tournaments.Undo) bot.Message {
	text := "Later results in " + boldName(t.Name) + " depend on that one, so these would all go:\n" + undoList(t, undo)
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
	return strings.Join(lines, "\n")
}

// confirmUndo takes back the step in request.control, with every result that depends on it.
func (c command) confirmUndo(ctx context.Context, r request) (bot.Message, error) {
	step, checksum := r.control.undoStep()
	outcome, undone, err := c.store.Undo(ctx, r.actor, r.control.tournamentID, step, checksum)
	if err != nil {
		return answerUndoError(r, outcome.Tournament, err)
	}
	t := outcome.Tournament
	standing := standingText(t, step.Seed)
	embed := bot.Card(escapeName(t.Name), "Undone:\n"+undoList(t, undone), standing)
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progressText(t)}
	reply, err := c.renderer.embedWithTree(embed, t, t.PartAround(t.Bracket.Match(step.Match)))
	if err != nil {
		return bot.Message{}, err
	}
	news := fmt.Sprintf("%s undid %s in %s. %s",
		ui.Mention(r.UserID), words.Count(len(undone.Results), "result", "results"), boldName(t.Name), standing)
	return c.announce(ctx, r, outcome, reply, news), nil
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
