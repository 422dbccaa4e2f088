package labcheck

import (
	"slices"

	"recess/games/bracket"
)

// largestRound picks the first round from a list of every round, which may be in either order and may have
// the champion. It returns any other list whole.
func largestRound(seeds []int) []int {
	size := len(seeds)/2 + 1 // size + size/2 + … + 2 is 2×size − 2
	if size < 4 || !bracket.Valid(size) || slices.Max(seeds) > size {
		return seeds
	}
	others := len(seeds) - size
	rounds := smallerRounds(size, others%2 == 1)
	if areOtherRounds(seeds[size:], seeds[:size], rounds) {
		return seeds[:size]
	}
	slices.Reverse(rounds)
	if areOtherRounds(seeds[:others], seeds[others:], rounds) {
		return seeds[others:]
	}
	return seeds
}

// smallerRounds lists the rounds that follow the first if every favourite wins.
func smallerRounds(size int, withChampion bool) (rounds [][]int) {
	left, _ := bracket.Order(size) // the caller has checked the size
	for len(left) > 2 || withChampion && len(left) > 1 {
		left = bracket.Favourites(left)
		rounds = append(rounds, left)
	}
	return rounds
}

// areOtherRounds reports whether the seeds beside the largest round can be left unchecked.
// Beside a right round they must be right too, or a half-filled array would pass as correct.
func areOtherRounds(others, largest []int, wanted [][]int) bool {
	if Diagnose(largest).Cause == Correct {
		return slices.Equal(others, slices.Concat(wanted...))
	}
	return slices.Max(others) <= len(largest)/2
}
