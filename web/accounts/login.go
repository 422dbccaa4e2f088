package accounts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"recess/internal/store"
)

// Reasons for a refusal.
var (
	// ErrWrongPassword is for an unknown username too.
	ErrWrongPassword = errors.New("the username or the password is wrong")
	ErrLoggedOut     = errors.New("the login has ended, or never was")
)

// mostLogins bounds an account's rows. One more ends the oldest.
const mostLogins = 20

// LogIn returns the token of a new login. It fails with ErrWrongPassword, a ThrottledError or ErrBusy.
func (s *Store) LogIn(ctx context.Context, username, password string, from Browser) (token string, err error) {
	proof, err := s.verify(ctx, username, password, from)
	if err != nil {
		return "", err
	}
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		if err := proof.redeem(ctx, tx, proof.hash); err != nil {
			return err
		}
		token, err = addLogin(ctx, tx, proof.userID)
		return err
	})
	return token, err
}

// ChangePassword ends every login of the account, and returns the token of a new one. It fails as LogIn does, or with an InvalidError.
func (s *Store) ChangePassword(ctx context.Context, account Account, old, next string, from Browser) (token string, err error) {
	if err := checkPassword(next, account.Username); err != nil {
		return "", err
	}
	proof, err := s.verify(ctx, account.Username, old, from)
	if err != nil {
		return "", err
	}
	var hash string
	err = s.hashing.run(ctx, "user "+account.UserID, func() error {
		if err := checkStrength(next, account.Username); err != nil {
			return err
		}
		hash = hashOf(next).String()
		return nil
	})
	if err != nil {
		return "", err
	}
	err = store.InTx(ctx, s.db, func(tx *sql.Tx) error {
		if err := proof.redeem(ctx, tx, hash); err != nil {
			return err
		}
		token, err = onlyLogin(ctx, tx, proof.userID)
		return err
	})
	return token, err
}

// proof is a stored hash that a password has matched.
type proof struct{ userID, hash string }

// verify does the same work whether or not the name exists.
func (s *Store) verify(ctx context.Context, username, password string, from Browser) (proof, error) {
	p := proof{hash: blankHash().String()}
	err := s.db.QueryRowContext(ctx, `SELECT user_id, password_hash FROM accounts WHERE username_key = $1`, keyOf(username)).Scan(&p.userID, &p.hash)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return proof{}, fmt.Errorf("find an account: %w", err)
	}
	a := attempt{username: username, from: from.Address, stamp: from.Stamps.signedWith(p.hash)}
	if err := s.throttle.check(a); err != nil {
		return proof{}, err
	}
	hash, err := parseHash(p.hash)
	if err != nil {
		return proof{}, err
	}
	return p, s.hashing.run(ctx, a.line(), func() error {
		// Guesses that were sent together have all passed the first check.
		if err := s.throttle.check(a); err != nil {
			return err
		}
		if !hash.matches(password) {
			s.throttle.failed(a)
			return ErrWrongPassword
		}
		return nil
	})
}

// redeem saves the hash that the account has from now on. It fails if the password was changed while it was being verified.
func (p proof) redeem(ctx context.Context, tx *sql.Tx, hash string) error {
	err := tx.QueryRowContext(ctx, `UPDATE accounts SET password_hash = $3, logged_in_at = $4 WHERE user_id = $1 AND password_hash = $2 RETURNING user_id`,
		p.userID, p.hash, hash, time.Now().UnixMilli()).Scan(new(string))
	if errors.Is(err, sql.ErrNoRows) {
		return ErrWrongPassword
	}
	return err
}

func addLogin(ctx context.Context, tx *sql.Tx, userID string) (token string, err error) {
	_, err = tx.ExecContext(ctx, `
		DELETE FROM account_logins WHERE user_id = $1 AND token_hash NOT IN (
			SELECT token_hash FROM account_logins WHERE user_id = $1 ORDER BY expires_at DESC LIMIT $2)`, userID, mostLogins-1)
	if err != nil {
		return "", err
	}
	token = newToken()
	_, err = tx.ExecContext(ctx, `INSERT INTO account_logins (token_hash, user_id, expires_at) VALUES ($1, $2, $3)`,
		digest(token), userID, time.Now().Add(LoginLife).UnixMilli())
	return token, err
}

// onlyLogin ends the others.
func onlyLogin(ctx context.Context, tx *sql.Tx, userID string) (token string, err error) {
	if _, err := tx.ExecContext(ctx, `DELETE FROM account_logins WHERE user_id = $1`, userID); err != nil {
		return "", err
	}
	return addLogin(ctx, tx, userID)
}

// LoggedIn returns the account that a login's token opens. It fails with ErrLoggedOut.
func (s *Store) LoggedIn(ctx context.Context, token string) (a Account, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT user_id, username FROM account_logins JOIN accounts USING (user_id) WHERE token_hash = $1 AND expires_at > $2`,
		digest(token), time.Now().UnixMilli()).Scan(&a.UserID, &a.Username)
	if errors.Is(err, sql.ErrNoRows) {
		return Account{}, ErrLoggedOut
	}
	return a, err
}

// LogOut ends a login, if there is one with that token.
func (s *Store) LogOut(ctx context.Context, token string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM account_logins WHERE token_hash = $1`, digest(token))
	return err
}
