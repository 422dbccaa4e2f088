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

// editEntries is edit for what can be done only before the start.
func (s *Store) editEntries(ctx context.Context, by Actor, id string, apply func(*change) error) (Outcome, error) {
	return s.edit(ctx, by, id, func(c *change) error {
		if c.Stage != Entering {
			return ErrStarted
		}
		return apply(c)
	})
}

// namer hands out names such as "Entrant 7", each with the first number from the one given that is free.
func (t Tournament) namer(word string) func(from int) string {
	taken := t.seedsByKey()
	return func(from int) string {
		for n := from; ; n++ {
			if name := fmt.Sprint(word, " ", n); taken[names.Key(name)] == 0 {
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

// AddNames enters all of them, or none. It fails with a *textfile.Error for a name that is in already, or one too many.
func (s *Store) AddNames(ctx context.Context, by Actor, id string, entries []rosterfile.Entry) (Outcome, error) {
	added := listed(by, entries)
	return s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.organise("add names", "added "+words.Count(len(entries), "name", "names")); err != nil {
			return err
		}
		return c.enter(added)
	})
}

// listing is an entrant on a line of an organiser's list.
type listing struct {
	Entrant
	line int
}

// listed makes the keys of the names, so call it before a transaction.
func listed(by Actor, entries []rosterfile.Entry) []listing {
	all := make([]listing, len(entries))
	for i, entry := range entries {
		all[i] = listing{Entrant: Entrant{addedBy: by.UserID}.named(entry.Name), line: entry.Line}
	}
	return all
}

func (t *Tournament) enter(added []listing) error {
	seeds, all := t.seedsByKey(), slices.Clone(t.Entrants)
	for _, entry := range added {
		if seed := seeds[entry.key]; seed != 0 {
			return &textfile.Error{Line: entry.line, Reason: fmt.Sprintf("“%s” is entered already, as seed %d", entry.Name, seed)}
		}
		if len(all) == bracket.MaxEntrants {
			return &textfile.Error{Line: entry.line, Reason: "that makes more than " + words.Commas(bracket.MaxEntrants) + " entrants, which is the limit"}
		}
		all = append(all, entry.Entrant)
	}
	t.Entrants = all
	return nil
}

// Move gives an entrant another seed, and moves those in between by one. It goes by name, since seeds shift as others leave.
func (s *Store) Move(ctx context.Context, by Actor, id, name string, to int) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) error {
		from := c.SeedNamed(name)
		if err := c.organise("seed", fmt.Sprintf("moved seed %d to %d", from, to)); err != nil {
			return err
		}
		switch {
		case from == 0:
			return ErrNotEntered
		case to < 1 || to > len(c.Entrants):
			return ErrNoSuchSeed
		}
		moved := c.Entrant(from)
		c.Entrants, c.Seed = slices.Insert(slices.Delete(c.Entrants, from-1, from), to-1, moved), to
		return nil
	})
}

// Start closes the entries, and opens the first matches.
func (s *Store) Start(ctx context.Context, by Actor, id string) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) (err error) {
		if err := c.organise("start", "started play with "+words.Count(len(c.Entrants), "entrant", "entrants")); err != nil {
			return err
		}
		if c.Bracket, err = bracket.Start(len(c.Entrants), c.ThirdPlace); err != nil {
			return err
		}
		c.Ready = c.Bracket.Open()
		c.callPlayers()
		return nil
	})
}
