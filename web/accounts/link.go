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

// ErrNoLink is for a link that was used, has expired, was replaced by a newer one, or never was.
var ErrNoLink = errors.New("the link does not work")

const errNameTaken = InvalidError("Someone else has that username. Please pick another.")

// NewLink returns a token with which a user sets their username and password. It replaces
// any that they had. guildID is the server in which they asked, or empty.
func (s *Store) NewLink(ctx context.Context, userID, guildID string) (token string, err error) {
	token = newToken()
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO account_links (user_id, token_hash, expires_at) VALUES ($1, $2, $3)
			ON CONFLICT (user_id) DO UPDATE SET token_hash = $2, expires_at = $3`, userID, digest(token), time.Now().Add(LinkLife).UnixMilli())
		if err != nil || guildID == "" {
			return err
		}
		return saveServer(ctx, tx, userID, guildID)
	})
	if err != nil {
		return "", fmt.Errorf("make an account's link: %w", err)
	}
	return token, nil
}

// Linked returns the account that a link is for, with no Username if it is new. It leaves the link as it is, and fails with ErrNoLink.
func (s *Store) Linked(ctx context.Context, link string) (a Account, err error) {
	err = s.db.QueryRowContext(ctx, `
		SELECT user_id, coalesce(username, '') FROM account_links LEFT JOIN accounts USING (user_id) WHERE token_hash = $1 AND expires_at > $2`,
		digest(link), time.Now().UnixMilli()).Scan(&a.UserID, &a.Username)
	if errors.Is(err, sql.ErrNoRows) {
		return Account{}, ErrNoLink
	}
	return a, err
}

// UseLink sets a username and a password, ends every login of the account, and returns the token of
// a new one. It fails with ErrNoLink, an InvalidError or ErrBusy, and only success uses the link up.
func (s *Store) UseLink(ctx context.Context, link, typedName, password string) (token string, err error) {
	a, err := s.Linked(ctx, link)
	if err != nil {
		return "", err
	}
	if a.Username, err = names.Clean(typedName); err != nil {
		return "", InvalidError(strings.Replace(err.Error(), "name", "username", 1))
	}
	if err := checkPassword(password, a.Username); err != nil {
		return "", err
	}
	if err := requireFree(ctx, s.db, a); err != nil { // before the hash, or one link could keep the queue full
		return "", err
	}
	err = s.hashing.run(ctx, "user "+a.UserID, func() error {
		if _, err := s.Linked(ctx, link); err != nil { // a copy of this request may have been ahead in the queue
			return err
		}
		if err := checkStrength(password, a.Username); err != nil {
			return err
		}
		hash := hashOf(password).String()
		return store.InTx(ctx, s.db, func(tx *sql.Tx) (err error) {
			token, err = register(ctx, tx, link, a, hash)
			return err
		})
	})
	if err != nil {
		return "", err
	}
	s.throttle.forgive(a.Username)
	return token, nil
}

func register(ctx context.Context, tx *sql.Tx, link string, a Account, hash string) (token string, err error) {
	err = tx.QueryRowContext(ctx, `DELETE FROM account_links WHERE token_hash = $1 RETURNING user_id`, digest(link)).Scan(&a.UserID)
	if errors.Is(err, sql.ErrNoRows) {
		return "", ErrNoLink
	}
	if err != nil {
		return "", err
	}
	if err := requireFree(ctx, tx, a); err != nil {
		return "", err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO accounts (user_id, username, username_key, password_hash, logged_in_at) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (user_id) DO UPDATE SET username = $2, username_key = $3, password_hash = $4, logged_in_at = $5`,
		a.UserID, a.Username, keyOf(a.Username), hash, time.Now().UnixMilli())
	if err != nil {
		return "", fmt.Errorf("save an account: %w", err)
	}
	return onlyLogin(ctx, tx, a.UserID)
}

func requireFree(ctx context.Context, db store.Querier, a Account) error {
	others, err := store.Strings(ctx, db, `SELECT user_id FROM accounts WHERE username_key = $1 AND user_id <> $2`, keyOf(a.Username), a.UserID)
	if len(others) > 0 {
		return errNameTaken
	}
	return err
}
