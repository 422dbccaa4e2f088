package nonogramquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/nonogram"
	"recess/internal/quiz"
	"recess/internal/words"
)

// randomLine draws a line whose runs can slide, but not so far that no cell is sure.
func randomLine(rng *rand.Rand) Line {
	clue := make(nonogram.Clue, quiz.Pick(rng, 1, 2, 2, 2, 3, 3))
	for {
		for i := range clue {
			clue[i] = quiz.Between(rng, 1, 9-len(clue))
		}
		line := Line{Length: clue.MinLength() + quiz.Between(rng, 1, 4), Clue: clue}
		if line.Length <= 15 && len(line.Sure()) > 0 {
			return line
		}
	}
}

// whichCellsAreForced asks which cells a clue makes black. The subject names the line.
func whichCellsAreForced(subject string, l Line) quiz.Draft {
	return quiz.Draft{
		Prompt: quiz.Prompt{
			Given: fmt.Sprintf("%s %s has the clue `%v`, and its cells are numbered 1 to %d.",
				clueRule, subject, l.Clue, l.Length),
			Ask: "Which list has all the cells that must be black, and no others?",
		},
		Right:  Ranges(l.Sure()),
		Wrongs: overlapMistakes(l),
		Working: quiz.Working{
			Text: fmt.Sprintf("With one white cell between runs, the clue needs %d of the %d cells, "+
				"which leaves %d spare. Pushed to the start, it covers %s. Pushed to the end, it covers %s. "+
				"The cells that the same run covers both times are sure: %s.",
				l.Clue.MinLength(), l.Length, l.Spare(),
				Ranges(l.pushed(0)), Ranges(l.pushed(l.Spare())), Ranges(l.Sure())),
			Listing: l.Diagram(),
		},
	}
}

func overlapMistakes(l Line) []quiz.Option {
	atStart, atEnd := l.pushed(0), l.pushed(l.Spare())
	var both, either []int
	for cell := 1; cell <= l.Length; cell++ {
		if slices.Contains(atStart, cell) && slices.Contains(atEnd, cell) {
			both = append(both, cell)
		}
		if slices.Contains(atStart, cell) || slices.Contains(atEnd, cell) {
			either = append(either, cell)
		}
	}
	alone := nonogram.SureCells(nonogram.Clue{slices.Max(l.Clue)}, l.Length)
	withSpare := func(spare int) string { return Ranges(nonogram.SureCells(l.Clue, l.Clue.MinLength()+spare)) }
	slides := words.Count(l.Spare(), "cell", "cells")

	return []quiz.Option{
		quiz.Wrong(Ranges(both), "Different runs overlapped",
			"Those are black with the runs pushed to either end, but a cell is sure only if the same run "+
				"covers it both times."),
		quiz.Wrong(withSpare(l.Length-l.Clue.Black()), "Gaps forgotten",
			"That leaves the white cells between runs out of the count. With them, a run can slide by %s.", slides),
		quiz.Wrong(Ranges(atStart), "One arrangement only",
			"That is the runs pushed to the start, but they can also slide by %s.", slides),
		quiz.Wrong(Ranges(either), "Possible, not certain",
			"Each of those is black with the runs at one end or the other. A sure cell is black wherever they are."),
		quiz.Wrong(Ranges(alone), "Other runs ignored",
			"That slides the run of %d along the whole line, but it must leave room for the rest.", slices.Max(l.Clue)),
		quiz.Wrong(withSpare(l.Spare()+1), "Off by one",
			"That slides the runs one cell too far. They can slide by %s.", slides),
		quiz.Wrong(withSpare(max(l.Spare()-1, 0)), "Off by one",
			"That slides the runs one cell too little. They can slide by %s.", slides),
	}
}
