package bracketweb

import (
	"slices"

	"recess/games/bracket"
)

const (
	// maxWhole is the largest bracket that is drawn whole.
	maxWhole = 64
	// partSize is how many places of a larger bracket are drawn. They fit a phone, with five digits to a seed.
	partSize = 16
)

// tree is a bracket, with each of the doublings that build it.
type tree struct {
	Path string
	Size int
	// Followed is the seed that the visitor asked for, or 0.
	Followed int
	Steps    []step
}

// IsLarge reports whether the bracket is drawn a part at a time.
func (t tree) IsLarge() bool { return t.Size > maxWhole }

// step is the tree after one doubling.
type step struct {
	Size int
	// Columns has the smaller brackets that lead to this bracket, and then this bracket.
	Columns []column
	// Example is the match whose sum is worked out in words.
	Example match
	// Part is nil if the whole tree is drawn.
	Part *part
}

// Sum is what each pair of seeds adds up to.
func (s step) Sum() int { return s.Size + 1 }

// Matches are the drawn matches of the first round.
func (s step) Matches() []match { return s.Columns[len(s.Columns)-1].Matches }

// part says which places are drawn, counted from 1.
type part struct {
	First, Last int
	// Above and Below are seeds in the parts on either side, or 0 at an end of the bracket.
	Above, Below int
}

// column is the drawn matches of the bracket of one size.
type column struct {
	Size    int
	Matches []match
}

// match is a seed from the bracket of half the size, and the opponent that it gained. They are in the bracket's order.
type match [2]place

// Old is the seed that was there before the doubling.
func (m match) Old() int { return min(m[0].Seed, m[1].Seed) }

// New is the opponent that the doubling added.
func (m match) New() int { return max(m[0].Seed, m[1].Seed) }

type place struct {
	Seed  int
	IsNew bool
	// IsFollowed is true of each place that the followed seed would take by winning.
	IsFollowed bool
}

// stepsTo returns a step for each bracket from the base case to the one with these seeds.
func stepsTo(seeds []int, followed int) []step {
	var rounds []round
	at := max(slices.Index(seeds, followed), 0)
	for ; len(seeds) >= bracket.MinSize; seeds, at = bracket.Favourites(seeds), at/2 {
		rounds = append(rounds, round{seeds: seeds, at: at, isMarked: followed > 0})
	}
	slices.Reverse(rounds)

	steps := make([]step, len(rounds))
	for i := range steps {
		steps[i] = stepOf(rounds[:i+1])
	}
	return steps
}

// round is the bracket of one size, and the place in it around which a part is drawn.
type round struct {
	seeds    []int
	at       int
	isMarked bool
}

// stepOf draws the last of some rounds, behind as many of the smaller ones as lead to its drawn places.
func stepOf(rounds []round) step {
	last := rounds[len(rounds)-1]
	s := step{Size: len(last.seeds), Example: last.matchAt(last.at / 2 * 2)}
	first, count := 0, s.Size
	if s.Size > maxWhole {
		first, count = last.at/partSize*partSize, partSize
		s.Part = &part{First: first + 1, Last: first + count}
		s.Part.Above, s.Part.Below = last.bestIn(first-count), last.bestIn(first+count)
	}
	for _, r := range rounds[len(rounds)-bracket.Rounds(count):] {
		shrink := s.Size / len(r.seeds)
		c := column{Size: len(r.seeds)}
		for i := first / shrink; i < (first+count)/shrink; i += 2 {
			c.Matches = append(c.Matches, r.matchAt(i))
		}
		s.Columns = append(s.Columns, c)
	}
	return s
}

func (r round) matchAt(first int) (m match) {
	for side := range m {
		seed := r.seeds[first+side]
		m[side] = place{Seed: seed, IsNew: seed > len(r.seeds)/2, IsFollowed: r.isMarked && first+side == r.at}
	}
	return m
}

// bestIn returns the strongest seed of the part that starts at a place, or 0 if there is no such part.
func (r round) bestIn(first int) int {
	if first < 0 || first >= len(r.seeds) {
		return 0
	}
	return slices.Min(r.seeds[first : first+partSize])
}
