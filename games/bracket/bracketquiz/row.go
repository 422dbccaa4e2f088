package bracketquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/internal/quiz"
)

// nextRow asks what one match turns into when its bracket is doubled.
func nextRow(sizeOf chooser) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		half := sizeOf(rng)
		size := 2 * half
		// A low seed keeps the sums easy. Seed 1 is left out because its match is Explain's example.
		top := slices.Index(order(half), quiz.Between(rng, 2, min(half, 32))) / 2 * 2
		old, doubled := order(half)[top:top+2], order(size)[2*top:2*top+4]
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: "To double a bracket, replace each seed with a match, keeping their order. " +
					"The seed gets the opponent that makes the pair add up to the new size plus 1. " +
					"In each match, the odd number goes first.",
				Ask: fmt.Sprintf("The bracket of %d has the match %d v %d. What replaces it in the bracket of %d?",
					half, old[0], old[1], size),
			},
			Right:  twoMatches(doubled),
			Wrongs: wrongRows(old, size),
			Working: quiz.Working{Text: fmt.Sprintf(
				"Each pair adds up to %d + 1 = %d. So seed %d gets %d, and seed %d gets %d. "+
					"With the odd numbers first, that is %s.",
				size, size+1, old[0], size+1-old[0], old[1], size+1-old[1], twoMatches(doubled))},
		}
	}
	return quiz.Form{Topic: quiz.Recursion, Name: "next row", Draft: draft}
}

// wrongRows doubles a match again, with a slip each time.
func wrongRows(old []int, size int) []quiz.Option {
	double := func(opponentOf func(seed int) int, goesFirst func(seed int) bool) string {
		var seeds []int
		for _, seed := range old {
			if goesFirst(seed) {
				seeds = append(seeds, seed, opponentOf(seed))
			} else {
				seeds = append(seeds, opponentOf(seed), seed)
			}
		}
		return twoMatches(seeds)
	}
	addingUpTo := func(sum int) func(int) int { return func(seed int) int { return sum - seed } }
	isOdd := func(seed int) bool { return seed%2 == 1 }
	return []quiz.Option{
		quiz.Wrong(double(addingUpTo(size), isOdd), "Off by one",
			"These pairs add up to %d, the new size, with the plus 1 forgotten.", size),
		quiz.Wrong(double(addingUpTo(size/2+1), isOdd), "The old size used",
			"These pairs add up to %d, which is the old size plus 1.", size/2+1),
		quiz.Wrong(double(addingUpTo(size+1), func(int) bool { return true }), "The old seed always first",
			"The opponents are right, but %d is even, so it goes second.", old[1]),
		quiz.Wrong(double(func(seed int) int { return seed + size/2 }, isOdd), "The old size added on",
			"Adding %d to each seed gives pairs that do not add up to %d.", size/2, size+1),
	}
}

func twoMatches(seeds []int) string {
	return fmt.Sprintf("%d v %d, then %d v %d", seeds[0], seeds[1], seeds[2], seeds[3])
}
