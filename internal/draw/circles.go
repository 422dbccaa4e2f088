package draw

import (
	"image"
	"math"
)

// ClippedCircle is a circle of any size. Only its part inside the rectangle Within is drawn, so a huge circle is cheap.
type ClippedCircle struct {
	Centre Spot
	Radius float64
	Within image.Rectangle
}

// Circle fills a circle, with a jagged edge. Draw a Ring over the edge to smooth it.
func (c *Canvas) Circle(r ClippedCircle, colour Colour) {
	first, end := r.rows(r.Radius)
	for y := first; y < end; y++ {
		half := r.halfChord(r.Radius, y)
		c.Fill(r.span(-half, half, y), colour)
	}
}

// Ring draws the outline of a circle, with smooth edges.
func (c *Canvas) Ring(r ClippedCircle, thickness float64, colour Colour) {
	ink := c.palette.index(colour)
	reach := thickness/2 + 0.5 // a pixel gets some ink if its centre is this near to the circle
	var mask image.Alpha
	first, end := r.rows(r.Radius + reach)
	for y := first; y < end; y++ {
		outer, inner := r.halfChord(r.Radius+reach, y), r.halfChord(max(r.Radius-reach, 0), y)
		// The ring crosses the row twice: left of the centre, and right of it.
		for _, arc := range []image.Rectangle{r.span(-outer, -inner, y), r.span(inner, outer, y)} {
			mask = image.Alpha{Pix: mask.Pix[:0], Stride: arc.Dx(), Rect: arc}
			for x := arc.Min.X; x < arc.Max.X; x++ {
				dx, dy := float64(x)+0.5-r.Centre.X, float64(y)+0.5-r.Centre.Y
				coverage := reach - math.Abs(math.Sqrt(dx*dx+dy*dy)-r.Radius)
				mask.Pix = append(mask.Pix, uint8(0xff*min(max(coverage, 0), 1)))
			}
			c.paintMask(&mask, image.Point{}, ink)
		}
	}
}

// rows returns the range of pixel rows that a circle of some radius around the centre touches.
func (r ClippedCircle) rows(radius float64) (first, end int) {
	first = max(int(r.Centre.Y-radius), r.Within.Min.Y)
	end = min(int(math.Ceil(r.Centre.Y+radius)), r.Within.Max.Y)
	return first, end
}

// halfChord returns half the width, at row y, of a circle of some radius around the centre.
func (r ClippedCircle) halfChord(radius float64, y int) float64 {
	dy := float64(y) + 0.5 - r.Centre.Y
	return math.Sqrt(max(radius*radius-dy*dy, 0))
}

// span returns the pixels of a row that lie between two distances to the right of the centre.
func (r ClippedCircle) span(from, to float64, y int) image.Rectangle {
	left, right := int(math.Round(r.Centre.X+from)), int(math.Round(r.Centre.X+to))
	return image.Rect(left, y, right, y+1).Intersect(r.Within)
}
