package nonogramquiz

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"recess/internal/quiz"
)

// whichLineIsWrong asks for the one faulty line of a win check.
func whichLineIsWrong(rng *rand.Rand) quiz.Draft {
	size := randomOblong(rng, 3, 4, 5)
	f := quiz.Pick(rng, quiz.Pick(rng, faultsByLine(size)...)...)
	lines, sound := f.check.lines(), soundCheck(size).lines()
	wrong := f.wrongLine(size)
	mend := "It should be `" + strings.TrimSpace(sound[wrong].text) + "`."
	if f.check.returnsEarly {
		mend = "Delete it: a win is certain only when both loops have ended."
	}

	draft := quiz.Draft{
		Prompt:  quiz.Prompt{Given: winCheckRule(size), Ask: "Which one line must be changed or deleted?"},
		Right:   fmt.Sprint("Line ", wrong+1),
		Working: quiz.Working{Text: fmt.Sprintf("Line %d %s. %s", wrong+1, f.effect, mend)},
	}
	for i, line := range lines {
		draft.Listing = append(draft.Listing, fmt.Sprintf("%2d %s", i+1, line.text))
		if i != wrong && line.mistake != "" {
			draft.Wrongs = append(draft.Wrongs,
				quiz.Wrong(fmt.Sprint("Line ", i+1), line.mistake, "Line %d is right: %s.", i+1, line.defence))
		}
	}
	return draft
}
