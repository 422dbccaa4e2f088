package homework

import (
	"context"
	"database/sql"

	"recess/class/roster"
	"recess/internal/privacy"
	"recess/internal/store"
)

// Tables tells /privacy and /mod reset-term about homework.
// Its Delete must run before the class list's, which forgets whose place the member had.
func Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "homework",
			About: "Your homework. marks has each result that was your best so far, at a time in Unix milliseconds. " +
				"The state of a version is left out until you finish it, because it can hold the answer.",
			Query: `
				SELECT a.title, w.assignment_id, w.guild_id, w.user_id, w.username, w.marks, w.attempt, w.revision,
					w.finished, CASE WHEN w.finished THEN w.state ELSE 'null' END AS state
				FROM homework w JOIN assignments a ON a.id = w.assignment_id WHERE w.user_id = $1`,
			JSON: []string{"marks", "state"},
		}, {
			Table: "homework_exceptions",
			About: "The extensions and excuses that TAs have given you. The number is your place on the class list.",
			Query: `
				SELECT a.title, e.assignment_id, e.guild_id, e.number, e.due_at, e.excused, e.deleted, e.grade_deleted,
					CASE WHEN e.user_id = $1 THEN e.user_id END AS user_id
				FROM homework_exceptions e JOIN assignments a ON a.id = e.assignment_id
				WHERE e.user_id = $1
					OR (e.guild_id, e.number) IN (SELECT guild_id, number FROM class_students WHERE user_id = $1)`,
			Times: []string{"due_at"},
		}, {
			Table: "homework_reminders",
			About: "The reminders that you have asked for, until they are sent.",
			Query: `SELECT * FROM homework_reminders WHERE user_id = $1`,
		}},
		Delete:       deleteUser,
		HasGameQuery: `SELECT 1 FROM homework WHERE user_id = $2 AND guild_id = $1`,
		GameData:     []string{"assignments"},
	}
}

// Servers lists the servers in which a user has started some homework.
func (s *Store) Servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `SELECT DISTINCT guild_id FROM homework WHERE user_id = $1`, userID)
}

// deleteUser removes a member's work and id. What belongs to their place on a class list stays, as the TAs' record.
func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	linkedIn, err := store.Strings(ctx, tx, `SELECT guild_id FROM class_students WHERE user_id = $1`, userID)
	if err != nil {
		return err
	}
	for _, guildID := range linkedIn {
		if err := noteDeletionOnPlace(ctx, tx, guildID, userID); err != nil {
			return err
		}
	}
	for _, statement := range []string{
		`DELETE FROM homework_exceptions WHERE user_id = $1 AND ` + hasNoPlace,
		`UPDATE homework_exceptions SET user_id = '' WHERE user_id = $1`,
		`DELETE FROM homework_reminders WHERE user_id = $1`,
		`DELETE FROM homework WHERE user_id = $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, userID); err != nil {
			return err
		}
	}
	return nil
}

// noteDeletionOnPlace keeps a member's work from showing as missing once it has gone.
// It also moves to their place any exception that they were given before they linked.
func noteDeletionOnPlace(ctx context.Context, tx *sql.Tx, guildID, userID string) error {
	student, _, err := roster.LinkedTo(ctx, tx, guildID, userID)
	if err != nil {
		return err
	}
	agenda, err := readAgenda(ctx, tx, guildID, userID)
	if err != nil {
		return err
	}
	for _, r := range agenda.Records {
		_, isDone := r.bestOnTime()
		r.Exception = r.plus(Exception{IsDeleted: r.HasStarted, IsGradeDeleted: isDone})
		if r.Exception == (Exception{}) {
			continue
		}
		if err := replaceException(ctx, tx, student, r); err != nil {
			return err
		}
	}
	return nil
}
