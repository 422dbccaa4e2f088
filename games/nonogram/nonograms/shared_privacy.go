package nonograms

import (
	"context"
	"database/sql"
	"errors"

	"recess/internal/privacy"
	"recess/internal/store"
)

// TakeDown is called for each posted puzzle that a deletion or a clean-up removes, before the commit.
// It must not wait. Store.IsTakenDown tells it the outcome.
type TakeDown func(context.Context, Shared)

// IsTakenDown waits for any transaction that is removing a shared puzzle, and reports whether the puzzle has gone.
func (s *Store) IsTakenDown(ctx context.Context, shared Shared) (bool, error) {
	err := store.InServer(ctx, s.db, shared.GuildID, func(tx *sql.Tx) error {
		_, err := findShared(ctx, tx, `id = $1`, shared.ID)
		return err
	})
	if errors.Is(err, ErrTakenDown) {
		return true, nil
	}
	return false, err
}

// SharedTables describes the table of shared puzzles. A picture can offend as a name can, so clearing a member's
// names deletes their puzzles. A new term empties the messages too, since nothing could find them afterwards.
func SharedTables(takeDown TakeDown) privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{{
			Table: "nonogram_shares",
			About: "The nonograms that you drew and shared. A picture has a 1 for each black cell.",
			Query: `SELECT * FROM nonogram_shares WHERE user_id = $1 ORDER BY shared_at`,
			Times: []string{"shared_at"},
			JSON:  []string{"picture"},
		}},
		Delete: func(ctx context.Context, tx *sql.Tx, userID string) error {
			_, err := takeDown.deleteWhere(ctx, tx, `user_id = $1`, userID)
			return err
		},
		BeforeReset: func(ctx context.Context, tx *sql.Tx, guildID string) error {
			_, err := takeDown.deleteWhere(ctx, tx, `guild_id = $1`, guildID)
			return err
		},
		ClearNames: func(ctx context.Context, tx *sql.Tx, guildID, userID string) (int, error) {
			return takeDown.deleteWhere(ctx, tx, `guild_id = $1 AND user_id = $2`, guildID, userID)
		},
		HasGameQuery: `SELECT 1 FROM nonogram_shares WHERE guild_id = $1 AND user_id = $2`,
		GameData:     []string{"nonogram_shares"},
	}
}

func (takeDown TakeDown) deleteWhere(ctx context.Context, tx *sql.Tx, condition string, args ...any) (int, error) {
	rows, err := tx.QueryContext(ctx,
		`DELETE FROM nonogram_shares WHERE `+condition+` RETURNING `+sharedColumns, args...)
	if err != nil {
		return 0, err
	}
	deleted, err := store.Collect(rows, sharedFields)
	if err != nil {
		return 0, err
	}
	for _, shared := range deleted {
		if shared.IsPosted() {
			takeDown(ctx, shared)
		}
	}
	return len(deleted), nil
}
