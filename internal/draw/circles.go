package draw

import (
	"image"
	"math"
)

// Round is a circle of any size. Only the part Within an area is drawn, or costs anything.
type Round struct {
	Centre Spot
	Radius float64
	Within image.Rectangle
}

// Circle fills a circle, with a sharp edge for a Ring to cover.
func (c *Canvas) Circle(r Round, colour Colour) {
	for y, end := r.rows(r.Radius); y < end; y++ {
		half := r.halfChord(r.Radius, y)
		c.Fill(r.span(-half, half, y), colour)
	}
}

// Ring draws the outline of a circle, with smooth edges.
func (c *Canvas) Ring(r Round, thickness float64, colour Colour) {
	ink, reach := c.index(colour), thickness/2+0.5
	var mask image.Alpha
	for y, end := r.rows(r.Radius + reach); y < end; y++ {
		outer, inner := r.halfChord(r.Radius+reach, y), r.halfChord(max(r.Radius-reach, 0), y)
		for _, arc := range []image.Rectangle{r.span(-outer, -inner, y), r.span(inner, outer, y)} {
			mask = image.Alpha{Pix: mask.Pix[:0], Stride: arc.Dx(), Rect: arc}
			for x := arc.Min.X; x < arc.Max.X; x++ {
				dx, dy := float64(x)+0.5-r.Centre.X, float64(y)+0.5-r.Centre.Y
				cover := reach - math.Abs(math.Sqrt(dx*dx+dy*dy)-r.Radius)
				mask.Pix = append(mask.Pix, uint8(0xff*min(max(cover, 0), 1)))
			}
			c.stamp(&mask, image.Point{}, ink)
		}
	}
}

func (r Round) rows(radius float64) (first, end int) {
	return max(int(r.Centre.Y-radius), r.Within.Min.Y), min(int(math.Ceil(r.Centre.Y+radius)), r.Within.Max.Y)
}

func (r Round) halfChord(radius float64, y int) float64 {
	dy := float64(y) + 0.5 - r.Centre.Y
	return math.Sqrt(max(radius*radius-dy*dy, 0))
}

// span is the pixels of a row that lie between two distances to the right of the centre.
func (r Round) span(from, to float64, y int) image.Rectangle {
	return image.Rect(int(math.Round(r.Centre.X+from)), y, int(math.Round(r.Centre.X+to)), y+1).Intersect(r.Within)
}
