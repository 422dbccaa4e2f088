package accounts

import (
	"context"
	"database/sql"

	"recess/internal/privacy"
)

// Tables describes the tables of accounts. An export goes through Discord, so it leaves out every hash.
func (s *Store) Tables() privacy.Tables {
	return privacy.Tables{
		Exports: []privacy.Export{
			{
				Table: "accounts",
				About: "Your account on the website. Your password is stored only as a hash, which is left out here.",
				Query: `SELECT user_id, username, username_key, NULL AS password_hash, logged_in_at
					FROM accounts WHERE user_id = $1`,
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
		Servers:  s.Servers,
		GameData: []string{"account_servers"},
	}
}

// deleteUser deletes a user's account, link and servers. The database deletes the logins along with the account.
func deleteUser(ctx context.Context, tx *sql.Tx, userID string) error {
	for _, table := range []string{"account_links", "account_servers", "accounts"} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE user_id = $1`, userID); err != nil {
			return err
		}
	}
	return nil
}
