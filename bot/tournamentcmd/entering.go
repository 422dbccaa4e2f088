package tournamentcmd

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/bracket"
	"recess/internal/play/tournaments"
	"recess/internal/roster"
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
	return lobby(r, t, 0, rosterText(list)), nil
}

func (c command) readRoster(ctx context.Context, r request) (roster.Roster, error) {
	if r.Text(rosterOption) == "" {
		return roster.Roster{}, nil
	}
	if file := r.Resolved.Attachments[r.Text(rosterOption)]; file != nil {
		if err := roster.CheckFilename(file.Filename); err != nil {
			return roster.Roster{}, err
		}
	}
	data, err := c.discord.Download(ctx, r.Request, rosterOption, roster.MaxBytes)
	if err != nil {
		return roster.Roster{}, err
	}
	return roster.Read(data, bracket.MaxEntrants)
}

func rosterText(list roster.Roster) string {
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
	out, listed, err := c.store.Join(ctx, r.by, r.control.tournamentID)
	if err != nil {
		return bot.Message{}, err
	}
	news := fmt.Sprintf("%s joined, as seed %d.", bold(out.Entrant(out.Seed).Name), out.Seed)
	if listed {
		news = fmt.Sprintf("%s took the place that was entered for %s, as seed %d.", mention(r.UserID), bold(out.Entrant(out.Seed).Name), out.Seed)
	}
	return lobby(r, out.Tournament, r.control.page(), news), nil
}

func (c command) leave(ctx context.Context, r request) (bot.Message, error) {
	out, who, err := c.store.Leave(ctx, r.by, r.control.tournamentID)
	if errors.Is(err, tournaments.ErrNotEntered) {
		return bot.Note("You haven't joined " + bold(out.Name) + "."), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	news := bold(who) + " left."
	if out.Seed != 0 {
		news = fmt.Sprintf("%s gave back the place of %s. An organiser entered that name, and can remove it with %s.", mention(r.UserID), bold(who), r.Mention("tournament forfeit"))
	}
	return lobby(r, out.Tournament, r.control.page(), news), nil
}

const namesField = "names"

// askForNames refuses now what it can, before anyone has typed a list.
func (c command) askForNames(ctx context.Context, req *bot.Request) (bot.Modal, error) {
	r, err := c.read(ctx, req)
	if err != nil {
		return bot.Modal{}, err
	}
	switch t, err := c.find(ctx, r); {
	case err != nil:
		return bot.Modal{}, worded(req, err)
	case !r.by.Organises(t.Heading):
		return bot.Modal{}, worded(req, tournaments.ErrNotOrganiser)
	case t.Stage != tournaments.Entering:
		return bot.Modal{}, worded(req, tournaments.ErrStarted)
	}
	return bot.Modal{
		ID: bot.ControlID(name, actionAdded, req.Argument), Title: "Add names",
		Fields: []discordgo.TextInput{{
			CustomID: namesField, Label: "One name a line, with the best seed first", Placeholder: "Ada Lovelace\nAlan Turing",
			Style: discordgo.TextInputParagraph, Required: true, MaxLength: 4000,
		}},
	}, nil
}

func (c command) addNames(ctx context.Context, r request) (bot.Message, error) {
	var out tournaments.Outcome
	list, err := roster.Typed(r.Field(namesField), bracket.MaxEntrants)
	if err == nil {
		out, err = c.store.AddNames(ctx, r.by, r.control.tournamentID, list.Entries)
	}
	if refused, ok := errors.AsType[bot.UserError](worded(r.Request, ui.FileRefusal(err, "Nobody was entered"))); ok {
		// Discord has closed the form, and forgotten what was in it.
		return bot.Download(string(refused)+"\n-# What you typed is attached.", ui.TextFile("names.txt", r.Field(namesField)))
	}
	if err != nil {
		return bot.Message{}, err
	}
	news := "Added " + words.Count(len(list.Entries), "name", "names") + "."
	return c.announce(ctx, r, out, lobby(r, out.Tournament, r.control.page(), news), ""), nil
}

func (c command) shuffle(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Shuffle(ctx, r.by, r.control.tournamentID, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if err != nil {
		return bot.Message{}, err
	}
	return c.announce(ctx, r, out, lobby(r, out.Tournament, r.control.page(), mention(r.UserID)+" shuffled the seeds."), ""), nil
}

func (c command) seed(ctx context.Context, r request, t tournaments.Tournament) (bot.Message, error) {
	from, err := seedOf(t, r.Text(entrantOption))
	if err != nil {
		return bot.Message{}, err
	}
	out, err := c.store.Move(ctx, r.by, t.ID, t.Entrant(from).Name, int(r.Int(seedOption, 0)))
	if errors.Is(err, tournaments.ErrNoSuchSeed) {
		return bot.Note(fmt.Sprintf("%s has %s, so the seed must be from 1 to %d.", bold(t.Name), entrantCount(len(out.Entrants)), len(out.Entrants))), nil
	}
	if err != nil {
		return bot.Message{}, err
	}
	news := fmt.Sprintf("%s is now seed %d. The public list shows that at its next press, such as **Refresh**.", bold(out.Entrant(out.Seed).Name), out.Seed)
	return c.announce(ctx, r, out, lobby(r, out.Tournament, pageWith(entrantPages(out.Tournament), out.Seed), news), ""), nil
}

func (c command) start(ctx context.Context, r request) (bot.Message, error) {
	out, err := c.store.Start(ctx, r.by, r.control.tournamentID)
	if errors.Is(err, tournaments.ErrStarted) { // a double click, or an old message
		return c.board(r, out.Tournament, 0, followPage)
	}
	if err != nil {
		return bot.Message{}, err
	}
	message, err := c.board(r, out.Tournament, 0, followPage)
	if err != nil {
		return bot.Message{}, err
	}
	message.Notice = fmt.Sprintf("%s has started, with %s and %s ready.", bold(out.Name), entrantCount(len(out.Entrants)), matchCount(len(out.Ready)))
	if len(out.Pings) == 0 {
		message.Notice += " " + r.Mention("tournament next") + " shows yours."
	}
	return c.announce(ctx, r, out, message, ""), nil
}
