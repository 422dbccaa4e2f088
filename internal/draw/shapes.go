package draw

import (
	"image"
	imagedraw "image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Spot is a position in pixels. Unlike an image.Point, it may lie between whole pixels.
type Spot struct{ X, Y float64 }

// SpotAt converts a point to a Spot.
func SpotAt(p image.Point) Spot { return Spot{float64(p.X), float64(p.Y)} }

// Middle returns the centre of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// Step returns the spot that lies at a distance and an angle from s.
// The angle is in radians, clockwise from the right.
func (s Spot) Step(angle, distance float64) Spot {
	sin, cos := math.Sincos(angle)
	return Spot{s.X + distance*cos, s.Y + distance*sin}
}

// Angle returns the direction from s to another spot, in the form that Step takes.
func (s Spot) Angle(to Spot) float64 { return math.Atan2(to.Y-s.Y, to.X-s.X) }

// polygonBuffers is the memory that a canvas reuses from one polygon to the next.
type polygonBuffers struct {
	outline  vector.Rasterizer
	coverage []uint8
}

// Polygon fills a shape, with smooth edges.
func (c *Canvas) Polygon(corners []Spot, colour Colour) {
	var area image.Rectangle
	for _, s := range corners {
		x, y := int(math.Floor(s.X)), int(math.Floor(s.Y))
		area = area.Union(image.Rect(x, y, x+1, y+1))
	}
	outline := &c.polygon.outline
	outline.Reset(area.Dx(), area.Dy())
	outline.DrawOp = imagedraw.Src
	for i, s := range corners {
		x, y := float32(s.X-float64(area.Min.X)), float32(s.Y-float64(area.Min.Y))
		if i == 0 {
			outline.MoveTo(x, y)
		} else {
			outline.LineTo(x, y)
		}
	}
	outline.ClosePath()

	pixels := area.Dx() * area.Dy()
	c.polygon.coverage = slices.Grow(c.polygon.coverage[:0], pixels)
	mask := &image.Alpha{Pix: c.polygon.coverage[:pixels], Stride: area.Dx(), Rect: outline.Bounds()}
	outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.paintMask(mask, area.Min, c.paletteIndex(colour))
}

// RegularPolygon fills a regular polygon. The angle is the direction from its centre to its first corner.
func (c *Canvas) RegularPolygon(centre Spot, sides int, radius, angle float64, colour Colour) {
	corners := make([]Spot, sides)
	for i := range corners {
		corners[i] = centre.Step(angle+2*math.Pi*float64(i)/float64(sides), radius)
	}
	c.Polygon(corners, colour)
}

// DiscSides is enough sides to make a small polygon look round.
const DiscSides = 20

// Disc fills a small circle, with smooth edges.
func (c *Canvas) Disc(centre Spot, radius float64, colour Colour) {
	c.RegularPolygon(centre, DiscSides, radius, 0, colour)
}

// Stroke draws a line at any angle, with flat ends.
func (c *Canvas) Stroke(from, to Spot, thickness float64, colour Colour) {
	across, half := from.Angle(to)+math.Pi/2, thickness/2
	c.Polygon([]Spot{
		from.Step(across, half),
		to.Step(across, half),
		to.Step(across, -half),
		from.Step(across, -half),
	}, colour)
}
