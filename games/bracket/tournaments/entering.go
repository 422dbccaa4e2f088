package tournaments

import (
	"context"
	"fmt"
	"slices"

	"recess/games/bracket"
	"recess/internal/names"
	"recess/internal/words"
)

// editEntries is like edit, but fails with ErrStarted once the tournament has started.
func (s *Store) editEntries(ctx context.Context, by Actor, id string, apply func(*change) error) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if err := c.CheckNotStarted(); err != nil {
			return err
		}
		return apply(c)
	})
}

// newNameGenerator returns a function that makes names such as "Entrant 7".
// Each name has the first number, counting from the function's argument, that no entrant has.
func (t Tournament) newNameGenerator(word string) func(from int) string {
	taken := t.seedsByKey()
	return func(from int) string {
		for n := from; ; n++ {
			name := fmt.Sprint(word, " ", n)
			if taken[names.Key(name)] == 0 {
				taken[names.Key(name)] = from
				return name
			}
		}
	}
}

func (t Tournament) seedsByKey() map[string]int {
	seeds := make(map[string]int, len(t.Entrants))
	for i, e := range t.Entrants {
		seeds[e.Key()] = i + 1
	}
	return seeds
}

// Listed is a place that an organiser enters for someone. ListedNames and ListedStudents make them.
type Listed struct {
	name, userID  string
	studentNumber int
}

// ListedNames makes a place for each name, with no tie to a member or a student.
// The names are shown in public, and must have been checked, as by names.CleanFull.
func ListedNames(all []string) []Listed {
	listed := make([]Listed, len(all))
	for i, name := range all {
		listed[i].name = name
	}
	return listed
}

// AddNames enters the names of a list, and skips those that are entered already.
// If the others do not all fit, it enters none and fails with a NoRoomError.
func (s *Store) AddNames(
	ctx context.Context, by Actor, id string, all []string,
) (out Outcome, skipped []string, err error) {
	entrants := newListedEntrants(by, ListedNames(all))
	out, err = s.edit(ctx, by, id, func(c *change) (err error) {
		if err := c.CheckTakesEntries(); err != nil {
			return err
		}
		if !by.Organises(c.Heading) {
			return ErrNotOrganiser
		}
		if skipped, err = c.addEntrants(entrants); err != nil {
			return err
		}
		if added := len(all) - len(skipped); added > 0 {
			c.log("add names", "added "+words.Count(added, "name", "names"))
		}
		return nil
	})
	return out, skipped, err
}

// newListedEntrants makes the entrants of a list. Making their keys is slow, so call it before a transaction.
func newListedEntrants(by Actor, listed []Listed) []Entrant {
	all := make([]Entrant, len(listed))
	for i, place := range listed {
		entrant := Entrant{UserID: place.userID, addedBy: by.UserID, studentNumber: place.studentNumber}
		all[i] = entrant.withName(place.name)
	}
	return all
}

// addEntrants gives the last seeds to the entrants whose names are new, and returns the other names.
func (t *Tournament) addEntrants(entrants []Entrant) (skipped []string, err error) {
	seeds := t.seedsByKey()
	var added []Entrant
	for _, e := range entrants {
		if seeds[e.key] != 0 {
			skipped = append(skipped, e.Name)
			continue
		}
		added = append(added, e)
		seeds[e.key] = len(t.Entrants) + len(added)
	}
	if room := t.Settings.Format.MaxEntrants() - len(t.Entrants); len(added) > room {
		return nil, NoRoomError{Wanted: len(added), Room: room, Format: t.Settings.Format}
	}
	t.Entrants = append(t.Entrants, added...)
	if t.Bracket != nil { // they are late entrants, whom the next round will pair
		t.Bracket, err = bracket.Start(t.Settings, len(t.Entrants), t.Bracket.Record())
	}
	return skipped, err
}

// Move gives an entrant another seed, and shifts the entrants in between by one.
// It finds the entrant by name, since seeds shift as others leave.
func (s *Store) Move(ctx context.Context, by Actor, id, name string, to int) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) error {
		from := c.SeedNamed(name)
		if err := c.requireOrganiser("seed", fmt.Sprintf("moved seed %d to %d", from, to)); err != nil {
			return err
		}
		switch {
		case from == 0:
			return ErrNotEntered
		case to < 1 || to > len(c.Entrants):
			return ErrNoSuchSeed
		}
		moved := c.Entrant(from)
		c.Entrants = slices.Delete(c.Entrants, from-1, from)
		c.Entrants = slices.Insert(c.Entrants, to-1, moved)
		c.Seed = to
		return nil
	})
}

// Start closes the entries, and opens the first matches. If the settings have more Swiss rounds than can be paired,
// it fails with a bracket.TooManyRoundsError, unless the organiser has agreed to fewerRounds.
func (s *Store) Start(ctx context.Context, by Actor, id string, fewerRounds int) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) (err error) {
		description := "started play with " + words.Count(len(c.Entrants), "entrant", "entrants")
		if err := c.requireOrganiser("start", description); err != nil {
			return err
		}
		settings := c.Settings
		if fewerRounds > 0 {
			settings.SwissRounds = min(settings.SwissRounds, fewerRounds)
		}
		if c.Bracket, err = bracket.Start(settings, len(c.Entrants), bracket.Record{}); err != nil {
			return err
		}
		c.Settings = c.Bracket.Settings()
		c.Ready = c.Bracket.Open()
		c.choosePings()
		return nil
	})
}
