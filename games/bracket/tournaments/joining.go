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
	return s.editOneEntry(ctx, by, id, func(list entryList) (seededEntrant, error) {
		own, err := list.findByUser(ctx, by.UserID)
		if err != nil {
			return seededEntrant{}, err
		}
		if own.seed != 0 {
			return seededEntrant{}, JoinedError(own.seed)
		}
		if err := list.fillKeys(ctx); err != nil {
			return seededEntrant{}, err
		}
		place, err := list.findUnclaimed(ctx, by.DisplayName)
		if err != nil {
			return seededEntrant{}, err
		}
		if place.seed == 0 {
			place, err = list.newPlace(ctx, by)
			if err != nil {
				return seededEntrant{}, err
			}
		}
		place.UserID = by.UserID
		return place, list.put(ctx, place)
	})
}

// Leave takes a member out. A place that an organiser entered stays on the list, free for another
// member, since anyone can take such a place by changing their display name.
func (s *Store) Leave(ctx context.Context, by Actor, id string) (Entry, error) {
	return s.editOneEntry(ctx, by, id, func(list entryList) (seededEntrant, error) {
		own, err := list.findByUser(ctx, by.UserID)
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

// editOneEntry applies a change to one entrant, before the start.
// Unlike edit, it does not load the other entrants, because a whole class may join at once.
func (s *Store) editOneEntry(
	ctx context.Context, by Actor, id string, apply func(entryList) (seededEntrant, error),
) (entry Entry, err error) {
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
		_, err = tx.ExecContext(ctx,
			`UPDATE tournaments SET changed_at = $2, revision = revision + 1 WHERE id = $1`,
			id, store.Millis(time.Now()))
		return err
	})
	return entry, entry.WrapError(err)
}

// newPlace makes the last seed for a member, under the first of their possible names that no entrant has.
func (l entryList) newPlace(ctx context.Context, member Actor) (seededEntrant, error) {
	entrants, err := l.length(ctx)
	if err != nil {
		return seededEntrant{}, err
	}
	if entrants == bracket.MaxEntrants {
		return seededEntrant{}, ErrFull
	}
	for name := range possibleNames(member, entrants+1) {
		holder, err := l.findByName(ctx, name)
		if err != nil {
			return seededEntrant{}, err
		}
		if holder.seed == 0 {
			entrant := Entrant{addedBy: member.UserID}.withName(name)
			return seededEntrant{Entrant: entrant, seed: entrants + 1}, nil
		}
	}
	return seededEntrant{}, ErrFull
}

// possibleNames yields a member's display name, then the display name with their username, and then
// names such as "Entrant 7", of which one must be free.
func possibleNames(member Actor, seed int) iter.Seq[string] {
	shown, err := names.CleanFull(names.OneLine(member.DisplayName))
	if err != nil {
		shown = ""
	}
	return func(yield func(string) bool) {
		for _, name := range []string{cmp.Or(shown, member.Username), shown + " (" + member.Username + ")"} {
			clean, err := names.CleanFull(name)
			if err != nil {
				continue
			}
			if !yield(clean) {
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
