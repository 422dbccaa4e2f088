package tournaments

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"recess/games/bracket"
)

// Draw describes a shuffle, in numbers that fit in a button. They are enough to put the old order back.
type Draw struct {
	// Seed is the seed of the random order, and Entrants is how many entrants were shuffled.
	Seed, Entrants int
	// Checksum is a checksum of the entrants' names in the new order.
	Checksum int
}

// order returns the old position of the entrant at each new position.
func (d Draw) order() []int { return rand.New(rand.NewPCG(uint64(d.Seed), 0)).Perm(d.Entrants) }

func checksumOf(entrants []Entrant) int {
	var text []byte
	for _, e := range entrants {
		text = fmt.Appendln(text, e.Name)
	}
	return int(crc32.ChecksumIEEE(text) >> 1)
}

// Shuffle puts the entrants in the random order that a seed gives.
func (s *Store) Shuffle(ctx context.Context, by Actor, id string, seed int) (out Outcome, draw Draw, err error) {
	out, err = s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.requireOrganiser("shuffle", "shuffled the seeds"); err != nil {
			return err
		}
		if len(c.Entrants) < bracket.MinEntrants {
			return bracket.ErrEntrants
		}
		draw = Draw{Seed: seed, Entrants: len(c.Entrants)}
		before := slices.Clone(c.Entrants)
		for newIndex, oldIndex := range draw.order() {
			c.Entrants[newIndex] = before[oldIndex]
		}
		draw.Checksum = checksumOf(c.Entrants)
		return nil
	})
	return out, draw, err
}

// Unshuffle puts back the order from before a draw, and leaves anyone who has entered since at the end.
// It fails with ErrStale if the shuffled entrants are no longer in the order that the draw gave them.
func (s *Store) Unshuffle(ctx context.Context, by Actor, id string, draw Draw) (Outcome, error) {
	return s.editEntries(ctx, by, id, func(c *change) error {
		if err := c.requireOrganiser("shuffle", "undid a shuffle"); err != nil {
			return err
		}
		if draw.Entrants > len(c.Entrants) || checksumOf(c.Entrants[:draw.Entrants]) != draw.Checksum {
			return ErrStale
		}
		shuffled := slices.Clone(c.Entrants)
		for newIndex, oldIndex := range draw.order() {
			c.Entrants[oldIndex] = shuffled[newIndex]
		}
		return nil
	})
}
