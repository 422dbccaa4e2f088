package accounts

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"recess/internal/privacy"
	"recess/internal/store"
)

// Privacy describes the tables of accounts. An export goes through Discord, so it leaves out every hash.
func Privacy() privacy.Feature {
	return privacy.Feature{
		Exports: []privacy.Export{
			{
				Table: "accounts",
				About: "Your account on the website. Your password is stored only as a hash, which is left out here.",
				Query: `SELECT user_id, username, username_key, NULL AS password_hash, logged_in_at FROM accounts WHERE user_id = $1`,
				Times: []string{"logged_in_at"},
			},
			{
				Table: "account_logins",
				About: "The browsers in which you are logged in. The hash of each one's cookie is left out.",
				Query: `SELECT user_id, NULL AS token_hash, expires_at FROM account_logins WHERE user_id = $1`,
				Times: []string{"expires_at"},
			},
			{
				Table: "account_links",
				About: "A link from /account that you have not used. Its hash is left out.",
				Query: `SELECT user_id, NULL AS token_hash, expires_at FROM account_links WHERE user_id = $1`,
				Times: []string{"expires_at"},
			},
			{
				Table: "account_servers",
				About: "The servers in which you have run /account, and when you last did.",
				Query: `SELECT * FROM account_servers WHERE user_id = $1`,
				Times: []string{"seen_at"},
			},
		},
		Delete:   deleteUser,
		GameData: []string{"account_servers"},
	}
}

// deleteUser ends the logins too, which go with their account.
func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	for _, table := range []string{"account_links", "account_servers", "accounts"} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE user_id = $1`, userID); err != nil {
			return err
		}
	}
	return nil
}

// Expire deletes what has run out, every hour until ctx ends.
func (s *Store) Expire(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		if err := store.InTx(ctx, s.db, func(tx *sql.Tx) error { return deleteExpired(ctx, tx) }); err != nil && ctx.Err() == nil {
			log.Error("could not delete expired logins", "error", err)
		}
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
		}
	}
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
		{`DELETE FROM account_servers WHERE seen_at <= $1 AND user_id NOT IN (SELECT user_id FROM accounts)`, now.Add(-LinkLife)},
	} {
		if _, err := tx.ExecContext(ctx, step.statement, step.before.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}
