package accounts

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"recess/internal/background"
	"recess/internal/store"
)

// Expire deletes what has run out, every hour until ctx ends.
func (s *Store) Expire(ctx context.Context, log *slog.Logger) {
	background.Repeat(ctx, func() time.Duration {
		if err := store.InTx(ctx, s.db, func(tx *sql.Tx) error { return deleteExpired(ctx, tx) }); err != nil && ctx.Err() == nil {
			log.Error("could not delete expired logins", "error", err)
		}
		return time.Hour
	})
}

func deleteExpired(ctx context.Context, tx *sql.Tx) error {
	now := time.Now()
	for _, step := range []struct {
		statement string
		before    time.Time
	}{
		{`DELETE FROM account_links WHERE expires_at <= $1`, now},
		{`DELETE FROM account_logins WHERE expires_at <= $1`, now},
		{`DELETE FROM accounts WHERE logged_in_at <= $1`, now.Add(-accountLife)},
		{`DELETE FROM account_servers
			WHERE seen_at <= $1 AND user_id NOT IN (SELECT user_id FROM accounts)`, now.Add(-LinkLife)},
	} {
		if _, err := tx.ExecContext(ctx, step.statement, step.before.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}
