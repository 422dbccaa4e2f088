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
				Given: "A knockout's bracket pairs off its players, whose numbers are called seeds. " +
					"To double it, replace each seed in turn with a match against the seed that makes the pair " +
					"add up to the new size plus 1. In each match, the odd number goes first.",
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

// wrongRows doubles a match again, with a slip each time. Neither the sums nor the order alone rule out all three.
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
	always := func(int) bool { return true }
	return []quiz.Option{
		quiz.Wrong(double(addingUpTo(size), always), "Off by one",
			"These pairs add up to %d, the new size, with the plus 1 forgotten.", size),
		quiz.Wrong(double(addingUpTo(size-1), isOdd), "Counting from 0",
			"These pairs add up to %d, as they would if seeds started at 0. They must add up to %d.", size-1, size+1),
		quiz.Wrong(double(addingUpTo(size+1), always), "The old seed always first",
			"The opponents are right, but %d is even, so it goes second.", old[1]),
	}
}

func twoMatches(seeds []int) string {
	return fmt.Sprintf("%d v %d, then %d v %d", seeds[0], seeds[1], seeds[2], seeds[3])
}
