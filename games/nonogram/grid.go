package nonogram

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// Grid holds a 0 for each white cell and a 1 for each black one.
type Grid struct {
	Size
	rows []bitSet
}

func newGrid(size Size) Grid { return Grid{Size: size, rows: make([]bitSet, size.Height)} }

// DrawGrid asks for the colour of each cell. A side must have 1 to MaxSide cells.
func DrawGrid(size Size, isBlack func(Cell) bool) Grid {
	g := newGrid(size)
	for c := range size.Cells() {
		g.set(c, isBlack(c))
	}
	return g
}

// ReadGrid reads rows of equal length, in which 0 is white and any other character is black.
func ReadGrid(rows ...string) (Grid, error) {
	if len(rows) == 0 || len(rows) > MaxSide || rows[0] == "" || len(rows[0]) > MaxSide {
		return Grid{}, errors.New("a grid has 1 to 100 rows and columns")
	}
	g := newGrid(Size{len(rows[0]), len(rows)})
	for y, row := range rows {
		if len(row) != g.Width {
			return Grid{}, errors.New("the rows of a grid differ in length")
		}
		for x := range len(row) {
			g.set(Cell{x, y}, row[x] != '0')
		}
	}
	return g, nil
}

// Has reports whether a cell holds a 1.
func (g Grid) Has(c Cell) bool { return g.rows[c.Y].has(c.X) }

// Count counts the cells that hold a 1.
func (g Grid) Count() (ones int) {
	for _, row := range g.rows {
		ones += row.count()
	}
	return ones
}

// Equal reports whether two grids are the same picture.
func (g Grid) Equal(other Grid) bool { return g.Size == other.Size && slices.Equal(g.rows, other.rows) }

// Rows writes the grid as ReadGrid reads it.
func (g Grid) Rows() []string {
	rows := make([]string, g.Height)
	for y, row := range g.rows {
		digits := []byte(strings.Repeat("0", g.Width))
		for x := range row.positions() {
			digits[x] = '1'
		}
		rows[y] = string(digits)
	}
	return rows
}

// MarshalJSON implements json.Marshaler.
func (g Grid) MarshalJSON() ([]byte, error) { return json.Marshal(g.Rows()) }

// UnmarshalJSON implements json.Unmarshaler.
func (g *Grid) UnmarshalJSON(data []byte) (err error) {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	*g, err = ReadGrid(rows...)
	return err
}

// set changes a cell in place. Copies of a Grid share their rows, so clone a grid that is not your own first.
func (g Grid) set(c Cell, one bool) {
	if g.Has(c) != one {
		g.rows[c.Y] = g.rows[c.Y].xor(bit(c.X))
	}
}

func (g Grid) clone() Grid { return Grid{Size: g.Size, rows: slices.Clone(g.rows)} }

// line returns the positions in a row or a column that hold a 1.
func (g Grid) line(l Line) (ones bitSet) {
	if l.Axis == Row {
		return g.rows[l.Index]
	}
	for y, row := range g.rows {
		if row.has(l.Index) {
			ones = ones.or(bit(y))
		}
	}
	return ones
}
