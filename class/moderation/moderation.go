// Package moderation has the rules that TAs set for a server, the guard that
// holds every player to them, and the log of who did what.
package moderation

import (
	"context"
	"database/sql"
	"time"

	"recess/internal/privacy"
	"recess/internal/store"
	"recess/session"
)

// Pets are what a mute or a pause keeps from ageing. Each method is part of the
// caller's transaction, and does no harm twice.
type Pets interface {
	Pause(ctx context.Context, tx *sql.Tx, guildID string) error
	Resume(ctx context.Context, tx *sql.Tx, guildID string) error
	PauseOwner(ctx context.Context, tx *sql.Tx, guildID, userID string) error
	ResumeOwner(ctx context.Context, tx *sql.Tx, guildID, userID string) error
}

// Reach is what moderation acts on.
type Reach struct {
	Sessions *session.Store
	Pets     Pets
	Data     *privacy.Data
	Activity *Tally
}

// Store is the moderation of every server. It checks nobody's right to moderate: its callers do.
type Store struct {
	Reach
	db     *store.DB
	newEnd chan struct{} // tells Expire to look for the next end again
}

// NewStore keeps moderation in a migrated database. Pets and idle timers go on after a mute or a pause only while Expire runs.
func NewStore(db *store.DB, reach Reach) *Store {
	return &Store{Reach: reach, db: db, newEnd: make(chan struct{}, 1)}
}

// Ban is a mute or a pause. The zero value is none.
type Ban struct {
	InForce bool
	// Until is zero for a pause with no end.
	Until  time.Time
	Reason string
}

// asOf makes a ban end on time, whenever Expire gets to it.
func (b Ban) asOf(now time.Time) Ban {
	if !b.Until.IsZero() && !b.Until.After(now) {
		return Ban{}
	}
	return b
}
