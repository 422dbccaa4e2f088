package tournamentcmd

import (
	"context"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/rosterfile"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/names"
	"recess/internal/words"
)

// maxStudentRosterBytes is less than a TA's limit, because a file waits in the database while its preview is open.
const maxStudentRosterBytes = 1 << 20

// create opens a tournament, with the entrants of a roster or of the class list if asked, and shows its lobby.
func (c command) create(ctx context.Context, r request) (bot.Message, error) {
	switch {
	case r.Bool(classOption) || r.Text(sectionOption) != "":
		return c.createForClass(ctx, r)
	case r.Text(rosterOption) != "":
		return c.createFromRoster(ctx, r)
	}
	return c.open(ctx, r, newTournamentIn(r), nil, "")
}

// newTournamentIn reads the options of /tournament create.
func newTournamentIn(r request) destination {
	return destination{
		Name:        r.Text(nameOption),
		Format:      bracket.Format(r.Text(formatOption)),
		ThirdPlace:  r.Bool(thirdPlaceOption),
		SwissRounds: int(r.Int(roundsOption, 0)),
	}
}

// open creates a tournament, and shows its lobby under a line of text.
func (c command) open(
	ctx context.Context, r request, to destination, listed []tournaments.Listed, text string,
) (bot.Message, error) {
	t, err := c.store.Create(ctx, r.actor, r.ID, to.Name, to.settings(), listed)
	if err != nil {
		return bot.Message{}, err
	}
	r.StartedGame()
	c.renderer.rememberReply(r, t)
	message := c.renderer.lobby(t, 0)
	message.Content = text
	return message, nil
}

// createFromRoster enters the names of a plain file at once, and shows any other file in a private preview.
func (c command) createFromRoster(ctx context.Context, r request) (bot.Message, error) {
	to := newTournamentIn(r)
	// These are checked now, so that nobody reads a preview in vain.
	if _, err := names.Clean(to.Name); err != nil {
		return bot.Message{}, err
	}
	if err := to.settings().Check(); err != nil {
		return bot.Message{}, err
	}
	limit := maxStudentRosterBytes
	if r.actor.IsTA {
		limit = rosterfile.MaxBytes
	}
	data, err := c.discord.Download(ctx, r.Request, rosterOption, limit)
	if err != nil {
		return bot.Message{}, err
	}
	source := rosterfile.Source{Data: data}
	reading, err := rosterfile.Read(source, listPurpose(), rosterfile.Choices{})
	if err != nil {
		const outcome = "I can't use that roster, so nobody was entered and no tournament was created"
		return bot.Message{}, ui.FileRefusal(err, outcome)
	}
	if !reading.IsPlain() {
		return c.openPreview(ctx, r, source, reading, to)
	}
	return c.open(ctx, r, to, tournaments.ListedNames(namesIn(reading)), rosterText(reading))
}

// rosterText says how a roster was read, so that the organiser can spot a wrong column or a skipped line.
// The text is public, so it quotes only known headings of names, and only if there were others to choose from.
func rosterText(reading rosterfile.Reading) string {
	var headings []string
	for _, number := range reading.Layout.Name {
		if column := reading.Column(number); column.HasKnownHeading() && len(reading.Columns) > 1 {
			headings = append(headings, boldName(column.Heading))
		}
	}
	var source string
	switch {
	case len(headings) == 1:
		source = " from the column " + headings[0]
	case len(headings) > 1:
		source = " from the columns " + words.List(headings)
	}
	order := "in the file's order"
	if reading.IsSeeded {
		order = "by its **Seed** column"
	}
	text := "Read " + words.Count(len(reading.Entries), "name", "names") + source + ", seeded " + order + "."
	return words.Join(" ", text, skippedText(reading.Skipped))
}

func skippedText(skipped []rosterfile.Skip) string {
	lines := func() string {
		return words.ShortList(skipped, maxListed, func(skip rosterfile.Skip) string { return strconv.Itoa(skip.Line) })
	}
	switch len(skipped) {
	case 0:
		return ""
	case 1:
		return "Skipped line " + lines() + ", which names no entrant."
	}
	return "Skipped lines " + lines() + ", which name no entrant."
}
