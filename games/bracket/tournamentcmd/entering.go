package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/rosterfile"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func (c command) create(ctx context.Context, r request) (bot.Message, error) {
	list, err := c.readRoster(ctx, r)
	if err != nil {
		return bot.Message{}, ui.FileRefusal(err, "I can't use that roster, so nobody was entered and no tournament was created")
	}
	t, err := c.store.Create(ctx, r.by, r.ID, r.Text(nameOption), r.Bool(thirdOption), list.Entries)
	if err != nil {
		return bot.Message{}, err
	}
	r.StartedGame()
	c.boards.rememberReply(r, t)
	message := c.boards.lobby(t, 0)
	message.Content = rosterText(list)
	return message, nil
}

func (c command) readRoster(ctx context.Context, r request) (rosterfile.Roster, error) {
	if r.Text(rosterOption) == "" {
		return rosterfile.Roster{}, nil
	}
	if file := r.Resolved.Attachments[r.Text(rosterOption)]; file != nil {
		if err := rosterfile.CheckFilename(file.Filename); err != nil {
			return rosterfile.Roster{}, err
		}
	}
	data, err := c.discord.Download(ctx, r.Request, rosterOption, rosterfile.MaxBytes)
	if err != nil {
		return rosterfile.Roster{}, err
	}
	return rosterfile.Read(data, bracket.MaxEntrants)
}

func rosterText(list rosterfile.Roster) string {
	if len(list.Entries) == 0 {
		return ""
	}
	source, order := ", one a line", "in the file's order"
	switch len(list.Columns) {
	case 1:
		source = " from the column " + bold(list.Columns[0])
	case 2:
		source = " from the columns " + words.ShortList(list.Columns, mostCandidates, bold)
	}
	if list.Seeded {
		order = "by its **Seed** column"
	}
	text := "Read " + words.Count(len(list.Entries), "name", "names") + source + ", seeded " + order + "."
	switch len(list.Skipped) {
	case 0:
		return text
	case 1:
		return fmt.Sprintf("%s Skipped line %d, which names no entrant.", text, list.Skipped[0])
	}
	return text + " Skipped lines " + words.ShortList(list.Skipped, mostCandidates, strconv.Itoa) + ", which name no entrant."
}

func (c command) join(ctx context.Context, r request) (bot.Message, error) {
	entry, err := c.store.Join(ctx, r.by, r.control.tournamentID)
	if err != nil {
		return bot.Message{}, err
	}
	c.boards.redrawExcept(ctx, entry.Heading, r.PublicMessageID())
	how := "under the name"
	if entry.Entrant.TookListedPlace() {
		how = "in the place that was entered for"
	}
	return bot.Note(fmt.Sprintf("You joined %s as seed %d, %s %s.", bold(entry.Name), entry.Seed, how, bold(entry.Entrant.Name))), nil
}

func (c command) leave(ctx context.Context, r request) (bot.Message, error) {
	entry, err := c.store.Leave(ctx, r.by, r.control.tournamentID)
	if errors.Is(err, tournaments.ErrNotEntered) {
		return bot.Note("You haven't joined " + bold(entry.Name) + "."), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	c.boards.redrawExcept(ctx, entry.Heading, r.PublicMessageID())
	text := fmt.Sprintf("You left %s, where you were seed %d.", bold(entry.Name), entry.Seed)
	if entry.Entrant.TookListedPlace() {
		text += " The name " + bold(entry.Entrant.Name) + " stays, because an organiser entered it. They can remove it with " + r.Mention("tournament forfeit") + "."
	}
	return bot.Note(text), nil
}

const namesField = "names"

// askForNames refuses now what it can, before anyone has typed a list.
func (c command) askForNames(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	r, err := c.read(ctx, req)
	if err != nil {
		return bot.Modal{}, err
	}
	t, err := c.store.Get(ctx, r.GuildID, r.control.tournamentID)
	if err == nil {
		err = t.WrapError(mayEditEntries(r, t))
	}
	if err != nil {
		return bot.Modal{}, err
	}
	return bot.Modal{
		ID: bot.ControlID(name, actionAdded, req.Argument), Title: "Add names",
		Fields: []discordgo.TextInput{{
			CustomID: namesField, Label: "One name a line, with the best seed first", Placeholder: "Ada Lovelace\nAlan Turing",
			Style: discordgo.TextInputParagraph, Required: true, MaxLength: 4000,
		}},
	}, nil
}

func mayEditEntries(r request, t tournaments.Tournament) error {
	switch {
	case !r.by.Organises(t.Heading):
		return tournaments.ErrNotOrganiser
	case t.Stage != tournaments.Entering:
		return tournaments.ErrStarted
	}
	return nil
}

func (c command) addNames(ctx context.Context, r request) (bot.Message, error) {
	var out tournaments.Outcome
	list, err := rosterfile.ReadTyped(r.Field(namesField), bracket.MaxEntrants)
	if err == nil {
		out, err = c.store.AddNames(ctx, r.by, r.control.tournamentID, list.Entries)
	}
	if refused, ok := errors.AsType[bot.UserError](r.AsUserError(ui.FileRefusal(err, "Nobody was entered"))); ok {
		// Discord has closed the form, and forgotten what was in it.
		return bot.Download(string(refused)+"\n-# What you typed is attached.", ui.TextFile("names.txt", r.Field(namesField)))
	}
	if err != nil {
		return bot.Message{}, err
	}
	text := "Added " + words.Count(len(list.Entries), "name", "names") + ". " + bold(out.Name) + " now has " + entrantCount(len(out.Entrants)) + "."
	return c.announce(ctx, r, out, bot.Note(text), ""), nil
}

func (c command) shuffle(ctx context.Context, r request) (bot.Message, error) {
	out, draw, err := c.store.Shuffle(ctx, r.by, r.control.tournamentID, int(rand.Int32()))
	if err != nil {
		return bot.Message{}, err
	}
	return c.announce(ctx, r, out, bot.Message{
		Content: "You shuffled the seeds of " + bold(out.Name) + ". **Undo** puts the old order back, unless someone leaves or is moved first.",
		Rows:    []bot.Row{{ui.Button("Undo", controlID(actionUnshuffle, out.ID, draw.Seed, draw.Entrants, draw.Checksum))}},
	}, ""), nil
}

func (c command) unshuffle(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Unshuffle(ctx, r.by, r.control.tournamentID, r.control.draw())
	if err != nil {
		return bot.Message{}, err
	}
	return c.announce(ctx, r, out, bot.Message{Content: "The seeds of " + bold(out.Name) + " are as they were before that shuffle."}, ""), nil
}

func planSeed(r request, t tournaments.Tournament) (deed, error) {
	if err := mayEditEntries(r, t); err != nil {
		return deed{}, err
	}
	from, err := seedOf(t, r.Text(entrantOption))
	if err != nil {
		return deed{}, err
	}
	to := int(r.Int(seedOption, 0))
	if to < 1 || to > len(t.Entrants) {
		return deed{}, noSuchSeed(t)
	}
	return deed{
		action: actionSeed, numbers: []int{from, t.Entrant(from).Checksum(), to},
		summary: fmt.Sprintf("%s moves to seed %d.", boldEntrant(t, from), to),
	}, nil
}

func noSuchSeed(t tournaments.Tournament) error {
	return bot.UserError(fmt.Sprintf("%s has %s, so the seed must be from 1 to %d.", bold(t.Name), entrantCount(len(t.Entrants)), len(t.Entrants)))
}

func (c command) seed(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	who, err := r.control.entrantIn(t)
	if err != nil {
		return bot.Message{}, err
	}
	out, err := c.store.Move(ctx, r.by, t.ID, who.Name, r.control.newSeed())
	if errors.Is(err, tournaments.ErrNoSuchSeed) {
		return bot.Message{}, noSuchSeed(out.Tournament)
	}
	if err != nil {
		return bot.Message{}, err
	}
	message := c.boards.lobby(out.Tournament, pageWith(entrantPages(out.Tournament), out.Seed))
	message.Content = fmt.Sprintf("%s is now seed %d.", bold(who.Name), out.Seed)
	return c.announce(ctx, r, out, message, ""), nil
}

func (c command) start(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Start(ctx, r.by, r.control.tournamentID)
	if errors.Is(err, tournaments.ErrStarted) { // a double click, or an old message, which the redraw answers
		return bot.Message{}, nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	notice := fmt.Sprintf("%s has started, with %s and %s ready.", bold(out.Name), entrantCount(len(out.Entrants)), matchCount(len(out.Ready)))
	if out.ThirdPlace && !out.Bracket.HasThirdPlace() {
		notice += fmt.Sprintf(" Nobody plays for third place, since that needs %d entrants.", bracket.MinForThirdPlace)
	}
	if len(out.Pings) == 0 {
		notice += " " + r.Mention("tournament next") + " shows your match."
	}
	return c.announce(ctx, r, out, bot.Message{Notice: notice}, ""), nil
}
