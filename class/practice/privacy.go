package practice

import (
	"context"
	"database/sql"

	"recess/internal/privacy"
)

// Tables tells /privacy and /mod reset-term about practice.
func Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "practice_progress",
			About: "How many practice questions you have tried and got right in each topic. " +
				"misses counts the recent wrong answers that you have not yet made up for.",
			Query: `SELECT * FROM practice_progress WHERE user_id = $1`,
			Times: []string{"answered_at"},
		}, {
			Table: "practice_showings",
			About: "Your latest practice questions, and your choice in each, where 0 is A. " +
				"A question's text is left out until you answer, because it holds the key.",
			Query: `SELECT id, guild_id, user_id, topic, source, seed, choice, shown_at,
					CASE WHEN choice IS NULL THEN 'null' ELSE question END AS question
				FROM practice_showings WHERE user_id = $1`,
			Times: []string{"shown_at"},
			JSON:  []string{"question"},
		}},
		Delete:       deleteUser,
		HasGameQuery: `SELECT 1 FROM practice_showings WHERE guild_id = $1 AND user_id = $2`,
		GameData:     []string{"practice_progress", "practice_showings"},
	}
}

func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM practice_showings WHERE user_id = $1`, userID); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM practice_progress WHERE user_id = $1`, userID)
	return err
}
