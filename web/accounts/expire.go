package accounts

import (
	"context"
	"database/sql"
	"time"

	"recess/internal/store"
)

// DeleteExpired deletes the links, logins and accounts that have run out.
func (s *Store) DeleteExpired(ctx context.Context) error {
	return store.InTx(ctx, s.db, func(tx *sql.Tx) error { return deleteExpired(ctx, tx) })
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
