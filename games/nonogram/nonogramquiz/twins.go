package nonogramquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"recess/games/nonogram"
	"recess/internal/quiz"
)

// swap flips the four corners of a rectangle whose corners alternate in colour. Every line keeps its number of
// black cells, so this is the likeliest way to a second picture with the same clues.
type swap struct {
	corners            nonogram.Cells
	before, after      picture
	oldClues, newClues nonogram.Clues
}

// swapsIn lists every swap that a picture allows.
func swapsIn(p picture) (swaps []swap) {
	grid := p.grid()
	clues := grid.Clues()
	for a := range grid.Cells() {
		for d := range grid.Cells() {
			if d.X <= a.X || d.Y <= a.Y {
				continue
			}
			b, c := nonogram.Cell{X: d.X, Y: a.Y}, nonogram.Cell{X: a.X, Y: d.Y}
			if grid.Has(a) == grid.Has(d) && grid.Has(b) == grid.Has(c) && grid.Has(a) != grid.Has(b) {
				after := p.flipped(a, b, c, d)
				swaps = append(swaps, swap{nonogram.Cells{a, b, c, d}, p, after, clues, after.grid().Clues()})
			}
		}
	}
	return swaps
}

// keeps reports whether the swap leaves the clues of all the rows, or of all the columns, as they were.
func (s swap) keeps(axis nonogram.Axis) bool {
	return slices.EqualFunc(s.oldClues[axis], s.newClues[axis], slices.Equal)
}

func (s swap) keepsAllClues() bool { return s.keeps(nonogram.Row) && s.keeps(nonogram.Column) }

// firstChange describes the first line whose clue the swap changes.
func (s swap) firstChange() string {
	for line, clue := range s.newClues.All() {
		if old := s.oldClues.Of(line); !slices.Equal(clue, old) {
			return fmt.Sprintf("%v has the clue `%v` there, not `%v`.", line, clue, old)
		}
	}
	return ""
}

// twinText explains a swap that keeps every clue.
func (s swap) twinText() string {
	return fmt.Sprintf("Flip %v, %v, %v and %v, and every row and column keeps its clue. ",
		s.corners[0], s.corners[1], s.corners[2], s.corners[3]) +
		"So the clues have a second solution, and a player could only guess between the two."
}

// whichGridHasTheSameClues asks for the proof that a grid makes a bad puzzle.
func whichGridHasTheSameClues(rng *rand.Rand) quiz.Draft {
	for {
		p := randomPicture(rng, nonogram.Size{Width: 4, Height: 4}, quiz.Between(rng, 7, 8))
		var twins, others []swap
		for _, s := range swapsIn(p) {
			if s.keepsAllClues() {
				twins = append(twins, s)
			} else {
				others = append(others, s)
			}
		}
		if len(twins) > 0 && len(others) >= quiz.MaxOptions-1 {
			return sameCluesDraft(quiz.Pick(rng, twins...), others)
		}
	}
}

func sameCluesDraft(twin swap, others []swap) quiz.Draft {
	option := func(s swap) string { return strings.Join(s.after.drawing(), "\n") }
	draft := quiz.Draft{
		Prompt: quiz.Prompt{
			Given:          gridRule + "A generator must throw this grid away, because another has its clues.",
			Listing:        twin.before.labelledDrawing(),
			Ask:            "Which grid has the same clues in every row and column?",
			OptionsAreCode: true,
		},
		Right:   option(twin),
		Working: quiz.Working{Text: twin.twinText(), Listing: twin.after.labelledDrawing()},
	}
	for _, s := range others {
		mistake, feedback := "Totals, not runs", "The totals of black cells all fit, but the runs must too. "
		switch {
		case s.keeps(nonogram.Row):
			mistake, feedback = "Columns not checked", "The rows all fit. "
		case s.keeps(nonogram.Column):
			mistake, feedback = "Rows not checked", "The columns all fit. "
		}
		draft.Wrongs = append(draft.Wrongs, quiz.Wrong(option(s), mistake, "%s%s", feedback, s.firstChange()))
	}
	return draft
}
