// Package stencil shrinks a black-and-white shape to the grid of a nonogram.
//
// Evenly spaced grid lines would cut through the shape's strokes, and leave each stroke missing or twice as thick.
// So the lines move a little towards the shape's edges, as hinting does for a font. See cuts.go.
//
// The package uses no floating point, so a shape gives the same grid on every machine.
package stencil

import (
	"image"

	"recess/games/nonogram"
)

// Stencil is a shape without its blank margins. Its top left pixel is at 0, 0.
type Stencil struct {
	width, height int
	// sums has, for each corner between pixels, the number of inked pixels above it and to its left.
	sums []int32
}

// Cut makes a stencil of the inked pixels in an area.
func Cut(area image.Rectangle, isInk func(x, y int) bool) Stencil {
	var bounds image.Rectangle
	for y := area.Min.Y; y < area.Max.Y; y++ {
		first, end := area.Min.X, area.Max.X
		for first < end && !isInk(first, y) {
			first++
		}
		for first < end && !isInk(end-1, y) {
			end--
		}
		bounds = bounds.Union(image.Rect(first, y, end, y+1))
	}
	s := Stencil{width: bounds.Dx(), height: bounds.Dy()}
	stride := s.width + 1
	s.sums = make([]int32, stride*(s.height+1))
	for y := range s.height {
		var inRow int32
		for x := range s.width {
			if isInk(bounds.Min.X+x, bounds.Min.Y+y) {
				inRow++
			}
			s.sums[(y+1)*stride+x+1] = s.sums[y*stride+x+1] + inRow
		}
	}
	return s
}

// IsBlank reports whether no pixel is inked. A blank stencil has no other use.
func (s Stencil) IsBlank() bool { return s.width == 0 }

// ink counts the inked pixels from x0, y0 up to, but not including, x1, y1.
func (s Stencil) ink(x0, y0, x1, y1 int) int {
	top, bottom := y0*(s.width+1), y1*(s.width+1)
	return int(s.sums[bottom+x1] - s.sums[bottom+x0] - s.sums[top+x1] + s.sums[top+x0])
}

func (s Stencil) isInk(x, y int) bool { return s.ink(x, y, x+1, y+1) > 0 }

// Symmetry finds the mirrors in which the shape looks the same. Its edges may be slightly out.
func (s Stencil) Symmetry() nonogram.Symmetry {
	const (
		pixelsPerSlack   = 70
		inkPerStrayPixel = 400
	)
	slack := max(s.width, s.height) / pixelsPerSlack
	var strayAcross, strayDown int
	for y := range s.height {
		for x := range s.width {
			if !s.isInk(x, y) {
				continue
			}
			if s.ink(max(s.width-x-1-slack, 0), y, min(s.width-x+slack, s.width), y+1) == 0 {
				strayAcross++
			}
			if s.ink(x, max(s.height-y-1-slack, 0), x+1, min(s.height-y+slack, s.height)) == 0 {
				strayDown++
			}
		}
	}
	allowed := s.ink(0, 0, s.width, s.height) / inkPerStrayPixel
	return nonogram.Symmetry{LeftRight: strayAcross <= allowed, TopBottom: strayDown <= allowed}
}

// Span returns the columns and rows that the shape takes, when its longer side takes a given number.
func (s Stencil) Span(side int) nonogram.Size {
	longer := max(s.width, s.height)
	cells := func(pixels int) int { return max((2*pixels*side+longer)/(2*longer), 1) }
	return nonogram.Size{Width: cells(s.width), Height: cells(s.height)}
}

// Layout is a stencil with the lines of a square grid laid over it.
type Layout struct {
	shape    Stencil
	symmetry nonogram.Symmetry
	side     int
	xs, ys   []int // the edges of the columns and of the rows that the shape takes, in pixels
}

// Fit lays a square grid over the shape, so that the shape is in the middle and as large as it can be.
// The shape must have a pixel for each cell.
func (s Stencil) Fit(side int) Layout {
	symmetry, span := s.Symmetry(), s.Span(side)
	// A symmetric shape needs equal margins.
	if symmetry.LeftRight {
		span.Width += (side - span.Width) % 2
	}
	if symmetry.TopBottom {
		span.Height += (side - span.Height) % 2
	}
	return Layout{
		shape: s, symmetry: symmetry, side: side,
		xs: chooseCuts(s.width, span.Width, symmetry.LeftRight, s.columnBlur),
		ys: chooseCuts(s.height, span.Height, symmetry.TopBottom, s.rowBlur),
	}
}

// Grid blackens each cell of which at least a given percentage is inked. A symmetric shape stays symmetric.
func (l Layout) Grid(inkPercent int) nonogram.Grid {
	span := nonogram.Size{Width: len(l.xs) - 1, Height: len(l.ys) - 1}
	return centre(l.side, span, func(c nonogram.Cell) bool {
		if l.symmetry.LeftRight {
			c.X = min(c.X, span.Width-1-c.X)
		}
		if l.symmetry.TopBottom {
			c.Y = min(c.Y, span.Height-1-c.Y)
		}
		x0, y0, x1, y1 := l.xs[c.X], l.ys[c.Y], l.xs[c.X+1], l.ys[c.Y+1]
		ink := l.shape.ink(x0, y0, x1, y1)
		return ink > 0 && 100*ink >= inkPercent*(x1-x0)*(y1-y0)
	})
}

// centre draws a picture of some size in the middle of a square grid.
func centre(side int, size nonogram.Size, isBlack func(nonogram.Cell) bool) nonogram.Grid {
	left, top := (side-size.Width)/2, (side-size.Height)/2
	return nonogram.DrawGrid(nonogram.Size{Width: side, Height: side}, func(c nonogram.Cell) bool {
		c = nonogram.Cell{X: c.X - left, Y: c.Y - top}
		return size.Holds(c) && isBlack(c)
	})
}
