package tournaments

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/bracket"
	"recess/internal/names"
	"recess/internal/plaintext"
	"recess/internal/roster"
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

// Join enters a member as the last seed or, if an organiser has entered their name, gives them that place.
func (s *Store) Join(ctx context.Context, by Actor, id string) (out Outcome, listed bool, err error) {
	out, err = s.editEntries(ctx, by, id, func(c *change) error {
		if seed := c.SeedOf(by.UserID); seed != 0 {
			return JoinedError(seed)
		}
		if c.Seed = c.SeedAwaiting(by.DisplayName); c.Seed != 0 {
			c.Entrants[c.Seed-1].UserID, listed = by.UserID, true
			return nil
		}
		if len(c.Entrants) == bracket.MaxEntrants {
			return ErrFull
		}
		c.Entrants = append(c.Entrants, Entrant{Name: c.nameFor(by), UserID: by.UserID, addedBy: by.UserID})
		c.Seed = len(c.Entrants)
		return nil
	})
	return out, listed, err
}

// nameFor is a member's display name, with their username too if another entrant has that.
func (t Tournament) nameFor(member Actor) string {
	shown, err := names.CleanFull(names.Line(member.DisplayName))
	if err != nil {
		shown = ""
	}
	for _, name := range []string{cmp.Or(shown, member.Username), shown + " (" + member.Username + ")"} {
		if clean, err := names.CleanFull(name); err == nil && t.SeedNamed(clean) == 0 {
			return clean
		}
	}
	return t.namer("Entrant")(len(t.Entrants) + 1)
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
		seeds[names.Key(e.Name)] = i + 1
	}
	return seeds
}

// Leave takes a member out, and returns the name that they had. A place that an organiser entered
// is only given back, with its seed in Seed, since anyone can take one by changing their display name.
func (s *Store) Leave(ctx context.Context, by Actor, id string) (out Outcome, name string, err error) {
	out, err = s.editEntries(ctx, by, id, func(c *change) error {
		seed := c.SeedOf(by.UserID)
		if seed == 0 {
			return ErrNotEntered
		}
		name = c.Entrant(seed).Name
		if c.Entrant(seed).isListed() {
			c.Entrants[seed-1].UserID, c.Seed = "", seed
		} else {
			c.Entrants = slices.Delete(c.Entrants, seed-1, seed)
		}
		return nil
	})
	return out, name, err
}

// AddNames enters all of them, or none. It fails with a *plaintext.Error for a name that is in already, or one too many.
func (s *Store) AddNames(ctx context.Context, by Actor, id string, entries []roster.Entry) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.organise("add names", "added "+words.Count(len(entries), "name", "names")); err != nil {
			return err
		}
		return c.enter(by, entries)
	})
}

func (t *Tournament) enter(by Actor, entries []roster.Entry) error {
	seeds, all := t.seedsByKey(), slices.Clone(t.Entrants)
	for _, entry := range entries {
		if seed := seeds[names.Key(entry.Name)]; seed != 0 {
			return &plaintext.Error{Line: entry.Line, Reason: fmt.Sprintf("“%s” is entered already, as seed %d", entry.Name, seed)}
		}
		if len(all) == bracket.MaxEntrants {
			return &plaintext.Error{Line: entry.Line, Reason: "that makes more than " + words.Commas(bracket.MaxEntrants) + " entrants, which is the limit"}
		}
		all = append(all, Entrant{Name: entry.Name, addedBy: by.UserID})
	}
	t.Entrants = all
	return nil
}

// Shuffle draws the seeds at random.
func (s *Store) Shuffle(ctx context.Context, by Actor, id string, random *rand.Rand) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.organise("shuffle", "shuffled the seeds"); err != nil {
			return err
		}
		if len(c.Entrants) < bracket.MinEntrants {
			return bracket.ErrEntrants
		}
		random.Shuffle(len(c.Entrants), func(i, j int) { c.Entrants[i], c.Entrants[j] = c.Entrants[j], c.Entrants[i] })
		return nil
	})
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
