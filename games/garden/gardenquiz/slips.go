package gardenquiz

import (
	"math/rand/v2"

	"recess/internal/quiz"
)

// slip is a mistake, as a change to the rules by which a question is worked out.
type slip[Rules any] struct {
	name, feedback string
	change         func(*Rules)
}

// wrongAnswers works a question out again with each slip, until two have given new answers. It then makes both
// slips at once, so that the right option is not the one that is most like the others.
func wrongAnswers[Rules any](
	rng *rand.Rand, right Rules, slips []slip[Rules], answer func(Rules) string,
) (wrongs []quiz.Option) {
	taken := map[string]bool{answer(right): true}
	offer := func(rules Rules, mistake, feedback string) (isNew bool) {
		text := answer(rules)
		if taken[text] {
			return false
		}
		taken[text] = true
		wrongs = append(wrongs, quiz.Option{Text: text, Mistake: mistake, Feedback: feedback})
		return true
	}

	both := right
	for _, s := range quiz.Sample(rng, slips, len(slips)) {
		slipped := right
		s.change(&slipped)
		if !offer(slipped, s.name, s.feedback) {
			continue
		}
		s.change(&both)
		if len(wrongs) == 2 {
			offer(both, "Two mistakes at once", wrongs[0].Feedback+" "+wrongs[1].Feedback)
		}
		if len(wrongs) == quiz.MaxOptions-1 {
			break
		}
	}
	return wrongs
}
