package tournamentcmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/rosterfile"
	"recess/games/bracket"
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
	if err := checkMayEditEntries(r, t); err != nil {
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
			MaxLength:   4000,
		}},
	}, nil
}

// checkMayEditEntries refuses anyone but an organiser, and any tournament that has started.
func checkMayEditEntries(r request, t tournaments.Tournament) error {
	switch {
	case !r.actor.Organises(t.Heading):
		return tournaments.ErrNotOrganiser
	case t.Stage != tournaments.Entering:
		return tournaments.ErrStarted
	}
	return nil
}

// addNames enters the names that were typed in the Add names form.
func (c command) addNames(ctx context.Context, r request) (bot.Message, error) {
	roster, err := rosterfile.ReadTyped(r.Field(namesField), bracket.MaxEntrants)
	if err != nil {
		return refuseNames(r, err)
	}
	typed := namesIn(roster)
	outcome, skipped, err := c.store.AddNames(ctx, r.actor, r.control.tournamentID, typed)
	if err != nil {
		return refuseNames(r, err)
	}
	return c.announce(ctx, r, outcome, bot.Note(addedText(outcome.Tournament, len(typed), skipped)), ""), nil
}

// addedText says how many names of a list were added to a tournament, and which were skipped.
func addedText(t tournaments.Tournament, listed int, skipped []string) string {
	text := fmt.Sprintf("Added %s. %s now has %s.",
		words.Count(listed-len(skipped), "name", "names"), boldName(t.Name), entrantCount(len(t.Entrants)))
	if len(skipped) == 0 {
		return text
	}
	return fmt.Sprintf("%s\nSkipped %s entered already: %s.", text,
		words.Count(len(skipped), "name that was", "names that were"), words.ShortList(skipped, maxListed, boldName))
}

// refuseNames attaches the typed names to a refusal, because Discord has closed the form and forgotten them.
// It passes on any error that is not the user's to fix.
func refuseNames(r request, err error) (bot.Message, error) {
	worded := r.AsUserError(ui.FileRefusal(err, "Nobody was entered"))
	reason, ok := errors.AsType[bot.UserError](worded)
	if !ok {
		return bot.Message{}, err
	}
	typed := ui.TextFile("names.txt", r.Field(namesField))
	return bot.Download(string(reason)+"\n-# What you typed is attached.", typed)
}
