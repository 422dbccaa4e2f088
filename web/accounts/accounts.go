package accounts

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"recess/internal/names"
	"recess/internal/store"
)

const (
	// LinkLife is how long a link for setting a password works.
	LinkLife = 15 * time.Minute
	// LoginLife is how long a browser stays logged in.
	LoginLife = 14 * 24 * time.Hour
	// accountLife is how long an account is kept after its last login.
	accountLife = 365 * 24 * time.Hour
)

// Account is a Discord user with a username.
type Account struct {
	UserID   string
	Username string
}

// InvalidError tells a user why a username or a password is refused. It quotes neither.
type InvalidError string

func (e InvalidError) Error() string { return string(e) }

// Store holds all the accounts. It is safe for concurrent use.
type Store struct {
	db       *store.DB
	hashing  *hashQueue
	throttle *throttle
}

// NewStore returns a Store that keeps its accounts in a migrated database.
func NewStore(db *store.DB) (*Store, error) {
	throttle, err := newThrottle()
	if err != nil {
		return nil, err
	}
	return &Store{db: db, hashing: newHashQueue(), throttle: throttle}, nil
}

// usernameKey is the same for every spelling of a username.
// It takes any bytes, and gives text that a database accepts.
func usernameKey(username string) string { return names.Key(names.OneLine(username)) }

// newToken returns at least 128 random bits, so a fast hash with no salt is enough to store a token.
func newToken() string { return rand.Text() }

func sha256Hex(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
