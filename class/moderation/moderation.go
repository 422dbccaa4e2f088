package moderation

import (
	"context"
	"database/sql"
	"time"

	"recess/internal/privacy"
	"recess/internal/sleep"
	"recess/internal/store"
	"recess/session"
)

// Clock is the time of a game whose things age by themselves. A pause stops it for a server, and a mute for one owner.
// Each method is part of the caller's transaction, and does no harm if it is called twice.
type Clock interface {
	Pause(ctx context.Context, tx *sql.Tx, guildID string) error
	Resume(ctx context.Context, tx *sql.Tx, guildID string) error
	PauseOwner(ctx context.Context, tx *sql.Tx, guildID, userID string) error
	ResumeOwner(ctx context.Context, tx *sql.Tx, guildID, userID string) error
}

// Deps holds the stores that moderation acts on.
type Deps struct {
	Sessions *session.Store
	Clocks   []Clock
	Data     *privacy.Data
	Activity *ActivityCounter
}

// Store keeps the rules and the log of every server. It checks nobody's right to moderate: its callers do.
type Store struct {
	Deps
	db     *store.DB
	newEnd sleep.Alarm // tells the caller of EndOverdueBans to look for the next end again
}

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB, deps Deps) *Store {
	return &Store{Deps: deps, db: db, newEnd: sleep.NewAlarm()}
}

// Ban is a mute or a pause. The zero value means that there is no ban.
type Ban struct {
	InForce bool
	// Until is zero for a pause with no end.
	Until  time.Time
	Reason string
}

// LastsUntil reports whether the ban will still be in force just before a moment.
func (b Ban) LastsUntil(t time.Time) bool {
	return b.InForce && (b.Until.IsZero() || !b.Until.Before(t))
}

// inForceAt returns the ban, or the zero Ban if it has run out. So a ban ends on time, even before its
// row is deleted.
func (b Ban) inForceAt(now time.Time) Ban {
	if !b.Until.IsZero() && !b.Until.After(now) {
		return Ban{}
	}
	return b
}
