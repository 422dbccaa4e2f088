package tournamentcmd

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func planUndo(r request, t tournaments.Tournament) (deed, error) {
	step, err := stepToUndo(r, t)
	if err != nil {
		return deed{}, err
	}
	summary := "This takes back the forfeit of " + entrant(t, step.Seed) + "."
	if !step.Forfeit {
		summary = "This takes back that " + result(t, t.Bracket.Match(step.Match)) + "."
	}
	return deed{action: actionTakeBack, numbers: undoNumbers(t.PlanUndo(step)), summary: summary}, nil
}

// undo asks first if later results would go too.
func (c command) undo(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	step, _ := r.control.undo()
	if plan := t.PlanUndo(step); plan.TakesMore() {
		return askToUndo(r, t, plan), nil
	}
	return c.confirmUndo(ctx, r)
}

func stepToUndo(r request, t tournaments.Tournament) (bracket.Step, error) {
	switch {
	case !r.by.Organises(t.Heading):
		return bracket.Step{}, tournaments.ErrNotOrganiser
	case t.Stage == tournaments.Entering:
		return bracket.Step{}, tournaments.ErrNotStarted
	case len(t.Bracket.Steps()) == 0:
		return bracket.Step{}, bot.UserError(bold(t.Name) + " has no result to undo. Byes stay.")
	case r.Text(winnerOption) == "":
		steps := t.Bracket.Steps()
		return steps[len(steps)-1], nil
	}
	seed, err := seedOf(t, r.Text(winnerOption))
	if err != nil {
		return bracket.Step{}, err
	}
	step, found := t.Bracket.LastWin(seed)
	if !found {
		step, found = t.Bracket.Withdrawal(seed)
	}
	if !found {
		return step, bot.UserError(boldEntrant(t, seed) + " has no win to undo in " + bold(t.Name) + ". Byes stay.")
	}
	return step, nil
}

func undoneList(t tournaments.Tournament, plan tournaments.Undo) string {
	var lines []string
	for _, m := range plan.Results {
		lines = append(lines, "- "+result(t, m))
	}
	for _, seed := range plan.Reinstated {
		if !slices.ContainsFunc(plan.Results, func(m bracket.Match) bool { return m.Status == bracket.Forfeited && m.Has(seed) && m.Winner != seed }) {
			lines = append(lines, "- The forfeit of "+entrant(t, seed))
		}
	}
	return strings.Join(lines, "\n")
}

func askToUndo(r request, t tournaments.Tournament, plan tournaments.Undo) bot.Message {
	return bot.Message{
		Embeds:  []*discordgo.MessageEmbed{bot.Card("Undo all of these?", "Later results in "+bold(t.Name)+" depend on that one, so these would all go:\n"+undoneList(t, plan))},
		Rows:    ui.ConfirmOrKeep("Undo", controlID(actionUndo, t.ID, undoNumbers(plan)...), controlID(actionKeep, t.ID)),
		Private: !r.IsControl(), // a press is on a question, which this replaces
	}
}

func (c command) confirmUndo(ctx context.Context, r request) (bot.Message, error) {
	step, check := r.control.undo()
	out, undone, err := c.store.Undo(ctx, r.by, r.control.tournamentID, step, check)
	if errors.Is(err, tournaments.ErrStale) && r.IsControl() {
		return bot.Message{Content: "This press did nothing, because those results of " + bold(out.Name) + " are undone already or have changed. " + r.Mention("tournament show") + " has them as they are now."}, nil
	}
	if errors.Is(err, tournaments.ErrNameTaken) {
		return bot.Note("That would open " + bold(out.Name) + " again, and another of that name is open. Finish or cancel that one first."), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	t := out.Tournament
	embed := bot.Card(plain(t.Name), "Undone:\n"+undoneList(t, undone), standing(t, step.Seed))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progress(t)}
	message, err := c.boards.pictured(embed, t, t.PartAround(t.Bracket.Match(step.Match)))
	if err != nil {
		return bot.Message{}, err
	}
	news := mention(r.UserID) + " undid " + words.Count(len(undone.Results), "result", "results") + " in " + bold(t.Name) + ". " + standing(t, step.Seed)
	return c.announce(ctx, r, out, message, news), nil
}
