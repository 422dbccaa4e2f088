package homework

import "recess/internal/store"

// Store keeps the homework of every server. It checks nobody's rights: its callers do.
// Each change by a TA is one transaction, together with its entry in the moderation log.
type Store struct {
	db    *store.DB
	moves *store.Batcher
}

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB) *Store { return &Store{db: db, moves: store.NewBatcher(db)} }
