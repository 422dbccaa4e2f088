package labcheck

import (
	"slices"

	"recess/games/bracket"
)

// Cause is the likely reason why some seeds are not a bracket.
type Cause int

// The causes. Diagnose gives the first that fits.
const (
	Correct      Cause = iota
	StopsEarly         // the seeds are the start of a larger bracket
	WrongCount         // their count is no power of two
	FromZero           // they run from 0 to one below the size
	WrongSeeds         // a seed is missing, and another is repeated or out of range
	Sorted             // they are merely in ascending or descending order
	WrongPairs         // some pair does not add up to the size plus 1
	SidesSwapped       // the pairs are right and so is every later round, but some sides are the other way round
	PairOrder          // the pairs are right, but in an order that lets strong seeds meet too soon
)

// Diagnosis compares some seeds with the bracket that they were probably meant to be.
type Diagnosis struct {
	Cause Cause
	Seeds []int
	// Want is the bracket of the seeds' count, or the likeliest bracket if there is none for that count.
	Want []int
	// Place is the first place, counted from 1, where Seeds and Want differ or one of them has ended.
	// It is 0 if the seeds are correct.
	Place int
	// Missing are the seeds of Want that never appear, Repeated appear twice or more, and Strays are not in Want.
	// Each list is in ascending order.
	Missing, Repeated, Strays []int
}

// Diagnose checks from 1 to bracket.MaxSize seeds.
func Diagnose(seeds []int) Diagnosis {
	want := likeliestBracket(seeds)
	d := Diagnosis{Seeds: seeds, Want: want, Place: firstDifference(seeds, want)}
	d.Missing = missingFrom(seeds, len(want))
	sorted := slices.Sorted(slices.Values(seeds))
	for i, seed := range sorted {
		switch {
		case seed < 1 || seed > len(want):
			d.Strays = append(d.Strays, seed)
		case i > 0 && sorted[i-1] == seed:
			d.Repeated = append(d.Repeated, seed)
		}
	}
	d.Strays, d.Repeated = slices.Compact(d.Strays), slices.Compact(d.Repeated)
	d.Cause = d.likelyCause()
	return d
}

func likeliestBracket(seeds []int) []int {
	// A bracket starts with 1 against its size.
	if len(seeds) >= 2 && bracket.Valid(seeds[1]) {
		larger, _ := bracket.Order(seeds[1])
		if firstDifference(seeds, larger) > len(seeds) {
			return larger
		}
	}
	size := bracket.SizeFor(len(seeds))
	if half := size / 2; half >= bracket.MinSize && len(seeds)-half < size-len(seeds) {
		size = half
	}
	want, _ := bracket.Order(size) // the size is a power of two, within the limits
	return want
}

func firstDifference(seeds, want []int) (place int) {
	if slices.Equal(seeds, want) {
		return 0
	}
	same := 0
	for same < min(len(seeds), len(want)) && seeds[same] == want[same] {
		same++
	}
	return same + 1
}

func missingFrom(seeds []int, size int) (missing []int) {
	isPresent := map[int]bool{}
	for _, seed := range seeds {
		isPresent[seed] = true
	}
	for seed := 1; seed <= size; seed++ {
		if !isPresent[seed] {
			missing = append(missing, seed)
		}
	}
	return missing
}

func (d Diagnosis) likelyCause() Cause {
	size := len(d.Want)
	isDescending := slices.IsSortedFunc(d.Seeds, func(a, b int) int { return b - a })
	switch {
	case d.Place == 0:
		return Correct
	case d.Place > len(d.Seeds) && len(d.Seeds) >= bracket.MinSize:
		return StopsEarly
	case len(d.Seeds) != size:
		return WrongCount
	case slices.Equal(d.Strays, []int{0}) && slices.Equal(d.Missing, []int{size}):
		return d.zeroCause()
	case len(d.Missing) > 0:
		return WrongSeeds
	case size > bracket.MinSize && (slices.IsSorted(d.Seeds) || isDescending):
		return Sorted
	}
	switch round, _ := d.FirstWrongMatch(); round {
	case 0:
		return SidesSwapped
	case 1:
		return WrongPairs
	}
	return PairOrder
}

// zeroCause tells a program that counts from 0 from one that prints a 0 in place of its last seed,
// as size mod size does.
func (d Diagnosis) zeroCause() Cause {
	mended := slices.Clone(d.Seeds)
	mended[slices.Index(mended, 0)] = len(d.Want)
	if slices.Equal(mended, d.Want) {
		return WrongSeeds
	}
	return FromZero
}

// FirstWrongMatch plays the seeds with every favourite winning, and finds the first match whose two seeds
// do not add up to the players left plus 1. The round is 0 if there is none. The count of seeds must be valid.
func (d Diagnosis) FirstWrongMatch() (round int, match [2]int) {
	for left := d.Seeds; len(left) > 1; left = bracket.Favourites(left) {
		round++
		for pair := range slices.Chunk(left, 2) {
			if pair[0]+pair[1] != len(left)+1 {
				return round, [2]int(pair)
			}
		}
	}
	return 0, match
}

// IsRightFromOne reports whether adding 1 to every seed gives the bracket.
func (d Diagnosis) IsRightFromOne() bool {
	return slices.EqualFunc(d.Seeds, d.Want, func(seed, want int) bool { return seed+1 == want })
}
