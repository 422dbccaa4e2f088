package tournamentcmd

import (
	"context"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/rosterfile"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// create opens a tournament, with the entrants of a roster or of the class list if asked, and shows its lobby.
func (c command) create(ctx context.Context, r request) (bot.Message, error) {
	if r.Bool(classOption) || r.Text(sectionOption) != "" {
		return c.createForClass(ctx, r)
	}
	roster, err := c.readRoster(ctx, r)
	if err != nil {
		const outcome = "I can't use that roster, so nobody was entered and no tournament was created"
		return bot.Message{}, ui.FileRefusal(err, outcome)
	}
	return c.open(ctx, r, tournaments.ListedNames(namesIn(roster)), rosterText(roster))
}

// open creates the tournament that a command's options describe, and shows its lobby under a line of text.
func (c command) open(ctx context.Context, r request, listed []tournaments.Listed, text string) (bot.Message, error) {
	t, err := c.store.Create(ctx, r.actor, r.ID, r.Text(nameOption), r.Bool(thirdPlaceOption), listed)
	if err != nil {
		return bot.Message{}, err
	}
	r.StartedGame()
	c.renderer.rememberReply(r, t)
	message := c.renderer.lobby(t, 0)
	message.Content = text
	return message, nil
}

// readRoster downloads and reads the attached roster. With no attachment, the roster is empty.
func (c command) readRoster(ctx context.Context, r request) (rosterfile.Roster, error) {
	attachmentID := r.Text(rosterOption)
	if attachmentID == "" {
		return rosterfile.Roster{}, nil
	}
	if file := r.Resolved.Attachments[attachmentID]; file != nil {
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

func namesIn(roster rosterfile.Roster) []string {
	all := make([]string, len(roster.Entries))
	for i, entry := range roster.Entries {
		all[i] = entry.Name
	}
	return all
}

// rosterText says how a roster was read, so that the organiser can spot a wrong column or a skipped line.
func rosterText(roster rosterfile.Roster) string {
	if len(roster.Entries) == 0 {
		return ""
	}
	source := ", one a line"
	switch len(roster.Columns) {
	case 1:
		source = " from the column " + boldName(roster.Columns[0])
	case 2:
		source = " from the columns " + words.ShortList(roster.Columns, maxListed, boldName)
	}
	order := "in the file's order"
	if roster.Seeded {
		order = "by its **Seed** column"
	}
	text := "Read " + words.Count(len(roster.Entries), "name", "names") + source + ", seeded " + order + "."
	switch len(roster.Skipped) {
	case 0:
		return text
	case 1:
		return fmt.Sprintf("%s Skipped line %d, which names no entrant.", text, roster.Skipped[0])
	}
	skipped := words.ShortList(roster.Skipped, maxListed, strconv.Itoa)
	return fmt.Sprintf("%s Skipped lines %s, which name no entrant.", text, skipped)
}
