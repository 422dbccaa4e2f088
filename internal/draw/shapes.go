package draw

import (
	"image"
	imagedraw "image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Spot is a place in pixels, which may lie between them.
type Spot struct{ X, Y float64 }

// SpotAt is the spot of a whole point.
func SpotAt(p image.Point) Spot { return Spot{float64(p.X), float64(p.Y)} }

// Middle is the centre of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Step returns the spot that lies some way off, at an angle in radians, clockwise from the right.
func (s Spot) Step(angle, distance float64) Spot {
	sin, cos := math.Sincos(angle)
	return Spot{s.X + distance*cos, s.Y + distance*sin}
}

// Angle is the direction of another spot, as Step takes it.
func (s Spot) Angle(to Spot) float64 { return math.Atan2(to.Y-s.Y, to.X-s.X) }

// shapes is what one canvas reuses from shape to shape.
type shapes struct {
	outline vector.Rasterizer
	cover   []uint8
}

// Polygon fills a shape, with smooth edges.
func (c *Canvas) Polygon(corners []Spot, colour Colour) {
	var area image.Rectangle
	for _, s := range corners {
		x, y := int(math.Floor(s.X)), int(math.Floor(s.Y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	outline := &c.shapes.outline
	outline.Reset(area.Dx(), area.Dy())
	outline.DrawOp = imagedraw.Src
	pen := outline.MoveTo
	for _, s := range corners {
		pen(float32(s.X-float64(area.Min.X)), float32(s.Y-float64(area.Min.Y)))
		pen = outline.LineTo
	}
	outline.ClosePath()

	c.shapes.cover = slices.Grow(c.shapes.cover[:0], area.Dx()*area.Dy())
	mask := &image.Alpha{Pix: c.shapes.cover[:area.Dx()*area.Dy()], Stride: area.Dx(), Rect: outline.Bounds()}
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.stamp(mask, area.Min, c.index(colour))
}

// Regular fills a regular polygon that has a corner at an angle from its centre.
func (c *Canvas) Regular(centre Spot, sides int, radius, angle float64, colour Colour) {
	corners := make([]Spot, sides)
	for i := range corners {
		corners[i] = centre.Step(angle+2*math.Pi*float64(i)/float64(sides), radius)
	}
	c.Polygon(corners, colour)
}

// DiscSides is enough sides to make a small polygon look round.
const DiscSides = 20

// Disc fills a circle.
func (c *Canvas) Disc(centre Spot, radius float64, colour Colour) {
	c.Regular(centre, DiscSides, radius, 0, colour)
}

// Stroke draws a line at any angle, with flat ends.
func (c *Canvas) Stroke(from, to Spot, thickness float64, colour Colour) {
	across, half := from.Angle(to)+math.Pi/2, thickness/2
	c.Polygon([]Spot{from.Step(across, half), to.Step(across, half), to.Step(across, -half), from.Step(across, -half)}, colour)
}
