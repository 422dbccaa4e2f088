package nonogram

// Symmetry says in which mirrors a picture looks the same.
type Symmetry struct{ LeftRight, TopBottom bool }

// Symmetry finds the mirrors through the middle of the grid that leave it as it is.
func (g Grid) Symmetry() Symmetry {
	s := Symmetry{LeftRight: true, TopBottom: true}
	for c := range g.Cells() {
		s.LeftRight = s.LeftRight && g.Has(c) == g.Has(Cell{g.Width - 1 - c.X, c.Y})
		s.TopBottom = s.TopBottom && g.Has(c) == g.Has(Cell{c.X, g.Height - 1 - c.Y})
	}
	return s
}

// images lists a cell and its mirror images, once each. Any of them gives the same list.
func (s Symmetry) images(c Cell, size Size) (cells Cells) {
	mirror := func(isMirrored bool, position, length int) []int {
		opposite := length - 1 - position
		if !isMirrored || opposite == position {
			return []int{position}
		}
		return []int{min(position, opposite), max(position, opposite)}
	}
	for _, y := range mirror(s.TopBottom, c.Y, size.Height) {
		for _, x := range mirror(s.LeftRight, c.X, size.Width) {
			cells = append(cells, Cell{x, y})
		}
	}
	return cells
}
