package nonogramquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/nonogram"
	"recess/internal/quiz"
)

// whichGridExposes asks for the test that shows a win check's fault. The check is one that overlooks some cells.
func whichGridExposes(rng *rand.Rand) quiz.Draft {
	size := randomOblong(rng, 3, 4)
	goal := randomPicture(rng, size, size.Area()/2)
	faults := slices.DeleteFunc(slices.Concat(faultsByLine(size)...), func(f fault) bool {
		return !f.check.onlyOverlooks(size)
	})
	f := quiz.Pick(rng, faults...)

	var missed, caught []nonogram.Cell
	for c := range size.Cells() {
		if f.check.accepts(goal.flipped(c), goal) {
			missed = append(missed, c)
		} else {
			caught = append(caught, c)
		}
	}
	right := quiz.Pick(rng, missed...)
	option := func(mine picture) string { return strings.Join(mine.literal("MINE"), "\n") }
	wrongs := []quiz.Option{quiz.Wrong(option(goal), "Only a win tested",
		"That grid matches `GOAL`, so true is the right answer. This bug shows only on a grid that should lose.")}
	for _, c := range quiz.Sample(rng, caught, quiz.MaxOptions-1) {
		wrongs = append(wrongs, quiz.Wrong(option(goal.flipped(c)), "A test that misses the bug",
			"That grid differs at `[%d][%d]`. The code notices that, and rightly returns false.", c.Y, c.X))
	}

	listing := goal.literal("GOAL")
	for _, line := range f.check.lines() {
		listing = append(listing, line.text)
	}
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: winCheckRule(size), Listing: listing, OptionsAreCode: true,
			Ask: "This code has a bug. For which grid does it return the wrong answer?",
		},
		Right:  option(goal.flipped(right)),
		Wrongs: wrongs,
		Working: quiz.Working{Text: fmt.Sprintf("`%s` %s. The grid that differs from `GOAL` only at `[%d][%d]` "+
			"should lose, but `won` returns true.",
			strings.TrimSpace(f.check.lines()[f.wrongLine(size)].text), f.effect, right.Y, right.X)},
	}
}

// onlyOverlooks reports whether a faulty check still accepts the goal, and still rejects some other grids.
func (w winCheck) onlyOverlooks(size nonogram.Size) bool {
	staysInside := w.rows.last < size.Height && w.columns.last < size.Width
	readsRightCells := w.mineIndex == w.goalIndex
	return staysInside && readsRightCells && w.comparison != "=" && !w.onDifference && w.atEnd
}

// accepts runs a check that only overlooks, and reports whether it returns true.
func (w winCheck) accepts(mine, goal picture) bool {
	for r := w.rows.first; r <= w.rows.last; r++ {
		for c := w.columns.first; c <= w.columns.last; c++ {
			a, b := mine[r][c], goal[r][c]
			if a > b && w.comparison != "<" || a < b && w.comparison != ">" {
				return false
			}
		}
		if w.returnsEarly {
			return true
		}
	}
	return true
}
