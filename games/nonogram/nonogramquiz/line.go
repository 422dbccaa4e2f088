package nonogramquiz

import (
	"bytes"
	"fmt"
	"strings"

	"recess/games/nonogram"
	"recess/internal/quiz"
)

// Line is an empty row or column, with its clue. Its cells count from 1.
type Line struct {
	Length int
	Clue   nonogram.Clue
}

// Spare counts the cells that the clue does not need, which is how far each run can slide.
func (l Line) Spare() int { return l.Length - l.Clue.MinLength() }

// Sure lists the cells that must be black.
func (l Line) Sure() []int { return nonogram.SureCells(l.Clue, l.Length) }

// SuitsQuestion reports whether a student can work the line out in a minute, and a phone can show the working.
func (l Line) SuitsQuestion() bool {
	const maxRuns = 4
	return len(l.Clue) > 0 && len(l.Clue) <= maxRuns && l.Length > 1 && l.Length <= quiz.Columns
}

// pushed lists the black cells when the runs are packed together, after some white cells.
func (l Line) pushed(whiteCells int) []int {
	cells := nonogram.SureCells(l.Clue, l.Clue.MinLength()) // with no cell to spare, every black cell is sure
	for i := range cells {
		cells[i] += whiteCells
	}
	return cells
}

// Diagram draws the runs pushed to the start and to the end, and then the sure cells.
// It returns nil if the line is too long for a phone.
func (l Line) Diagram() []string {
	if l.Length > quiz.Columns {
		return nil
	}
	var lines []string
	draw := func(label string, black []int, otherCell byte) {
		cells := bytes.Repeat([]byte{otherCell}, l.Length)
		for _, cell := range black {
			cells[cell-1] = '#'
		}
		if labelled := fmt.Sprintf("%-5s %s", label, cells); len(labelled) <= quiz.Columns {
			lines = append(lines, labelled)
		} else {
			lines = append(lines, label, string(cells))
		}
	}
	draw("start", l.pushed(0), '.')
	draw("end", l.pushed(l.Spare()), '.')
	draw("sure", l.Sure(), '?')
	return lines
}

// Ranges writes rising numbers as in "2-4, 7", or "none".
func Ranges(cells []int) string {
	if len(cells) == 0 {
		return "none"
	}
	var parts []string
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && cells[n] == cells[0]+n {
			n++
		}
		part := fmt.Sprint(cells[0])
		if n > 1 {
			part += fmt.Sprint("-", cells[n-1])
		}
		parts, cells = append(parts, part), cells[n:]
	}
	return strings.Join(parts, ", ")
}
