package race

import (
	"fmt"

	"recess/internal/words"
)

// Point is a place on the grid, a velocity, or a change of velocity. X grows to the right and Y downwards.
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the vector from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Speed is the larger component of a velocity.
func (p Point) Speed() int { return max(abs(p.X), abs(p.Y)) }

// SquaredLength is the square of a vector's length, which needs no square root.
func (p Point) SquaredLength() int { return p.X*p.X + p.Y*p.Y }

func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// InWords writes a velocity or an offset, such as "2 right" and "1 up" with a separator between them.
func (p Point) InWords(separator string) string {
	along := func(n int, positive, negative string) string {
		switch {
		case n > 0:
			return fmt.Sprint(n, " ", positive)
		case n < 0:
			return fmt.Sprint(-n, " ", negative)
		}
		return ""
	}
	return words.Join(separator, along(p.X, "right", "left"), along(p.Y, "down", "up"))
}

// Arrow is one of the nine ways to change a velocity. Arrows count from 0, in the reading order of a 3×3 pad.
type Arrow int

// The arrows.
const (
	UpLeft Arrow = iota
	Up
	UpRight
	Left
	Coast
	Right
	DownLeft
	Down
	DownRight

	// Arrows is the number of arrows, so that "range Arrows" visits each.
	Arrows
)

// Push is what the arrow adds to a velocity.
func (a Arrow) Push() Point { return Point{int(a)%3 - 1, int(a)/3 - 1} }

// ArrowFor returns the arrow with a push, whose components must each be from -1 to 1.
func ArrowFor(push Point) Arrow { return Arrow(3*(push.Y+1) + push.X + 1) }

func (a Arrow) String() string {
	return [Arrows]string{
		"up-left", "up", "up-right",
		"left", "coast", "right",
		"down-left", "down", "down-right",
	}[a]
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
