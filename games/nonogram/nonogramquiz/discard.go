package nonogramquiz

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/nonogram"
	"recess/internal/quiz"
)

// The grid in the question is a square, and these are the generator's limits for its black cells.
const (
	discardSide = 5
	fewestBlack = discardSide * discardSide * nonogram.MinBlackPercent / 100
	mostBlack   = discardSide * discardSide * nonogram.MaxBlackPercent / 100
)

// The reasons to throw a grid away, as the options word them.
const (
	tooFewBlack  = "It has too few black cells"
	tooManyBlack = "It has too many black cells"
	solidLine    = "A line is all one colour"
	twoSolutions = "Another grid has its clues"
)

// whyThrownAway asks which of a generator's rules a grid breaks.
func whyThrownAway(rng *rand.Rand) quiz.Draft {
	reason := quiz.Pick(rng, tooFewBlack, tooManyBlack, solidLine, twoSolutions)
	p, working := pictureThatFails(rng, reason)
	black := p.grid().Count()
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: fmt.Sprintf(gridRule+"A generator keeps a grid only if it has %d to %d black cells, "+
				"no row or column is all one colour, and no other grid has the same clues.",
				fewestBlack, mostBlack),
			Listing: p.labelledDrawing(),
			Ask:     "Why must it throw this grid away?",
		},
		Right: reason,
		Wrongs: slices.DeleteFunc([]quiz.Option{
			quiz.Wrong(tooFewBlack, "Miscounted", "It has %d black cells, and %d is enough.", black, fewestBlack),
			quiz.Wrong(tooManyBlack, "Miscounted", "It has %d black cells, and %d is allowed.", black, mostBlack),
			quiz.Wrong(solidLine, "Line misread", "Every row and every column has both a `#` and a `.` in it."),
			quiz.Wrong(twoSolutions, "Simpler rule missed", "Its clues fit this grid alone. Check the other rules."),
		}, func(option quiz.Option) bool { return option.Text == reason }),
		Working: working,
	}
}

// pictureThatFails draws pictures until one fails for the given reason, and for no other.
func pictureThatFails(rng *rand.Rand, reason string) (picture, quiz.Working) {
	black := quiz.Between(rng, fewestBlack, mostBlack)
	switch reason {
	case tooFewBlack:
		black = fewestBlack - 1
	case tooManyBlack:
		black = mostBlack + quiz.Between(rng, 1, 2)
	}
	for {
		p := randomPicture(rng, nonogram.Size{Width: discardSide, Height: discardSide}, black)
		clues := p.grid().Clues()
		solid, hasSolid := firstSolidLine(clues)
		if hasSolid != (reason == solidLine) {
			continue
		}
		_, err := nonogram.Solve(clues, nil)
		switch {
		case reason == twoSolutions && errors.Is(err, nonogram.ErrNeedsSearch):
			if working, found := secondSolution(p); found {
				return p, working
			}
		case reason == twoSolutions || err != nil:
			continue // only a puzzle that line logic finishes is known to have one solution
		case reason == solidLine:
			return p, quiz.Working{Text: fmt.Sprintf("%v is all one colour: its clue is `%v`.", solid, clues.Of(solid))}
		default:
			return p, quiz.Working{Text: fmt.Sprintf("Row by row, it has %s = %d black cells, and not %d to %d.",
				quiz.Numbers(rowTotals(clues), " + "), black, fewestBlack, mostBlack)}
		}
	}
}

// firstSolidLine finds a row or a column that is all white or all black.
func firstSolidLine(clues nonogram.Clues) (nonogram.Line, bool) {
	for line, clue := range clues.All() {
		if clue.Black() == 0 || clue.Black() == clues.Size().Length(line.Axis) {
			return line, true
		}
	}
	return nonogram.Line{}, false
}

func rowTotals(clues nonogram.Clues) (totals []int) {
	for _, clue := range clues[nonogram.Row] {
		totals = append(totals, clue.Black())
	}
	return totals
}

// secondSolution shows another picture with the same clues. It reports false if no single swap gives one.
func secondSolution(p picture) (quiz.Working, bool) {
	for _, s := range swapsIn(p) {
		if s.keepsAllClues() {
			return quiz.Working{Text: s.twinText(), Listing: s.after.labelledDrawing()}, true
		}
	}
	return quiz.Working{}, false
}
