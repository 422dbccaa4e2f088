package stencil

import (
	"image"
	"slices"

	"recess/games/nonogram"
)

// solidPercent is how much of a cell a solid shape must cover, to make it black.
const solidPercent = 50

// Tracings draws any shape in the middle of a square grid, whether it is solid, thin lines or pixel art.
// The most faithful drawing comes first. Thin lines leave line logic little to go on, so bolder drawings follow those.
func (s Stencil) Tracings(side int) []nonogram.Grid {
	if grid, ok := s.pixelArt(side); ok {
		return []nonogram.Grid{grid}
	}
	const pixelsPerCell = 8 // enough to place the cuts finely
	s = s.enlarged(1 + pixelsPerCell*side/max(s.width, s.height))
	layout, percent := s.Fit(side), s.inkPercentFor(side)
	for percent > 0 && layout.Grid(percent).Count() == 0 {
		percent /= 2
	}
	tracings := []nonogram.Grid{layout.Grid(percent)}
	if percent < solidPercent {
		cell := max(s.width, s.height) / side
		for _, extra := range []int{cell / 2, cell * 3 / 4} {
			tracings = append(tracings, s.thickened(extra).Fit(side).Grid(solidPercent*3/4))
		}
	}
	return slices.DeleteFunc(tracings, func(g nonogram.Grid) bool { return g.Count() == 0 })
}

// thickened spreads the ink by some pixels on every side.
func (s Stencil) thickened(extra int) Stencil {
	return Cut(image.Rect(0, 0, s.width, s.height).Inset(-extra), func(x, y int) bool {
		return s.ink(max(x-extra, 0), max(y-extra, 0), min(x+extra+1, s.width), min(y+extra+1, s.height)) > 0
	})
}

func (s Stencil) enlarged(times int) Stencil {
	return Cut(image.Rect(0, 0, s.width*times, s.height*times), func(x, y int) bool {
		return s.isInk(x/times, y/times)
	})
}

// inkPercentFor says how much ink should make a cell black. That is half for a solid shape. A pen's line never covers
// so much, so there it is about half of what a line leaves in crossing a cell.
func (s Stencil) inkPercentFor(side int) int {
	outline := 0
	for y := range s.height {
		for x := range s.width {
			across := s.ink(max(x-1, 0), y, min(x+2, s.width), y+1)
			down := s.ink(x, max(y-1, 0), x+1, min(y+2, s.height))
			if s.isInk(x, y) && min(across, down) < 3 {
				outline++
			}
		}
	}
	// A line has two sides, so its thickness is twice its area over its outline.
	ink := s.ink(0, 0, s.width, s.height)
	crossingPercent := 100 * 2 * ink * side / (outline * max(s.width, s.height))
	// Where fine lines are everywhere, only the cells with more than their share stand out.
	averagePercent := 100 * ink / (s.width * s.height)
	return min(max(crossingPercent*2/5, averagePercent), solidPercent)
}

// pixelArt reports whether the shape is made of equal squares, and has no more of them across than the grid has cells.
// Each square then becomes a whole number of cells, so that the artist's work is kept exactly.
func (s Stencil) pixelArt(side int) (nonogram.Grid, bool) {
	for squares := 1; squares <= min(side, max(s.width, s.height)); squares++ {
		art, ok := s.asSquares(s.Span(squares))
		if !ok {
			continue
		}
		times := side / squares
		size := nonogram.Size{Width: art.Width * times, Height: art.Height * times}
		return centre(side, size, func(c nonogram.Cell) bool {
			return art.Has(nonogram.Cell{X: c.X / times, Y: c.Y / times})
		}), true
	}
	return nonogram.Grid{}, false
}

// asSquares divides the shape evenly, and reports whether each part is square and of one colour.
// The very edge of a large part may be blurred.
func (s Stencil) asSquares(size nonogram.Size) (nonogram.Grid, bool) {
	const sharpBelow = 8 // pixels across a part
	across, down := s.width/size.Width, s.height/size.Height
	edge := min(across/sharpBelow, 1)
	isEven := s.width%size.Width == 0 && s.height%size.Height == 0
	ok := max(across-down, down-across) <= edge && (isEven || edge > 0)
	grid := nonogram.DrawGrid(size, func(c nonogram.Cell) bool {
		x0, x1 := c.X*s.width/size.Width+edge, (c.X+1)*s.width/size.Width-edge
		y0, y1 := c.Y*s.height/size.Height+edge, (c.Y+1)*s.height/size.Height-edge
		if !ok {
			return false
		}
		ink := s.ink(x0, y0, x1, y1)
		ok = ink == 0 || ink == (x1-x0)*(y1-y0)
		return ink > 0
	})
	return grid, ok && grid.Count() > 0
}
