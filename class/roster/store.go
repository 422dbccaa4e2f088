package roster

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"recess/class/moderation"
	"recess/internal/store"
)

// Store changes the class lists. It checks nobody's right to do so: its callers do.
// Each change by a TA is one transaction, together with its entry in the moderation log.
type Store struct {
	db        *store.DB
	listeners []LinkListener
}

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB, listeners ...LinkListener) *Store {
	return &Store{db: db, listeners: listeners}
}

// List returns a server's class list. It uses the read-only pool, and so delays no move.
func (s *Store) List(ctx context.Context, guildID string) (List, error) {
	return Load(ctx, s.db.Reports, guildID)
}

// Imported is an import that has been saved.
type Imported struct {
	Changes
	// List is the whole list afterwards.
	List   List
	Logged moderation.Done
}

// Import merges some people into a server's list, and keeps the students who are missing from them.
func (s *Store) Import(ctx context.Context, by moderation.Actor, people []Person) (Imported, error) {
	return s.saveImport(ctx, by, people, func(changes Changes) (List, error) { return changes.Missing, nil })
}

// ImportAndDrop is like Import, but drops the missing students.
// It fails with ErrListChanged unless their Changes.MissingChecksum is the one given.
func (s *Store) ImportAndDrop(
	ctx context.Context, by moderation.Actor, people []Person, missingChecksum uint32,
) (Imported, error) {
	return s.saveImport(ctx, by, people, func(changes Changes) (List, error) {
		if changes.MissingChecksum() != missingChecksum {
			return nil, ErrListChanged
		}
		return nil, nil
	})
}

func (s *Store) saveImport(
	ctx context.Context, by moderation.Actor, people []Person, missingToKeep func(Changes) (List, error),
) (imported Imported, err error) {
	imported.Logged, err = moderation.Edit(ctx, s.db, by, moderation.ImportClass, func(tx *sql.Tx, entry *moderation.Entry) error {
		h, err := loadHeader(ctx, tx, by.GuildID)
		if errors.Is(err, ErrNoList) {
			err = nil
		}
		if err != nil {
			return err
		}
		loaded, err := Load(ctx, tx, by.GuildID)
		if err != nil {
			return err
		}
		changes := Merge(loaded, people)
		kept, err := missingToKeep(changes)
		if err != nil {
			return err
		}
		list := changes.withNewStudents(slices.Concat(changes.matched, kept), h.lastNumber)
		if len(list) > MaxStudents {
			return ErrTooMany
		}
		imported.Changes, imported.List = changes, list
		entry.Affected = len(people)
		if len(kept) < len(changes.Missing) {
			entry.Action, entry.Affected = moderation.ImportClassAndDrop, len(changes.Missing)
		}
		return replaceList(ctx, tx, by.GuildID, loaded, list, h.lastNumber+len(changes.New))
	})
	return imported, err
}

// Remove takes a student off the list. Their member's work stays with the member.
func (s *Store) Remove(ctx context.Context, by moderation.Actor, number int) (moderation.Done, error) {
	return moderation.Edit(ctx, s.db, by, moderation.RemoveStudent, func(tx *sql.Tx, entry *moderation.Entry) error {
		loaded, err := Load(ctx, tx, by.GuildID)
		if err != nil {
			return err
		}
		student, found := loaded.WithNumber(number)
		if !found {
			return ErrNoStudent
		}
		h, err := loadHeader(ctx, tx, by.GuildID)
		if err != nil {
			return err
		}
		entry.Target, entry.Subject = student.Member(), student.Subject()
		rest := loaded.filter(func(s Student) bool { return s.Number != number })
		return replaceList(ctx, tx, by.GuildID, loaded, rest, h.lastNumber)
	})
}

// Member is the student's account, as the moderation log names it.
func (s Student) Member() moderation.Named { return moderation.Named{ID: s.UserID, Name: s.Username} }

// Subject is the student's place on the list, as the moderation log names it.
func (s Student) Subject() moderation.Named { return moderation.Named{Name: s.PublicName()} }
