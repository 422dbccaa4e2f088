package bracketquiz

import (
	"math/rand/v2"
	"slices"

	"recess/internal/quiz"
)

// wrongNumber is a wrong option whose answer is a number.
type wrongNumber struct {
	value  int
	option quiz.Option
}

func slip(value int, mistake, feedback string, args ...any) wrongNumber {
	return wrongNumber{value, quiz.Wrong(value, mistake, feedback, args...)}
}

// spread picks up to three different wrong numbers. It first draws how many of them lie below the right one,
// because otherwise the right one would nearly always be in the middle.
func spread(rng *rand.Rand, right int, slips ...wrongNumber) []quiz.Option {
	var below, above []quiz.Option
	seen := map[int]bool{right: true}
	for _, s := range slips {
		switch {
		case seen[s.value]:
		case s.value < right:
			below = append(below, s.option)
		default:
			above = append(above, s.option)
		}
		seen[s.value] = true
	}
	wanted := min(quiz.MaxOptions-1, len(below)+len(above))
	fromBelow := quiz.Between(rng, max(0, wanted-len(above)), min(wanted, len(below)))
	return slices.Concat(quiz.Sample(rng, below, fromBelow), quiz.Sample(rng, above, wanted-fromBelow))
}
