package moderation

import (
	"context"
	"database/sql"

	"recess/internal/privacy"
)

// clearTournamentNames clears the only text in the log that a student typed: the names of their tournaments.
const clearTournamentNames = `UPDATE mod_log SET subject_name = ''
	WHERE target_user_id = $1 AND action LIKE '` + tournamentPrefix + `%' AND subject_name <> ''`

// Tables describes moderation's tables. After /privacy delete, a mute in force
// stays until it ends, and the log's entries name the member for ForgetAfter.
func Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{
			{
				Table: "mod_mutes",
				About: "Mutes from the games that are in force against you. " +
					"forget_at is set once you have used /privacy delete.",
				Query: `SELECT * FROM mod_mutes WHERE user_id = $1`,
				Times: []string{"ends_at", "forget_at"},
			},
			{
				Table: "mod_log",
				About: "Moderation that you did (you are the actor), or that was done to you (the target). " +
					"The other person's id and name are theirs, and are left out. " +
					"After /privacy delete, the forget_ times say when your id and name go, " +
					"and anonymous_reason what the reason then becomes.",
				Query: `
					SELECT guild_id, number, logged_at, action, subject_id, subject_name, ends_at, affected,
						reason, anonymous_reason, forget_reason_at,
						CASE WHEN actor_user_id = $1 THEN forget_actor_at END AS forget_actor_at,
						CASE WHEN target_user_id = $1 THEN forget_target_at END AS forget_target_at,
						CASE WHEN actor_user_id = $1 THEN actor_user_id END AS actor_user_id,
						CASE WHEN actor_user_id = $1 THEN actor_name END AS actor_name,
						CASE WHEN target_user_id = $1 THEN target_user_id END AS target_user_id,
						CASE WHEN target_user_id = $1 THEN target_name END AS target_name
					FROM mod_log WHERE actor_user_id = $1 OR target_user_id = $1 ORDER BY logged_at, number`,
				Times: []string{"logged_at", "ends_at", "forget_actor_at", "forget_target_at", "forget_reason_at"},
			},
		},
		Delete: func(ctx context.Context, tx *sql.Tx, userID string) error {
			if _, err := tx.ExecContext(ctx, clearTournamentNames, userID); err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, clearStudentNames+` AND target_user_id = $1`, userID); err != nil {
				return err
			}
			return markForForgetting(ctx, tx, userID)
		},
		ClearNames: func(ctx context.Context, tx *sql.Tx, guildID, userID string) (int, error) {
			_, err := tx.ExecContext(ctx, clearTournamentNames+` AND guild_id = $2`, userID, guildID)
			return 0, err // the tournaments count their own names
		},
		Settings: []string{"mod_servers"},
	}
}
