package homework

import (
	"math"
	"strconv"
)

// Points is a score, in hundredths of a point.
type Points int64

// Point is one whole point.
const Point Points = 100

// PointsOf rounds a number of points to the nearest hundredth.
func PointsOf(points float64) Points { return Points(math.Round(points * float64(Point))) }

// Times returns a fraction of the points, to the nearest hundredth.
func (p Points) Times(fraction float64) Points { return Points(math.Round(float64(p) * fraction)) }

// String writes "10" or "6.67". It has no thousands separator, which a gradebook would take for a decimal mark.
func (p Points) String() string { return strconv.FormatFloat(float64(p)/float64(Point), 'f', -1, 64) }

// Text writes "1 point" or "2.5 points".
func (p Points) Text() string {
	if p == Point {
		return "1 point"
	}
	return p.String() + " points"
}
