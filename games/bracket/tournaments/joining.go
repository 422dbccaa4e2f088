package tournaments

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"recess/games/bracket"
	"recess/internal/store"
)

// Entry is a member's place in a tournament, which they have just taken, asked for or left.
type Entry struct {
	Heading
	Entrant Entrant
	Seed    int
	// IsRequest is set if the member only asked for the place, and did not hold it.
	IsRequest bool
	// WasRefused is set if the member is a new entrant because an organiser refused their PlaceRequest.
	WasRefused bool
	// ShouldLink is set if the tournament has places for the class list, and the member is not linked to the list.
	ShouldLink bool
	// IsLate is set if the member is a new entrant of a Swiss tournament that has started.
	IsLate bool
	// IsWithdrawn is set if the place was withdrawn before the member came for it.
	IsWithdrawn bool
}

func entryAt(place seededEntrant) Entry { return Entry{Entrant: place.Entrant, Seed: place.seed} }

// Join enters a member, in the first of these ways that applies:
//
//   - A student who is linked to the class list takes their own place, and gives up any other.
//   - A member whose display name matches a free place makes a PlaceRequest. An organiser takes the place at once.
//   - Anyone else becomes the last seed.
//
// In Swiss, a member can join late. Once play has begun, nobody gives up a place for another.
func (s *Store) Join(ctx context.Context, by Actor, id string) (Entry, error) {
	return s.editOneEntry(ctx, by, id, func(h Heading, list entryList) (Entry, error) {
		if h.Stage != Entering && h.Settings.Format == bracket.Swiss {
			return list.joinLate(ctx, by, h)
		}
		if err := h.CheckNotStarted(); err != nil {
			return Entry{}, err
		}
		return list.join(ctx, by, h)
	})
}

func (l entryList) join(ctx context.Context, by Actor, h Heading) (Entry, error) {
	if err := l.fillKeys(ctx); err != nil {
		return Entry{}, err
	}
	held, err := l.findByUser(ctx, by.UserID)
	if err != nil {
		return Entry{}, err
	}
	link, err := l.findClassLink(ctx, by, held)
	if err != nil {
		return Entry{}, err
	}
	mayMove := held.seed == 0 || h.Stage == Entering
	switch {
	case mayMove && link.ownPlace.seed != 0 && link.ownPlace.seed != held.seed:
		return l.move(ctx, by, held, link.ownPlace)
	case held.seed != 0:
		return Entry{}, JoinedError{Seed: held.seed, Name: held.Name}
	}
	entry, err := l.joinByDisplayName(ctx, by, h, link.isLinked)
	entry.ShouldLink = link.isClassTournament && !link.isLinked
	return entry, err
}

// joinLate is join for a Swiss tournament that has started. A late entrant can never move to another place, so it
// fails with ErrNotLinked rather than give a second place to someone who may be on the class list.
func (l entryList) joinLate(ctx context.Context, by Actor, h Heading) (Entry, error) {
	t, err := load(ctx, l.tx, h.GuildID, h.ID)
	if err != nil {
		return Entry{}, err
	}
	if t.Bracket.Withdrew(t.SeedOf(by.UserID)) {
		return Entry{}, ErrWithdrew
	}
	if err := t.CheckTakesEntries(); err != nil {
		return Entry{}, err
	}
	entry, err := l.join(ctx, by, h)
	if err != nil {
		return Entry{}, err
	}
	if entry.Seed <= len(t.Entrants) {
		entry.IsWithdrawn = t.Bracket.Withdrew(entry.Seed)
		return entry, nil
	}
	awaitsItsStudent := func(e Entrant) bool { return e.studentNumber != 0 && e.isFree() }
	if entry.ShouldLink && !entry.WasRefused && !by.Organises(h) && slices.ContainsFunc(t.Entrants, awaitsItsStudent) {
		return Entry{}, ErrNotLinked // which rolls the entry back
	}
	entry.IsLate, entry.ShouldLink = true, false
	return entry, nil
}

// joinByDisplayName enters a member who holds no place, and for whom the class list finds none.
func (l entryList) joinByDisplayName(ctx context.Context, by Actor, h Heading, isLinked bool) (Entry, error) {
	request, err := l.findRequest(ctx, by.UserID)
	if err != nil {
		return Entry{}, err
	}
	if request.isWaiting() {
		return l.entryAskedFor(ctx, request)
	}
	if request.isRefused {
		entry, err := l.addLastSeed(ctx, by, h)
		entry.WasRefused = true
		return entry, err
	}

	place, err := l.findFree(ctx, by.DisplayName)
	if err != nil {
		return Entry{}, err
	}
	isForAStudent := place.studentNumber != 0
	switch {
	case place.seed == 0, isForAStudent && isLinked: // in the second case, the member is known to be another student
		return l.addLastSeed(ctx, by, h)
	case by.Organises(h) && !isForAStudent:
		return l.take(ctx, by, place)
	}
	entry := entryAt(place)
	entry.IsRequest = true
	return entry, l.addRequest(ctx, by, place.Entrant)
}

// entryAskedFor returns the place that a request is for.
func (l entryList) entryAskedFor(ctx context.Context, request PlaceRequest) (Entry, error) {
	place, err := l.findOne(ctx, selectByName, request.placeKey)
	entry := entryAt(place)
	entry.IsRequest = true
	return entry, err
}

func (l entryList) addLastSeed(ctx context.Context, member Actor, h Heading) (Entry, error) {
	place, err := l.newPlace(ctx, member, h.Settings.Format)
	if err != nil {
		return Entry{}, err
	}
	return l.take(ctx, member, place)
}

// take gives a place to a member, whoever held it. That settles the member's request, and all those for the place.
func (l entryList) take(ctx context.Context, member Actor, place seededEntrant) (Entry, error) {
	place.UserID = member.UserID
	if err := l.put(ctx, place); err != nil {
		return Entry{}, err
	}
	if err := l.removeRequestBy(ctx, member.UserID); err != nil {
		return Entry{}, err
	}
	return entryAt(place), l.removeRequestsFor(ctx, place.Entrant)
}

// move is like take, for a member who may hold another place.
func (l entryList) move(ctx context.Context, member Actor, from, to seededEntrant) (Entry, error) {
	entry, err := l.take(ctx, member, to)
	if err != nil {
		return Entry{}, err
	}
	if from.seed == 0 {
		return entry, nil
	}
	if !from.TookListedPlace() && from.seed < to.seed {
		entry.Seed-- // the seeds close up behind the old place
	}
	return entry, l.vacate(ctx, from)
}

// vacate takes a member out of their place. A place that an organiser entered stays on the list, and is free again.
func (l entryList) vacate(ctx context.Context, place seededEntrant) error {
	if !place.TookListedPlace() {
		return l.remove(ctx, place.seed)
	}
	place.UserID = ""
	return l.put(ctx, place)
}

// Leave takes a member out, or withdraws their PlaceRequest. A place that an organiser entered stays on the list.
func (s *Store) Leave(ctx context.Context, by Actor, id string) (Entry, error) {
	return s.editOneEntry(ctx, by, id, func(h Heading, list entryList) (Entry, error) {
		if err := h.CheckNotStarted(); err != nil {
			return Entry{}, err
		}
		held, err := list.findByUser(ctx, by.UserID)
		if err != nil {
			return Entry{}, err
		}
		if held.seed == 0 {
			return list.withdrawRequest(ctx, by.UserID)
		}
		return entryAt(held), list.vacate(ctx, held)
	})
}

func (l entryList) withdrawRequest(ctx context.Context, userID string) (Entry, error) {
	request, err := l.findRequest(ctx, userID)
	if err != nil {
		return Entry{}, err
	}
	if !request.isWaiting() {
		return Entry{}, ErrNotEntered
	}
	if err := l.removeRequestBy(ctx, userID); err != nil {
		return Entry{}, err
	}
	return l.entryAskedFor(ctx, request)
}

// editOneEntry applies a change to one member's entry.
// Unlike edit, it does not load the other entrants, because a whole class may join at once.
func (s *Store) editOneEntry(
	ctx context.Context, by Actor, id string, apply func(Heading, entryList) (Entry, error),
) (entry Entry, err error) {
	var h Heading
	err = store.InServer(ctx, s.db, by.GuildID, func(tx *sql.Tx) (err error) {
		if h, err = loadHeading(ctx, tx, by.GuildID, id); err != nil {
			return err
		}
		if entry, err = apply(h, entryList{tx: tx, tournamentID: id}); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx,
			`UPDATE tournaments SET changed_at = $2, revision = revision + 1 WHERE id = $1`,
			id, store.Millis(time.Now()))
		return err
	})
	entry.Heading = h
	return entry, h.WrapError(err)
}
