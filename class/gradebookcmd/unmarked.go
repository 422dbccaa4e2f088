package gradebookcmd

import (
	"context"
	"database/sql"
	"slices"

	"recess/bot"
	"recess/class/homework"
	"recess/internal/words"
)

// readForFile reads the grades for a file, which outlives the moment at which it is made.
// It refuses while a student has a zero only because their work, which was on time, is still in a queue.
func (c command) readForFile(ctx context.Context, tx *sql.Tx, guildID string) (homework.Gradebook, error) {
	book, err := homework.ReadGradebook(ctx, tx, guildID, "")
	if err != nil {
		return book, err
	}
	var unmarked int
	for _, t := range c.tasks {
		if t.Waiting == nil {
			continue
		}
		presses, err := t.Waiting(ctx, tx, guildID)
		if err != nil {
			return book, err
		}
		for _, press := range presses {
			if mayLiftAZero(book, press) {
				unmarked++
			}
		}
	}
	if unmarked > 0 {
		return book, bot.UserError("Nothing was done, because the grades are not final: I am still marking " +
			words.Count(unmarked, "hand-in", "hand-ins") + " from before a deadline. Try again in a few minutes.")
	}
	return book, nil
}

func mayLiftAZero(book homework.Gradebook, press homework.Press) bool {
	row := slices.IndexFunc(book.Rows, func(r homework.Row) bool { return r.UserID == press.UserID })
	column := slices.IndexFunc(book.Assignments, func(a homework.Assignment) bool { return a.ID == press.AssignmentID })
	if row < 0 || column < 0 {
		return false
	}
	record := book.Rows[row].Records[column]
	score, isGraded := record.Grade(book.At)
	return isGraded && score == 0 && record.IsOpen(press.At)
}
