package tournaments

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"iter"
	"time"

	"recess/games/bracket"
	"recess/internal/names"
	"recess/internal/store"
)

// Entry is a member's place in a tournament, which they have just taken or left.
type Entry struct {
	Heading
	Entrant Entrant
	Seed    int
}

// Join enters a member as the last seed or, if an organiser has entered their name, gives them that place.
func (s *Store) Join(ctx context.Context, by Actor, id string) (Entry, error) {
	return s.editOneEntry(ctx, by, id, func(list entryList) (seeded, error) {
		switch own, err := list.heldBy(ctx, by.UserID); {
		case err != nil:
			return own, err
		case own.seed != 0:
			return own, JoinedError(own.seed)
		}
		if err := list.fillKeys(ctx); err != nil {
			return seeded{}, err
		}
		place, err := list.awaiting(ctx, by.DisplayName)
		if err == nil && place.seed == 0 {
			place, err = list.newPlace(ctx, by)
		}
		if err != nil {
			return place, err
		}
		place.UserID = by.UserID
		return place, list.put(ctx, place)
	})
}

// Leave takes a member out. A place that an organiser entered is only given back,
// since anyone can take one by changing their display name.
func (s *Store) Leave(ctx context.Context, by Actor, id string) (Entry, error) {
	return s.editOneEntry(ctx, by, id, func(list entryList) (seeded, error) {
		own, err := list.heldBy(ctx, by.UserID)
		switch {
		case err != nil:
			return own, err
		case own.seed == 0:
			return own, ErrNotEntered
		case own.TookListedPlace():
			free := own
			free.UserID = ""
			return own, list.put(ctx, free)
		}
		return own, list.remove(ctx, own.seed)
	})
}

// editOneEntry is edit for what a whole class may do at once. It does not load the other entrants.
func (s *Store) editOneEntry(ctx context.Context, by Actor, id string, apply func(entryList) (seeded, error)) (entry Entry, err error) {
	err = store.InServer(ctx, s.db, by.GuildID, func(tx *sql.Tx) (err error) {
		if entry.Heading, err = loadHeading(ctx, tx, by.GuildID, id); err != nil {
			return err
		}
		if entry.Stage != Entering {
			return ErrStarted
		}
		place, err := apply(entryList{tx: tx, tournamentID: id})
		if err != nil {
			return err
		}
		entry.Entrant, entry.Seed = place.Entrant, place.seed
		_, err = tx.ExecContext(ctx, `UPDATE tournaments SET changed_at = $2, revision = revision + 1 WHERE id = $1`, id, store.Millis(time.Now()))
		return err
	})
	return entry, entry.NameIn(err)
}

// newPlace is the last seed, under the first of a member's possible names that no other entrant has.
func (l entryList) newPlace(ctx context.Context, member Actor) (seeded, error) {
	entrants, err := l.length(ctx)
	if err != nil {
		return seeded{}, err
	}
	if entrants == bracket.MaxEntrants {
		return seeded{}, ErrFull
	}
	for name := range possibleNames(member, entrants+1) {
		holder, err := l.called(ctx, name)
		if err != nil || holder.seed == 0 {
			return seeded{Entrant: Entrant{addedBy: member.UserID}.named(name), seed: entrants + 1}, err
		}
	}
	return seeded{}, ErrFull
}

// possibleNames are a member's display name, that with their username, and then plain names, of which one must be free.
func possibleNames(member Actor, seed int) iter.Seq[string] {
	shown, err := names.CleanFull(names.Line(member.DisplayName))
	if err != nil {
		shown = ""
	}
	return func(yield func(string) bool) {
		for _, name := range []string{cmp.Or(shown, member.Username), shown + " (" + member.Username + ")"} {
			if clean, err := names.CleanFull(name); err == nil && !yield(clean) {
				return
			}
		}
		for n := range bracket.MaxEntrants {
			if !yield(fmt.Sprint("Entrant ", seed+n)) {
				return
			}
		}
	}
}
