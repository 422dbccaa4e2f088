package garden

import "math"

// epsilon keeps a point on the very edge of a shadow in the sun. At the equinox a wall's shadow
// has the same depth all day, so rounding errors would otherwise decide each moment there.
const epsilon = 1e-6

// shadow is the ground that one item hides from the sun at one moment, in tenths of
// a metre. A shadow is convex, so each line from west to east crosses it at most once.
type shadow struct {
	north, south float64
	isCrown      bool
	box          boxShadow
	crown        crownShadow
}

// shadowOf returns how far east and south of a pole's foot the shadow of its top falls.
func (s Sun) shadowOf(height Length) (dx, dy float64) {
	return -s.East / s.Up * float64(height), s.North / s.Up * float64(height)
}

// castShadow returns an item's shadow. The item must be tall, and the sun must be up.
func castShadow(item *Item, sun Sun) shadow {
	dx, dy := sun.shadowOf(item.Height)
	if item.Tree {
		crown := castCrown(item, dx, dy)
		middle, depth := crown.trunkY+crown.y, math.Sqrt(crown.depthSquared)
		return shadow{north: middle - depth + epsilon, south: middle + depth - epsilon, isCrown: true, crown: crown}
	}
	area := item.Footprint()
	box := boxShadow{
		west: float64(area.Min.X), east: float64(area.Max.X),
		north: float64(area.Min.Y), south: float64(area.Max.Y),
		dx: dx, dy: dy,
	}
	return shadow{north: box.north + min(dy, 0) + epsilon, south: box.south + max(dy, 0) - epsilon, box: box}
}

// endsAt returns the ends of the shadow on the west-to-east line at y, which must be between
// the shadow's north and south. If west is greater than east, the line misses the shadow.
func (s *shadow) endsAt(y float64) (west, east float64) {
	if s.isCrown {
		west, east = s.crown.endsAt(y)
	} else {
		west, east = s.box.endsAt(y)
	}
	return west + epsilon, east - epsilon
}

// covers reports whether a point is in the shadow. y must be between the shadow's north and south.
func (s *shadow) covers(x, y float64) bool {
	west, east := s.endsAt(y)
	return west <= x && x <= east
}

// boxShadow is the ground that a footprint passes over when it is dragged by dx and dy.
type boxShadow struct{ west, east, north, south, dx, dy float64 }

func (b *boxShadow) endsAt(y float64) (west, east float64) {
	// The footprint covers the line for only a part of its drag.
	from, to := 0.0, 1.0
	if b.dy != 0 {
		from, to = clamp((y-b.north)/b.dy, 0, 1), clamp((y-b.south)/b.dy, 0, 1)
	}
	from, to = from*b.dx, to*b.dx
	if from > to {
		from, to = to, from
	}
	return b.west + from, b.east + to
}

// clamp keeps a value within limits. It is quicker than min and max, which must also handle NaN.
func clamp(v, least, most float64) float64 {
	if v < least {
		return least
	}
	if v > most {
		return most
	}
	return v
}
