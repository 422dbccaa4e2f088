package garden

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// Length is a length in tenths of a metre. Whole numbers keep "touching"
// exact. In floating point, 0.1 + 0.2 is more than 0.3, and would overlap it.
type Length int

// Metre is one metre as a Length.
const Metre Length = 10

// FromMetres rounds to the nearest tenth of a metre.
// NaN and huge values become a length that every limit refuses.
func FromMetres(metres float64) Length {
	const absurd = 1e6
	if math.IsNaN(metres) {
		return absurd
	}
	return Length(math.Round(min(max(metres*float64(Metre), -absurd), absurd)))
}

// Metres is the length in metres.
func (l Length) Metres() float64 { return float64(l) / float64(Metre) }

// String gives metres without the unit: 2, or 2.5.
func (l Length) String() string { return strconv.FormatFloat(l.Metres(), 'f', -1, 64) }

// MarshalJSON writes metres, so that people can read the catalogue and their own data.
func (l Length) MarshalJSON() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalJSON reads metres.
func (l *Length) UnmarshalJSON(data []byte) error {
	var metres float64
	err := json.Unmarshal(data, &metres)
	*l = FromMetres(metres)
	return err
}

// Point lies X east and Y south of the garden's north-west corner.
type Point struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

func (p Point) String() string { return fmt.Sprintf("(%v, %v)", p.X, p.Y) }

func (p Point) plus(o Point) Point { return Point{p.X + o.X, p.Y + o.Y} }

func (p Point) minus(o Point) Point { return Point{p.X - o.X, p.Y - o.Y} }

func (p Point) squaredDistance(o Point) Length { return (p.X-o.X)*(p.X-o.X) + (p.Y-o.Y)*(p.Y-o.Y) }

// Rect runs from a north-west corner to a south-east corner. A trunk's Rect has no area.
type Rect struct{ Min, Max Point }

// Overlaps reports whether two rectangles share any ground. Rectangles that
// only touch do not overlap. Two trunks overlap if they are in the same place.
func (r Rect) Overlaps(o Rect) bool {
	return r == o || r.Min.X < o.Max.X && o.Min.X < r.Max.X && r.Min.Y < o.Max.Y && o.Min.Y < r.Max.Y
}

func (r Rect) union(o Rect) Rect {
	return Rect{
		Min: Point{min(r.Min.X, o.Min.X), min(r.Min.Y, o.Min.Y)},
		Max: Point{max(r.Max.X, o.Max.X), max(r.Max.Y, o.Max.Y)},
	}
}

// distance returns how far a point is from the rectangle, which is 0 for a point inside.
func (r Rect) distance(p Point) float64 {
	x, y := max(r.Min.X-p.X, 0, p.X-r.Max.X), max(r.Min.Y-p.Y, 0, p.Y-r.Max.Y)
	return math.Sqrt(float64(x*x + y*y))
}

// Direction is a side of the garden, or the way to it.
type Direction string

// The directions.
const (
	North Direction = "north"
	East  Direction = "east"
	South Direction = "south"
	West  Direction = "west"
)

func (p Point) shift(towards Direction, by Length) Point {
	switch towards {
	case North:
		p.Y -= by
	case East:
		p.X += by
	case South:
		p.Y += by
	case West:
		p.X -= by
	}
	return p
}
