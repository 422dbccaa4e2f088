package tournamentcmd

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/rosterfile"
	"recess/class/rosterpreview"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// namesField is the id of the text box in the Add names form.
const namesField = "names"

// askForNames opens the Add names form. It checks the member's rights first, so that nobody types a list in vain.
func (c command) askForNames(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	r, err := c.parseRequest(ctx, req)
	if err != nil {
		return bot.Modal{}, err
	}
	t, err := c.store.Get(ctx, r.GuildID, r.control.tournamentID)
	if err != nil {
		return bot.Modal{}, err
	}
	if !r.actor.Organises(t.Heading) {
		return bot.Modal{}, t.WrapError(tournaments.ErrNotOrganiser)
	}
	if err := t.CheckTakesEntries(); err != nil {
		return bot.Modal{}, t.WrapError(err)
	}
	return bot.Modal{
		ID:    bot.ControlID(name, actionAdded, req.Argument),
		Title: "Add names",
		Fields: []discordgo.TextInput{{
			CustomID:    namesField,
			Label:       "One name a line, with the best seed first",
			Placeholder: "Ada Lovelace\nAlan Turing",
			Style:       discordgo.TextInputParagraph,
			Required:    true,
			MaxLength:   spec.MaxFieldValue,
		}},
	}, nil
}

// addNames enters the names that were typed in the Add names form, or shows them in a preview if in doubt.
func (c command) addNames(ctx context.Context, r request) (bot.Message, error) {
	source := rosterfile.Source{Data: []byte(r.Field(namesField)), IsTyped: true}
	reading, err := rosterfile.Read(source, listPurpose(), rosterfile.Choices{})
	if err != nil {
		return refuseNames(r, err)
	}
	if !reading.IsPlain() {
		return c.openPreview(ctx, r, source, reading, destination{TournamentID: r.control.tournamentID})
	}
	message, err := c.enterNames(ctx, r, r.control.tournamentID, reading)
	if err != nil {
		return refuseNames(r, err)
	}
	return message, nil
}

func (c command) enterNames(
	ctx context.Context, r request, tournamentID string, reading rosterfile.Reading,
) (bot.Message, error) {
	outcome, skipped, err := c.store.AddNames(ctx, r.actor, tournamentID, namesIn(reading))
	if err != nil {
		return bot.Message{}, err
	}
	text := words.Join("\n", addedText(outcome.Tournament, len(reading.Entries), skipped), skippedText(reading.Skipped))
	return c.announce(ctx, r, outcome, bot.Message{Content: text}, ""), nil
}

// addedText says how many names of a list were added to a tournament, and which were skipped.
func addedText(t tournaments.Tournament, listed int, skipped []string) string {
	text := fmt.Sprintf("Added %s. %s now has %s.",
		words.Count(listed-len(skipped), "name", "names"), boldName(t.Name), entrantCount(len(t.Entrants)))
	if t.Stage != tournaments.Entering && listed > len(skipped) {
		text += fmt.Sprintf(" They play from round %d, and begin with no points.", t.Bracket.RoundsPaired()+1)
	}
	if len(skipped) == 0 {
		return text
	}
	return fmt.Sprintf("%s\nSkipped %s entered already: %s.", text,
		words.Count(len(skipped), "name that was", "names that were"), words.ShortList(skipped, maxListed, boldName))
}

func refuseNames(r request, err error) (bot.Message, error) {
	return rosterpreview.ReturnTyped(r.Request, ui.FileRefusal(err, "Nobody was entered"), r.Field(namesField))
}
