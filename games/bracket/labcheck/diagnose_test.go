package labcheck_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/games/bracket"
	"recess/games/bracket/labcheck"
	"recess/internal/proptest"
)

// order returns nil if there is no bracket of the size.
func order(size int) []int {
	seeds, _ := bracket.Order(size)
	return seeds
}

func TestEachSlipIsNamedWithItsFirstPlace(t *testing.T) {
	// Each slip changes a bracket at or near an index.
	type slip func(seeds []int, at int) []int
	swapBlocks := func(seeds []int, first, length int) []int {
		middle, end := first+length, first+2*length
		return slices.Concat(seeds[:first], seeds[middle:end], seeds[first:middle], seeds[end:])
	}
	for cause, slips := range map[labcheck.Cause][]slip{
		labcheck.StopsEarly: {func(s []int, at int) []int { return s[:max(at, 2)] }},
		labcheck.WrongCount: {
			func(s []int, at int) []int { return slices.Insert(s, at, s[at]) },
			func(s []int, at int) []int { return slices.Delete(s, at/2, at/2+1) },
		},
		labcheck.FromZero: {func(s []int, _ int) []int {
			for i := range s {
				s[i]--
			}
			return s
		}},
		labcheck.WrongSeeds: {
			func(s []int, at int) []int { return slices.Replace(s, at, at+1, s[at^1]) },
			func(s []int, at int) []int { return slices.Replace(s, at, at+1, 0) },
			func(s []int, at int) []int { return slices.Replace(s, at, at+1, len(s)+1) },
		},
		labcheck.Sorted:     {func(s []int, _ int) []int { return slices.Sorted(slices.Values(s)) }},
		labcheck.WrongPairs: {func(s []int, at int) []int { return swapBlocks(s, at/4*4+1, 1) }},
		labcheck.SidesSwapped: {
			func(s []int, at int) []int { return swapBlocks(s, at/2*2, 1) },
			func(s []int, at int) []int { return swapBlocks(s, at/8*8, 4) },
		},
		labcheck.PairOrder: {func(s []int, at int) []int { return swapBlocks(s, at/8*8+2, 2) }},
	} {
		proptest.Check(t, func(t *rapid.T) {
			size := 1 << rapid.IntRange(3, 9).Draw(t, "rounds")
			right := order(size)
			makeSlip := rapid.SampledFrom(slips).Draw(t, "slip")
			seeds := makeSlip(order(size), rapid.IntRange(0, size-1).Draw(t, "at"))

			d := labcheck.Diagnose(seeds)
			if d.Cause != cause || !slices.Equal(d.Want, right) {
				t.Fatalf("want cause %d, got %+v", cause, d)
			}
			same := d.Place - 1
			differsThere := same == len(seeds) || same == size || seeds[same] != right[same]
			if !slices.Equal(seeds[:same], right[:same]) || !differsThere {
				t.Fatalf("place %d is not the first wrong one in %v", d.Place, seeds)
			}
		})
	}
}

func TestOnlyTheBracketIsCorrectAndTheListsAreTrue(t *testing.T) {
	for size := bracket.MinSize; size <= 1024; size *= 2 {
		if d := labcheck.Diagnose(order(size)); d.Cause != labcheck.Correct {
			t.Errorf("size %d has cause %d", size, d.Cause)
		}
	}
	proptest.Check(t, func(t *rapid.T) {
		seeds := rapid.SliceOfN(rapid.IntRange(-1, 9), 1, 10).Draw(t, "seeds")
		d := labcheck.Diagnose(seeds)
		if (d.Cause == labcheck.Correct) != slices.Equal(seeds, order(len(seeds))) {
			t.Fatalf("got %+v", d)
		}
		for seed := -1; seed <= 9; seed++ {
			count := len(slices.DeleteFunc(slices.Clone(seeds), func(s int) bool { return s != seed }))
			isWanted := slices.Contains(d.Want, seed)
			if slices.Contains(d.Missing, seed) != (isWanted && count == 0) ||
				slices.Contains(d.Repeated, seed) != (isWanted && count > 1) ||
				slices.Contains(d.Strays, seed) != (!isWanted && count > 0) {
				t.Fatalf("seed %d is misplaced in %+v", seed, d)
			}
		}
	})
}
