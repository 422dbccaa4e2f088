package tournaments

import (
	"context"
	"fmt"
	"slices"

	"recess/class/rosterfile"
	"recess/games/bracket"
	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// editEntries is like edit, but fails with ErrStarted once the tournament has started.
func (s *Store) editEntries(ctx context.Context, by Actor, id string, apply func(*change) error) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if c.Stage != Entering {
			return ErrStarted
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

// AddNames enters all the names of a list, or none.
// It fails with a *textfile.Error for a name that is entered already, or that passes the limit.
func (s *Store) AddNames(ctx context.Context, by Actor, id string, entries []rosterfile.Entry) (Outcome, error) {
	added := newListedEntrants(by, entries)
	return s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.requireOrganiser("add names", "added "+words.Count(len(entries), "name", "names")); err != nil {
			return err
		}
		return c.addEntrants(added)
	})
}

// listedEntrant is an entrant on a line of an organiser's list.
type listedEntrant struct {
	Entrant
	line int
}

// newListedEntrants makes the entrants of a list. Making their keys is slow, so call it before a transaction.
func newListedEntrants(by Actor, entries []rosterfile.Entry) []listedEntrant {
	all := make([]listedEntrant, len(entries))
	for i, entry := range entries {
		all[i] = listedEntrant{Entrant: Entrant{addedBy: by.UserID}.withName(entry.Name), line: entry.Line}
	}
	return all
}

func (t *Tournament) addEntrants(added []listedEntrant) error {
	seeds, all := t.seedsByKey(), slices.Clone(t.Entrants)
	for _, entry := range added {
		if seed := seeds[entry.key]; seed != 0 {
			reason := fmt.Sprintf("%s is entered already, as seed %d", words.Quote(entry.Name), seed)
			return &textfile.Error{Line: entry.line, Reason: reason}
		}
		if len(all) == bracket.MaxEntrants {
			reason := "that makes more than " + words.Commas(bracket.MaxEntrants) + " entrants, which is the limit"
			return &textfile.Error{Line: entry.line, Reason: reason}
		}
		all = append(all, entry.Entrant)
	}
	t.Entrants = all
	return nil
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

// Start closes the entries, and opens the first matches.
func (s *Store) Start(ctx context.Context, by Actor, id string) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) (err error) {
		description := "started play with " + words.Count(len(c.Entrants), "entrant", "entrants")
		if err := c.requireOrganiser("start", description); err != nil {
			return err
		}
		if c.Bracket, err = bracket.Start(len(c.Entrants), c.ThirdPlace); err != nil {
			return err
		}
		c.Ready = c.Bracket.Open()
		c.choosePings()
		return nil
	})
}
