package accounts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/internal/store"
)

var (
	// ErrWrongPassword is returned for an unknown username too, so that nobody learns which usernames exist.
	ErrWrongPassword = errors.New("the username or the password is wrong")
	// ErrLoggedOut means that a token opens no account.
	ErrLoggedOut = errors.New("the login has ended, or never was")
)

// maxLogins is how many logins an account keeps. One more login ends the oldest.
const maxLogins = 20

// LogIn returns the token of a new login. It fails with ErrWrongPassword, a ThrottledError or ErrBusy.
func (s *Store) LogIn(ctx context.Context, username, password string, from Browser) (token string, err error) {
	verified, err := s.verifyPassword(ctx, username, password, from)
	if err != nil {
		return "", err
	}
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		if err := recordLogin(ctx, tx, verified, verified.hash); err != nil {
			return err
		}
		token, err = addLogin(ctx, tx, verified.userID)
		return err
	})
	return token, err
}

// ChangePassword ends every login of the account, and returns the token of a new login.
// It fails as LogIn does, or with an InvalidError.
func (s *Store) ChangePassword(
	ctx context.Context, account Account, oldPassword, newPassword string, from Browser,
) (token string, err error) {
	if err := checkPassword(newPassword, account.Username); err != nil {
		return "", err
	}
	verified, err := s.verifyPassword(ctx, account.Username, oldPassword, from)
	if err != nil {
		return "", err
	}
	var hash string
	err = s.hashing.run(ctx, "user "+account.UserID, func() error {
		if err := checkStrength(newPassword, account.Username); err != nil {
			return err
		}
		hash = hashPassword(newPassword).String()
		return nil
	})
	if err != nil {
		return "", err
	}
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		if err := recordLogin(ctx, tx, verified, hash); err != nil {
			return err
		}
		token, err = replaceLogins(ctx, tx, verified.userID)
		return err
	})
	return token, err
}

// credentials are an account's user and its stored password hash.
type credentials struct{ userID, hash string }

// verifyPassword checks a password against its stored hash. It does the same work whether or not the username exists.
func (s *Store) verifyPassword(ctx context.Context, username, password string, from Browser) (credentials, error) {
	stored, err := s.loadCredentials(ctx, username)
	if err != nil {
		return credentials{}, err
	}
	a := attempt{username: username, from: from.Address, stamp: from.Stamps.findFor(stored.hash)}
	if err := s.throttle.check(a); err != nil {
		return credentials{}, err
	}
	hash, err := parseHash(stored.hash)
	if err != nil {
		return credentials{}, err
	}
	err = s.hashing.run(ctx, a.queueKey(), func() error {
		// Guesses that were sent together have all passed the first check.
		if err := s.throttle.check(a); err != nil {
			return err
		}
		if !hash.matches(password) {
			s.throttle.recordFailure(a)
			return ErrWrongPassword
		}
		return nil
	})
	if err != nil {
		return credentials{}, err
	}
	return stored, nil
}

// loadCredentials gives an unknown username a hash that no password matches.
func (s *Store) loadCredentials(ctx context.Context, username string) (credentials, error) {
	c := credentials{hash: newEmptyHash().String()}
	err := s.db.QueryRowContext(ctx, `SELECT user_id, password_hash FROM accounts WHERE username_key = $1`,
		usernameKey(username)).Scan(&c.userID, &c.hash)
	if errors.Is(err, sql.ErrNoRows) {
		return c, nil
	}
	if err != nil {
		return credentials{}, fmt.Errorf("find an account: %w", err)
	}
	return c, nil
}

// recordLogin saves the time of a login, and the hash that the account has from now on.
// It fails with ErrWrongPassword if the password was changed while it was being verified.
func recordLogin(ctx context.Context, tx *sql.Tx, verified credentials, newHash string) error {
	err := tx.QueryRowContext(ctx, `
		UPDATE accounts SET password_hash = $3, logged_in_at = $4
		WHERE user_id = $1 AND password_hash = $2 RETURNING user_id`,
		verified.userID, verified.hash, newHash, time.Now().UnixMilli()).Scan(new(string))
	if errors.Is(err, sql.ErrNoRows) {
		return ErrWrongPassword
	}
	return err
}

// addLogin returns the token of a new login. It ends the user's oldest logins, to make room.
func addLogin(ctx context.Context, tx *sql.Tx, userID string) (token string, err error) {
	_, err = tx.ExecContext(ctx, `
		DELETE FROM account_logins WHERE user_id = $1 AND token_hash NOT IN (
			SELECT token_hash FROM account_logins WHERE user_id = $1 ORDER BY expires_at DESC LIMIT $2)`,
		userID, maxLogins-1)
	if err != nil {
		return "", err
	}
	token = newToken()
	_, err = tx.ExecContext(ctx, `INSERT INTO account_logins (token_hash, user_id, expires_at) VALUES ($1, $2, $3)`,
		sha256Hex(token), userID, time.Now().Add(LoginLife).UnixMilli())
	return token, err
}

// replaceLogins ends all of a user's logins, and returns the token of a new login.
func replaceLogins(ctx context.Context, tx *sql.Tx, userID string) (token string, err error) {
	if _, err := tx.ExecContext(ctx, `DELETE FROM account_logins WHERE user_id = $1`, userID); err != nil {
		return "", err
	}
	return addLogin(ctx, tx, userID)
}

// AccountForLogin returns the account that a login's token opens. It fails with ErrLoggedOut.
func (s *Store) AccountForLogin(ctx context.Context, token string) (a Account, err error) {
	err = s.db.QueryRowContext(ctx, `
		SELECT user_id, username FROM account_logins JOIN accounts USING (user_id)
		WHERE token_hash = $1 AND expires_at > $2`,
		sha256Hex(token), time.Now().UnixMilli()).Scan(&a.UserID, &a.Username)
	if errors.Is(err, sql.ErrNoRows) {
		return Account{}, ErrLoggedOut
	}
	return a, err
}

// LogOut ends the login that has this token. An unknown token is not an error.
func (s *Store) LogOut(ctx context.Context, token string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM account_logins WHERE token_hash = $1`, sha256Hex(token))
	return err
}
