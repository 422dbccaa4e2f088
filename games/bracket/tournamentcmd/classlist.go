package tournamentcmd

import (
	"context"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/roster"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// createForClass opens a tournament for the students of the class list, or of one of its sections.
func (c command) createForClass(ctx context.Context, r request) (bot.Message, error) {
	students, err := c.studentsToEnter(ctx, r)
	if err != nil {
		return bot.Message{}, err
	}
	return c.open(ctx, r, newTournamentIn(r), tournaments.ListedStudents(students), classText(r, students))
}

// studentsToEnter returns the students whom the options ask for. It checks the member's rights first, so that no
// other refusal tells a student anything about the list.
func (c command) studentsToEnter(ctx context.Context, r request) (roster.List, error) {
	const outcome = "No tournament was created, because "
	maySee, err := c.staff.MaySeeRecords(ctx, r.Request)
	if err != nil {
		return nil, err
	}
	if !maySee {
		return nil, bot.UserError(outcome + "entering the class list needs Manage Server or the TA role. " +
			"Leave out `class` and `section`, and let players press **Join**.")
	}
	if r.Text(rosterOption) != "" {
		return nil, bot.UserError(outcome + "it can't start from both the class list and a file. " +
			"Leave out `roster`, or else `class` and `section`.")
	}
	all, err := c.classLists.List(ctx, r.GuildID)
	if err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, bot.UserError(outcome + "the class list is empty. Fill it with " + r.Mention("class import") + ".")
	}
	students, err := all.InSection(r.Text(sectionOption))
	if err != nil {
		return nil, err
	}
	if format := newTournamentIn(r).settings().Format; len(students) > format.MaxEntrants() {
		return nil, bot.UserError(fmt.Sprintf(
			outcome+"that is %s students. %s Use `section` to enter a smaller group.",
			words.Commas(len(students)), limitText(format)))
	}
	return students, nil
}

// classText says who was entered from the class list, and what those who are not linked must do.
func classText(r request, students roster.List) string {
	text := "Entered " + words.Count(len(students), "student", "students") + " from the class list."
	if unlinked := len(students.Unlinked()); unlinked > 0 {
		text += fmt.Sprintf(" %s not linked yet. To take your place, use %s.",
			words.Count(unlinked, "is", "are"), r.Mention("class join"))
	}
	return text
}

// suggestSections offers the sections of the class list, but only to those who may see the list.
func (c command) suggestSections(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	maySee, err := c.staff.MaySeeRecords(ctx, req)
	if err != nil {
		return nil, err
	}
	if !maySee {
		return nil, nil
	}
	all, err := c.classLists.List(ctx, req.GuildID)
	if err != nil {
		return nil, err
	}
	return ui.TextChoices(all.SectionsLike(req.Text(sectionOption))), nil
}
