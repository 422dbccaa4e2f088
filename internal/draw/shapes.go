package draw

import (
	"image"
	"math"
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

// Towards returns the spot that is some part of the way from s to another.
func (s Spot) Towards(to Spot, part float64) Spot {
	return Spot{s.X + (to.X-s.X)*part, s.Y + (to.Y-s.Y)*part}
}

// Shape fills outlines that are measured in pixels, with smooth edges.
func (c *Canvas) Shape(colour Colour, outlines ...Outline) {
	c.Paint(Figure{{Fill: colour, Outlines: outlines}}, Placement{Scale: 1})
}

// Polygon fills a shape with straight sides.
func (c *Canvas) Polygon(corners []Spot, colour Colour) {
	outline := make(Outline, len(corners))
	for i, corner := range corners {
		outline[i].Spot = corner
	}
	c.Shape(colour, outline)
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
	c.Shape(colour, Dot(centre, radius))
}

// Stroke draws a line at any angle, with flat ends.
func (c *Canvas) Stroke(from, to Spot, thickness float64, colour Colour) {
	c.Shape(colour, Bar(from, to, thickness))
}
