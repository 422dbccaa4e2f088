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
	listeners Listeners
}

// Listeners hear of changes to the list, inside the transactions that make them.
type Listeners struct {
	OnLink   []LinkListener
	OnImport []ImportListener
}

// ImportListener hears of an import once the list has it. It returns a note for the TA, or "".
type ImportListener func(ctx context.Context, tx *sql.Tx, guildID string, before, after List) (note string, err error)

// NewStore returns a Store on a migrated database.
func NewStore(db *store.DB, listeners Listeners) *Store {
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
	List List
	// Notes are those of the listeners.
	Notes  []string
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
	save := func(tx *sql.Tx, entry *moderation.Entry) error {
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
		if err := replaceList(ctx, tx, by.GuildID, loaded, list, h.lastNumber+len(changes.New)); err != nil {
			return err
		}
		imported.Notes, err = s.tellOfImport(ctx, tx, by.GuildID, loaded, list)
		return err
	}
	imported.Logged, err = moderation.Edit(ctx, s.db, by, moderation.ImportClass, save)
	return imported, err
}

func (s *Store) tellOfImport(ctx context.Context, tx *sql.Tx, guildID string, before, after List) ([]string, error) {
	var notes []string
	for _, listener := range s.listeners.OnImport {
		note, err := listener(ctx, tx, guildID, before, after)
		if err != nil {
			return nil, err
		}
		notes = append(notes, note)
	}
	return notes, nil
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
