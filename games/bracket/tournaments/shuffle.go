package tournaments

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"recess/games/bracket"
)

// Draw is a shuffle, in numbers that fit in a button. They are all that it takes to put the old order back.
type Draw struct {
	// Seed is that of the random order, and Entrants how many were shuffled.
	Seed, Entrants int
	// Check is of their names in the new order.
	Check int
}

// order has, for each new position, the old one.
func (d Draw) order() []int { return rand.New(rand.NewPCG(uint64(d.Seed), 0)).Perm(d.Entrants) }

func checkOf(entrants []Entrant) int {
	var listed []byte
	for _, e := range entrants {
		listed = fmt.Appendln(listed, e.Name)
	}
	return int(crc32.ChecksumIEEE(listed) >> 1)
}

// Shuffle puts the entrants in the random order that a seed gives.
func (s *Store) Shuffle(ctx context.Context, by Actor, id string, seed int) (out Outcome, draw Draw, err error) {
	out, err = s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.organise("shuffle", "shuffled the seeds"); err != nil {
			return err
		}
		if len(c.Entrants) < bracket.MinEntrants {
			return bracket.ErrEntrants
		}
		draw = Draw{Seed: seed, Entrants: len(c.Entrants)}
		before := slices.Clone(c.Entrants)
		for now, was := range draw.order() {
			c.Entrants[now] = before[was]
		}
		draw.Check = checkOf(c.Entrants)
		return nil
	})
	return out, draw, err
}

// Unshuffle puts back the order from before a draw, and leaves anyone who has entered since at the end.
// It fails with ErrStale if those who were shuffled are no longer in the order that it gave them.
func (s *Store) Unshuffle(ctx context.Context, by Actor, id string, draw Draw) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.organise("shuffle", "undid a shuffle"); err != nil {
			return err
		}
		if draw.Entrants > len(c.Entrants) || checkOf(c.Entrants[:draw.Entrants]) != draw.Check {
			return ErrStale
		}
		shuffled := slices.Clone(c.Entrants)
		for now, was := range draw.order() {
			c.Entrants[was] = shuffled[now]
		}
		return nil
	})
}
