package draw

import (
	"math"
	"strconv"
)

// Figure is an illustration at no particular size: flat shapes, from the back to the front.
// [Canvas.Paint] paints it, and a page shows the same figure with an SVG path for each shape.
type Figure []Shape

// Shape is some outlines that are filled with one colour.
type Shape struct {
	Fill     Colour
	Outlines []Outline
}

// Add puts a shape in front of the others, unless it has no outlines.
func (f *Figure) Add(fill Colour, outlines ...Outline) {
	if len(outlines) > 0 {
		*f = append(*f, Shape{Fill: fill, Outlines: outlines})
	}
}

// Placement enlarges a figure and turns it clockwise by an angle in radians, and then moves its origin to At.
type Placement struct {
	At           Spot
	Scale, Angle float64
}

// transform is a Placement that is ready to apply to many spots.
type transform struct {
	at       Spot
	sin, cos float64 // times the scale
}

func (p Placement) transform() transform {
	sin, cos := math.Sincos(p.Angle)
	return transform{at: p.At, sin: sin * p.Scale, cos: cos * p.Scale}
}

func (t transform) apply(s Spot) Spot {
	return Spot{t.at.X + s.X*t.cos - s.Y*t.sin, t.at.Y + s.X*t.sin + s.Y*t.cos}
}

// Placed returns a copy of the outline in another place.
func (o Outline) Placed(p Placement) Outline {
	placed, t := make(Outline, len(o)), p.transform()
	for i, n := range o {
		placed[i] = Node{Spot: t.apply(n.Spot), Pulls: n.Pulls}
	}
	return placed
}

// Placed returns a copy of the figure in another place.
func (f Figure) Placed(p Placement) Figure {
	placed := make(Figure, len(f))
	for i, shape := range f {
		placed[i] = Shape{Fill: shape.Fill, Outlines: make([]Outline, len(shape.Outlines))}
		for j, outline := range shape.Outlines {
			placed[i].Outlines[j] = outline.Placed(p)
		}
	}
	return placed
}

// PathData returns the shape as the d attribute of an SVG path, to the nearest thousandth of a unit.
func (s Shape) PathData() string {
	var data []byte
	write := func(command byte, numbers ...float64) {
		for _, n := range numbers {
			data, command = strconv.AppendFloat(append(data, command), math.Round(n*1000)/1000, 'f', -1, 64), ' '
		}
	}
	for _, outline := range s.Outlines {
		start := len(data)
		for p := range outline.pieces() {
			if len(data) == start {
				write('M', p.from.X, p.from.Y)
			}
			switch {
			case p.by.Pulls:
				write('Q', p.by.X, p.by.Y, p.to.X, p.to.Y)
			case p.from.X == p.to.X:
				write('V', p.to.Y)
			case p.from.Y == p.to.Y:
				write('H', p.to.X)
			default:
				write('L', p.to.X, p.to.Y)
			}
		}
	}
	return string(data)
}
