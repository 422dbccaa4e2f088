package homework

import (
	"context"
	"database/sql"

	"recess/internal/privacy"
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
				SELECT a.title, e.assignment_id, e.guild_id, e.number, e.due_at, e.excused, e.deleted,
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

// deleteUser leaves a note on the member's place in each class list, so that their work does not show as missing.
// An extension or an excuse stays with the place too, because it is the TAs' record.
func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	for _, statement := range []string{
		`INSERT INTO homework_exceptions (assignment_id, guild_id, number, user_id, excused, deleted)
		SELECT w.assignment_id, w.guild_id, s.number, '', FALSE, TRUE
		FROM homework w JOIN class_students s ON s.user_id = w.user_id AND s.guild_id = w.guild_id
		WHERE w.user_id = $1 AND NOT EXISTS (
			SELECT 1 FROM homework_exceptions e
			WHERE e.assignment_id = w.assignment_id AND e.number = s.number AND e.deleted)`,

		// What the member was given before they linked moves to their place, or goes if they have none.
		`UPDATE homework_exceptions SET number = coalesce(
			(SELECT s.number FROM class_students s WHERE s.user_id = $1 AND s.guild_id = homework_exceptions.guild_id),
			0)
		WHERE user_id = $1 AND ` + hasNoPlace,
		`DELETE FROM homework_exceptions WHERE user_id = $1 AND number = 0`,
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
