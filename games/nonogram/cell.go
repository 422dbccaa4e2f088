package nonogram

import (
	"fmt"
	"iter"
	"strconv"
)

// MaxSide is the most cells that a row or a column may have.
const MaxSide = 100

// Size is the shape of a grid.
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%d×%d", s.Width, s.Height) }

// Area counts the cells.
func (s Size) Area() int { return s.Width * s.Height }

// Holds reports whether a cell is on a grid of this size.
func (s Size) Holds(c Cell) bool { return c.X >= 0 && c.X < s.Width && c.Y >= 0 && c.Y < s.Height }

// Length counts the cells in a row, or in a column.
func (s Size) Length(axis Axis) int {
	if axis == Row {
		return s.Width
	}
	return s.Height
}

// Cells yields every cell, row by row.
func (s Size) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := range s.Height {
			for x := range s.Width {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// Cell is a square of a grid, counted from 0 at the top left. People write Cell{0, 0} as A1.
type Cell struct{ X, Y int }

func (c Cell) String() string { return Line{Column, c.X}.Label() + Line{Row, c.Y}.Label() }

// MarshalText implements encoding.TextMarshaler.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = parseCell(string(text), Size{MaxSide, MaxSide})
	return err
}

// Axis tells rows from columns.
type Axis int

// The two axes.
const (
	Row Axis = iota
	Column
)

func (a Axis) other() Axis { return 1 - a }

// Line is a row or a column.
type Line struct {
	Axis  Axis `json:"axis"`
	Index int  `json:"index"`
}

// Label is a row's number, or a column's letters: A to Z, then AA, AB and so on.
func (l Line) Label() string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	switch {
	case l.Axis == Row:
		return strconv.Itoa(l.Index + 1)
	case l.Index < len(letters):
		return letters[l.Index : l.Index+1]
	}
	return Line{Column, l.Index/len(letters) - 1}.Label() + Line{Column, l.Index % len(letters)}.Label()
}

func (l Line) String() string {
	if l.Axis == Row {
		return "Row " + l.Label()
	}
	return "Column " + l.Label()
}

// Cell returns the line's cell at a position, from the left or from the top.
func (l Line) Cell(position int) Cell {
	if l.Axis == Row {
		return Cell{position, l.Index}
	}
	return Cell{l.Index, position}
}

// cells returns the line's cells at a set of positions.
func (l Line) cells(positions bitSet) (cells Cells) {
	for position := range positions.positions() {
		cells = append(cells, l.Cell(position))
	}
	return cells
}
