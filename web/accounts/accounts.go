// Package accounts keeps the website's usernames, passwords and logins. An account
// belongs to a Discord user, who proves that through a link which the bot hands out.
package accounts

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"recess/internal/names"
	"recess/internal/store"
)

// How long things last.
const (
	LinkLife  = 15 * time.Minute
	LoginLife = 14 * 24 * time.Hour
	// An account is deleted when nobody has logged in to it for this long.
	accountLife = 365 * 24 * time.Hour
)

// Account is a Discord user with a username.
type Account struct {
	UserID   string
	Username string
}

// InvalidError tells a user why a username or a password will not do. It quotes neither.
type InvalidError string

func (e InvalidError) Error() string { return string(e) }

// Store is safe for concurrent use.
type Store struct {
	db       *store.DB
	hashing  *queue
	throttle *throttle
}

// NewStore keeps accounts in a migrated database.
func NewStore(db *store.DB) (*Store, error) {
	throttle, err := newThrottle()
	return &Store{db: db, hashing: newQueue(), throttle: throttle}, err
}

// keyOf is the same for every spelling of a username. It takes any bytes, and gives text that a database accepts.
func keyOf(username string) string { return names.Key(names.Line(username)) }

// newToken has at least 128 random bits, so a fast hash with no salt is enough to store it.
func newToken() string { return rand.Text() }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
