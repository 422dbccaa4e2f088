package nonogramquiz

import (
	"fmt"
	"math/rand/v2"

	"recess/games/nonogram"
	"recess/internal/quiz"
)

// winCheck is a method that compares a player's grid with the goal. Each field is a part that a fault can change.
type winCheck struct {
	rows, columns bounds
	// mineIndex and goalIndex pick a cell of each grid.
	mineIndex, goalIndex string
	// comparison tests the two cells, and onDifference is returned if the test holds.
	comparison   string
	onDifference bool
	// returnsEarly puts a "return true" inside the loop over the rows.
	returnsEarly bool
	atEnd        bool
}

// bounds are the first and the last value of a loop.
type bounds struct{ first, last int }

// soundCheck is the win check with no fault.
func soundCheck(size nonogram.Size) winCheck {
	return winCheck{
		rows: bounds{0, size.Height - 1}, columns: bounds{0, size.Width - 1},
		mineIndex: "[R][C]", goalIndex: "[R][C]", comparison: "≠", atEnd: true,
	}
}

// randomOblong draws a size that is not square. In a square grid, [C][R] could be mended in either of two lines.
func randomOblong(rng *rand.Rand, sides ...int) nonogram.Size {
	sides = quiz.Sample(rng, sides, 2)
	return nonogram.Size{Width: sides[0], Height: sides[1]}
}

// winCheckRule says what the method is for.
func winCheckRule(size nonogram.Size) string {
	return fmt.Sprintf("`MINE` and `GOAL` each have %d rows and %d columns of 0s and 1s, "+
		"indexed `[row][column]` from 0. `won` should return true if they match in every cell, and false otherwise. "+
		"A loop includes both ends.",
		size.Height, size.Width)
}

// codeLine is one line of the method. A line that a student might blame has the name of that mistake,
// and a defence that says why the line is right.
type codeLine struct{ text, mistake, defence string }

func (w winCheck) lines() []codeLine {
	loop := func(indent, variable, what string, b bounds) codeLine {
		return codeLine{
			fmt.Sprintf("%sloop %s from %d to %d", indent, variable, b.first, b.last), "A sound loop blamed",
			fmt.Sprintf("the %d %s are numbered %d to %d", b.last+1, what, b.first, b.last),
		}
	}
	const indexDefence = "the row R comes first, and then the column C"
	lines := []codeLine{
		{text: "method won(MINE, GOAL)"},
		loop("  ", "R", "rows", w.rows),
		loop("    ", "C", "columns", w.columns),
		{"      A = MINE" + w.mineIndex, "A sound index blamed", indexDefence},
		{"      B = GOAL" + w.goalIndex, "A sound index blamed", indexDefence},
		{"      if A " + w.comparison + " B then", "A sound test blamed", "it looks for two cells that differ"},
		{fmt.Sprint("        return ", w.onDifference), "A sound return blamed", "one difference is enough to lose"},
		{text: "      end if"},
		{text: "    end loop"},
	}
	if w.returnsEarly {
		lines = append(lines, codeLine{text: "    return true"})
	}
	return append(lines,
		codeLine{text: "  end loop"},
		codeLine{fmt.Sprint("  return ", w.atEnd), "A sound return blamed", "with no difference found, it is a win"},
		codeLine{text: "end method"},
	)
}

// fault is a win check with one wrong line, and what that line does.
type fault struct {
	check  winCheck
	effect string
}

// wrongLine returns the index of the line in which the check departs from the sound one.
func (f fault) wrongLine(size nonogram.Size) (index int) {
	lines, sound := f.check.lines(), soundCheck(size).lines()
	for lines[index].text == sound[index].text {
		index++
	}
	return index
}

// faultsByLine lists the faults that a check of some size can have, in a group for each line.
func faultsByLine(size nonogram.Size) [][]fault {
	with := func(change func(*winCheck), effect string, args ...any) fault {
		check := soundCheck(size)
		change(&check)
		return fault{check, fmt.Sprintf(effect, args...)}
	}
	boundFaults := func(what string, count int, loop func(*winCheck) *bounds) []fault {
		return []fault{
			with(func(w *winCheck) { loop(w).first++ }, "starts at 1, so %s 0 is never checked", what),
			with(func(w *winCheck) { loop(w).last-- }, "stops early, so %s %d is never checked", what, count-1),
			with(func(w *winCheck) { loop(w).last++ }, "goes on to %s %d, which does not exist", what, count),
		}
	}
	indexFaults := func(index func(*winCheck) *string) []fault {
		return []fault{
			with(func(w *winCheck) { *index(w) = "[C][R]" }, "has the row and the column the wrong way round"),
			with(func(w *winCheck) { *index(w) = "[R][0]" }, "reads column 0, whatever C is"),
			with(func(w *winCheck) { *index(w) = "[0][C]" }, "reads row 0, whatever R is"),
		}
	}
	return [][]fault{
		boundFaults("row", size.Height, func(w *winCheck) *bounds { return &w.rows }),
		boundFaults("column", size.Width, func(w *winCheck) *bounds { return &w.columns }),
		indexFaults(func(w *winCheck) *string { return &w.mineIndex }),
		indexFaults(func(w *winCheck) *string { return &w.goalIndex }),
		{
			with(func(w *winCheck) { w.comparison = "=" }, "rejects the grid when two cells match"),
			with(func(w *winCheck) { w.comparison = ">" }, "misses a 0 in `MINE` where `GOAL` has a 1"),
			with(func(w *winCheck) { w.comparison = "<" }, "misses a 1 in `MINE` where `GOAL` has a 0"),
		},
		{with(func(w *winCheck) { w.onDifference = true }, "calls it a win as soon as two cells differ")},
		{with(func(w *winCheck) { w.returnsEarly = true }, "is inside the outer loop, so it returns after row 0")},
		{with(func(w *winCheck) { w.atEnd = false }, "returns false even when every cell matches")},
	}
}
