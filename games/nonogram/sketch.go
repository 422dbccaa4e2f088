package nonogram

// sketch is a picture whose clues follow it as its cells are flipped.
type sketch struct {
	Grid
	clues Clues
}

func newSketch(picture Grid) sketch { return sketch{Grid: picture.clone(), clues: picture.Clues()} }

func (d sketch) flip(cells ...Cell) {
	for _, c := range cells {
		d.set(c, !d.Has(c))
		d.clues[Row][c.Y] = clueOf(d.line(Line{Row, c.Y}))
		d.clues[Column][c.X] = clueOf(d.line(Line{Column, c.X}))
	}
}

// alikeNeighbours counts the cells beside a cell that have its colour. Outside the grid, all is white.
func (g Grid) alikeNeighbours(c Cell) (alike int) {
	for _, next := range [...]Cell{{c.X - 1, c.Y}, {c.X + 1, c.Y}, {c.X, c.Y - 1}, {c.X, c.Y + 1}} {
		if (g.Holds(next) && g.Has(next)) == g.Has(c) {
			alike++
		}
	}
	return alike
}

// differences lists the cells that have another colour in a grid of the same size, row by row.
func (g Grid) differences(other Grid) (cells Cells) {
	for y, row := range g.rows {
		cells = append(cells, Line{Row, y}.cells(row.xor(other.rows[y]))...)
	}
	return cells
}
