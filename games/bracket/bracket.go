// Package bracket seeds a knockout, so that the best players meet as late as they can, and runs a
// [Tournament] in any [Format].
//
// Every format has the same [Match], and the same ways to report, withdraw and undo. What differs is
// behind the interface rules, with a file for each format.
//
// The state of a tournament is its [Record], which is mostly the steps that were reported. [Start] replays
// them, and byes and wins by forfeit follow from that. To undo a step, [Tournament.Without]
// replays all the others. Steps that depended on it are no longer possible, and drop out.
package bracket

import (
	"fmt"
	"math/bits"
)

// The smallest and the largest bracket.
const (
	MinSize = 2
	MaxSize = 1 << 16
)

// Valid reports whether size is a power of two from MinSize to MaxSize.
func Valid(size int) bool {
	return size >= MinSize && size <= MaxSize && bits.OnesCount(uint(size)) == 1
}

// Nearest gives the two valid sizes on either side of n, or the two at the
// nearer end when n is out of range.
func Nearest(n float64) (lower, upper int) {
	lower = MinSize
	for lower*2 < MaxSize && float64(lower*2) < n {
		lower *= 2
	}
	return lower, lower * 2
}

// Order lists the seeds from the top of the bracket to the bottom. The first two
// play each other, then the next two, and so on. It fails unless size is Valid.
func Order(size int) ([]int, error) {
	if !Valid(size) {
		return nil, fmt.Errorf("%d is not a power of two from %d to %d", size, MinSize, MaxSize)
	}
	return order(size), nil
}

// order builds a bracket from the one
// of half its size. Each seed there
// gets the opponent that makes the pair
// add up to size + 1. Odd goes first.
func order(size int) []int {
	if size == 2 {
		return []int{1, 2} // base case
	}
	half := order(size / 2) // recursion

	seeds := make([]int, 0, size)
	for _, seed := range half {
		opponent := size + 1 - seed
		if seed%2 == 1 {
			seeds = append(seeds, seed, opponent)
		} else {
			seeds = append(seeds, opponent, seed)
		}
	}
	return seeds
}

// Favourites plays one round in which the better seed of each pair wins.
func Favourites(seeds []int) []int {
	winners := make([]int, len(seeds)/2)
	for i := range winners {
		winners[i] = min(seeds[2*i], seeds[2*i+1])
	}
	return winners
}

// Rounds is how many rounds a bracket of a valid size takes.
func Rounds(size int) int { return bits.Len(uint(size)) - 1 }
