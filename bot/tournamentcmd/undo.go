package tournamentcmd

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/bracket"
	"recess/internal/play/tournaments"
	"recess/internal/words"
)

func (c command) undo(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	step, err := stepToUndo(r, t)
	if err != nil {
		return bot.Message{}, err
	}
	plan := t.PlanUndo(step)
	if plan.TakesMore() {
		return askToUndo(t, plan), nil
	}
	return c.takeBack(ctx, r, t.ID, step, plan.Check())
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
		return step, bot.UserError(boldEntrant(t, seed) + " has no win to undo. Byes stay.")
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

func askToUndo(t tournaments.Tournament, plan tournaments.Undo) bot.Message {
	return bot.Message{
		Embeds:  []*discordgo.MessageEmbed{bot.Card("Undo all of these?", "Later results in "+bold(t.Name)+" depend on that one, so these would all go:\n"+undoneList(t, plan))},
		Rows:    ui.OrKeep("Undo", undoID(t.ID, plan), controlID(actionKeep, t.ID)),
		Private: true,
	}
}

func (c command) confirmUndo(ctx context.Context, r request) (bot.Message, error) {
	step, check := r.control.undo()
	message, err := c.takeBack(ctx, r, r.control.tournamentID, step, check)
	if errors.Is(err, tournaments.ErrStale) {
		return bot.Message{Content: "Those results have been undone, or have changed since I listed them, so this press did nothing. " + r.Mention("tournament show") + " has them as they are now."}, nil
	}
	return message, err
}

func (c command) takeBack(ctx context.Context, r request, id string, step bracket.Step, check int) (bot.Message, error) {
	out, undone, err := c.store.Undo(ctx, r.by, id, step, check)
	if errors.Is(err, tournaments.ErrNameTaken) {
		return bot.Note("That would open " + bold(out.Name) + " again, and another of that name is open. Finish or cancel that one first."), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	t := out.Tournament
	embed := bot.Card(plain(t.Name), "Undone:\n"+undoneList(t, undone), standing(t, step.Seed))
	embed.Footer = &discordgo.MessageEmbedFooter{Text: progress(t)}
	message, err := c.pictured(embed, t, t.Around(t.Bracket.Match(step.Match)))
	if err != nil {
		return bot.Message{}, err
	}
	news := mention(r.UserID) + " undid " + words.Count(len(undone.Results), "result", "results") + " in " + bold(t.Name) + ". " + standing(t, step.Seed)
	return c.announce(ctx, r, out, message, news), nil
}
