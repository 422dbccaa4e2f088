package homework

import (
	"context"
	"database/sql"
	"errors"

	"recess/class/moderation"
	"recess/internal/store"
)

// liveTask is the Task of a live quiz that has been added to the gradebook. It is stored, so it must never change.
const liveTask = "live"

// ErrAlreadyAdded refuses a second column for one live quiz.
var ErrAlreadyAdded = errors.New("the live quiz is in the gradebook already")

// WasLive reports whether the assignment is the record of a live quiz. Due is then when it was held,
// and there is no work to start.
func (a Assignment) WasLive() bool { return a.Task == liveTask }

// DueOrHeld is the word that goes before the assignment's date.
func (a Assignment) DueOrHeld() string {
	if a.WasLive() {
		return "held"
	}
	return "due"
}

// Result is what one member earned in a live quiz.
type Result struct {
	UserID, Username string
	Share
}

// AddLive saves a live quiz as an assignment, with its results. Its title gets a number if it is taken.
// It fails with ErrTooMany, or with ErrAlreadyAdded if an assignment has the quiz's id.
func (s *Store) AddLive(
	ctx context.Context, by moderation.Actor, a Assignment, results []Result,
) (Assignment, moderation.Done, error) {
	title := a.Title
	a.Title, a.Task, a.Settings = "", liveTask, "{}"
	done, err := moderation.Edit(ctx, s.db, by, moderation.AddLiveQuiz, func(tx *sql.Tx, e *moderation.Entry) error {
		_, err := loadAssignment(ctx, tx, by.GuildID, a.ID)
		if err == nil {
			return ErrAlreadyAdded
		}
		if !errors.Is(err, ErrNoAssignment) {
			return err
		}
		a, err = insertAssignment(ctx, tx, by.GuildID, a, title)
		if err != nil {
			return err
		}
		e.Reason = a.Title
		return insertResults(ctx, tx, a, results)
	})
	return a, done, err
}

// insertResults leaves out a member whose answers have gone since they were read, as they do with /privacy delete.
func insertResults(ctx context.Context, tx *sql.Tx, a Assignment, results []Result) error {
	for _, r := range results {
		marks := Marks{}.With(r.Share, a.Due)
		_, err := tx.ExecContext(ctx, `
			INSERT INTO homework (assignment_id, guild_id, user_id, username, marks, attempt, revision, finished, state)
			SELECT $1, $2, $3, $4, $5, $1, 0, TRUE, '{}'
			WHERE EXISTS (SELECT 1 FROM live_answers WHERE user_id = $3 AND round_id = $1)`,
			a.ID, a.GuildID, r.UserID, r.Username, store.AsJSON(&marks))
		if err != nil {
			return err
		}
	}
	return nil
}
