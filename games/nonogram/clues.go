package nonogram

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"recess/internal/words"
)

// Clue lists the lengths of a line's runs of black cells, in order. It is empty for a white line.
type Clue []int

// clueOf returns the clue of a line, given the positions of its black cells.
func clueOf(black bitSet) Clue {
	clue := make(Clue, 0, black.without(black.shiftUp(1)).count())
	for start, end := range black.runs() {
		clue = append(clue, end-start)
	}
	return clue
}

// Numbers returns each run's length as text, or a single "0" for a clue with no runs.
func (c Clue) Numbers() []string {
	if len(c) == 0 {
		return []string{"0"}
	}
	numbers := make([]string, len(c))
	for i, run := range c {
		numbers[i] = strconv.Itoa(run)
	}
	return numbers
}

func (c Clue) String() string { return strings.Join(c.Numbers(), " ") }

// Black counts the cells in the runs.
func (c Clue) Black() (cells int) {
	for _, run := range c {
		cells += run
	}
	return cells
}

// MinLength counts the cells that the runs take with one white cell between each and the next.
func (c Clue) MinLength() int { return c.Black() + max(len(c)-1, 0) }

// Clues holds the clue of each Row, and of each Column.
type Clues [2][]Clue

// Clues counts the runs in each line of a picture.
func (g Grid) Clues() Clues {
	clues := Clues{Row: make([]Clue, g.Height), Column: make([]Clue, g.Width)}
	for line := range clues.All() {
		clues[line.Axis][line.Index] = clueOf(g.line(line))
	}
	return clues
}

// Size returns the size of the grid that the clues describe.
func (c Clues) Size() Size { return Size{len(c[Column]), len(c[Row])} }

// Of returns a line's clue.
func (c Clues) Of(l Line) Clue { return c[l.Axis][l.Index] }

// All yields the rows and then the columns.
func (c Clues) All() iter.Seq2[Line, Clue] {
	return func(yield func(Line, Clue) bool) {
		for axis, clues := range c {
			for i, clue := range clues {
				if !yield(Line{Axis(axis), i}, clue) {
					return
				}
			}
		}
	}
}

// Black counts the black cells by the clues of one axis.
func (c Clues) Black(axis Axis) (cells int) {
	for _, clue := range c[axis] {
		cells += clue.Black()
	}
	return cells
}

// LineError is a fault in a puzzle that shows in one row or column.
type LineError struct {
	Line   Line
	Reason string
}

func (e *LineError) Error() string { return e.Line.String() + " " + e.Reason }

// check finds the faults in the clues that show without any solving.
func (c Clues) check() error {
	size := c.Size()
	if min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > MaxSide {
		return fmt.Errorf("it is %v, and a side must have 1 to %d cells", size, MaxSide)
	}
	for line, clue := range c.All() {
		length := size.Length(line.Axis)
		isBadRun := func(run int) bool { return run < 1 || run > length }
		if slices.ContainsFunc(clue, isBadRun) || clue.MinLength() > length {
			cells := words.Count(length, "cell", "cells")
			reason := fmt.Sprintf("has %s, and its clue does not fit: it needs %d", cells, clue.MinLength())
			return &LineError{line, reason}
		}
	}
	byRows, byColumns := c.Black(Row), c.Black(Column)
	switch {
	case byRows != byColumns:
		return fmt.Errorf(
			"its clues contradict each other: the rows add up to %d black cells, and the columns to %d",
			byRows, byColumns)
	case byRows == 0:
		return ErrBlank
	}
	return nil
}
