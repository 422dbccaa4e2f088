package accounts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"recess/internal/names"
	"recess/internal/store"
)

// ErrNoLink means that a link was used, has expired, was replaced by a newer link, or never existed.
var ErrNoLink = errors.New("the link does not work")

const errUsernameTaken = InvalidError("Someone else has that username. Please pick another.")

// NewLink returns a token with which a user sets their username and password. The token replaces
// their earlier link. guildID is the server in which they asked, or empty for a direct message.
func (s *Store) NewLink(ctx context.Context, userID, guildID string) (token string, err error) {
	token = newToken()
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO account_links (user_id, token_hash, expires_at) VALUES ($1, $2, $3)
			ON CONFLICT (user_id) DO UPDATE SET token_hash = $2, expires_at = $3`,
			userID, sha256Hex(token), time.Now().Add(LinkLife).UnixMilli())
		if err != nil {
			return err
		}
		if guildID == "" {
			return nil
		}
		return saveServer(ctx, tx, userID, guildID)
	})
	if err != nil {
		return "", fmt.Errorf("make an account's link: %w", err)
	}
	return token, nil
}

// AccountForLink returns the account that a link is for, with no Username if the account is new.
// It does not use the link up. It fails with ErrNoLink.
func (s *Store) AccountForLink(ctx context.Context, link string) (a Account, err error) {
	err = s.db.QueryRowContext(ctx, `
		SELECT user_id, coalesce(username, '') FROM account_links LEFT JOIN accounts USING (user_id)
		WHERE token_hash = $1 AND expires_at > $2`,
		sha256Hex(link), time.Now().UnixMilli()).Scan(&a.UserID, &a.Username)
	if errors.Is(err, sql.ErrNoRows) {
		return Account{}, ErrNoLink
	}
	return a, err
}

// UseLink sets a username and a password, ends every login of the account, and returns the token of
// a new login. It fails with ErrNoLink, an InvalidError or ErrBusy. Only success uses the link up.
func (s *Store) UseLink(ctx context.Context, link, typedName, password string) (token string, err error) {
	a, err := s.AccountForLink(ctx, link)
	if err != nil {
		return "", err
	}
	if a.Username, err = names.Clean(typedName); err != nil {
		return "", InvalidError(strings.Replace(err.Error(), "name", "username", 1))
	}
	if err := checkPassword(password, a.Username); err != nil {
		return "", err
	}
	// A taken username is refused before the hash, or one link could keep the queue full.
	if err := checkUsernameFree(ctx, s.db, a); err != nil {
		return "", err
	}
	err = s.hashing.run(ctx, "user "+a.UserID, func() error {
		// A copy of this request may have been ahead in the queue, and used the link.
		if _, err := s.AccountForLink(ctx, link); err != nil {
			return err
		}
		if err := checkStrength(password, a.Username); err != nil {
			return err
		}
		hash := hashPassword(password).String()
		return store.InTx(ctx, s.db, func(tx *sql.Tx) (err error) {
			token, err = saveAccount(ctx, tx, link, a, hash)
			return err
		})
	})
	if err != nil {
		return "", err
	}
	s.throttle.resetUsername(a.Username)
	return token, nil
}

// saveAccount uses a link up, saves the username and the password hash, and returns the token of a new login.
func saveAccount(ctx context.Context, tx *sql.Tx, link string, a Account, hash string) (token string, err error) {
	err = tx.QueryRowContext(ctx, `DELETE FROM account_links WHERE token_hash = $1 RETURNING user_id`,
		sha256Hex(link)).Scan(&a.UserID)
	if errors.Is(err, sql.ErrNoRows) {
		return "", ErrNoLink
	}
	if err != nil {
		return "", err
	}
	if err := checkUsernameFree(ctx, tx, a); err != nil {
		return "", err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO accounts (user_id, username, username_key, password_hash, logged_in_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (user_id) DO UPDATE SET username = $2, username_key = $3, password_hash = $4, logged_in_at = $5`,
		a.UserID, a.Username, usernameKey(a.Username), hash, time.Now().UnixMilli())
	if err != nil {
		return "", fmt.Errorf("save an account: %w", err)
	}
	return replaceLogins(ctx, tx, a.UserID)
}

func checkUsernameFree(ctx context.Context, db store.Querier, a Account) error {
	others, err := store.Strings(ctx, db, `SELECT user_id FROM accounts WHERE username_key = $1 AND user_id <> $2`,
		usernameKey(a.Username), a.UserID)
	if err != nil {
		return err
	}
	if len(others) > 0 {
		return errUsernameTaken
	}
	return nil
}
