package roster

import (
	"context"
	"database/sql"

	"recess/class/moderation"
	"recess/internal/privacy"
	"recess/internal/store"
)

// Tables describes the tables of the class lists. After /privacy delete, a student's row stays, because it is the
// TAs' record, but nothing ties the row to the member.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{
			{
				Table: "class_students",
				About: "The places on class lists that you are linked to, as the TAs imported them.",
				Query: `SELECT * FROM class_students WHERE user_id = $1`,
				JSON:  []string{"identifiers"},
			},
			{
				Table: "class_claims",
				About: "Your claims to a place on a class list that wait for the TAs. The number is that place's.",
				Query: `SELECT * FROM class_claims WHERE user_id = $1`,
				Times: []string{"claimed_at"},
			},
			{
				Table: "class_join_tries",
				About: "When you last tried /class join. What you typed is not stored.",
				Query: `SELECT * FROM class_join_tries WHERE user_id = $1`,
				Times: []string{"tried_at"},
			},
		},
		Delete:      unlinkEverywhere,
		BeforeReset: moderation.ClearStudentNames,
		Servers:     s.servers,
		GameData:    []string{"class_lists", "class_join_tries"},
	}
}

func unlinkEverywhere(ctx context.Context, tx *sql.Tx, userID string) error {
	for _, statement := range []string{
		`UPDATE class_students SET user_id = '', username = '' WHERE user_id = $1`,
		`DELETE FROM class_claims WHERE user_id = $1`,
		`UPDATE class_join_tries SET user_id = '' WHERE user_id = $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, userID); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) servers(ctx context.Context, userID string) ([]string, error) {
	return store.Strings(ctx, s.db, `SELECT guild_id FROM class_students WHERE user_id = $1`, userID)
}
