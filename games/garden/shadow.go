package garden

import "math"

// hair keeps a point on the very edge of a shadow in the sun. At the equinox a wall's shadow
// has the same depth all day, so rounding errors would otherwise decide each moment there.
const hair = 1e-6

// shadow is the ground that one item hides from the sun at one moment, in tenths of
// a metre. It has no dents, so each line from west to east crosses it at most once.
type shadow struct {
	north, south float64
	isCrown      bool
	box          boxShadow
	crown        crownShadow
}

// cast needs a tall item and a risen sun.
func cast(it *Item, sun Sun) shadow {
	height := float64(it.Height)
	dx, dy := -sun.East/sun.Up*height, sun.North/sun.Up*height // where its top falls
	if it.Tree {
		crown := castCrown(it, dx, dy)
		middle, depth := crown.trunkY+crown.y, math.Sqrt(crown.depthSquared)
		return shadow{north: middle - depth + hair, south: middle + depth - hair, isCrown: true, crown: crown}
	}
	area := it.Footprint()
	box := boxShadow{west: float64(area.Min.X), east: float64(area.Max.X), north: float64(area.Min.Y), south: float64(area.Max.Y), dx: dx, dy: dy}
	return shadow{north: box.north + min(dy, 0) + hair, south: box.south + max(dy, 0) - hair, box: box}
}

// across gives the ends of the shadow on a line between its north and its south. If west is past east, it misses.
func (s *shadow) across(y float64) (west, east float64) {
	if s.isCrown {
		west, east = s.crown.across(y)
	} else {
		west, east = s.box.across(y)
	}
	return west + hair, east - hair
}

// covers takes a point between the shadow's north and its south.
func (s *shadow) covers(x, y float64) bool {
	west, east := s.across(y)
	return west <= x && x <= east
}

// boxShadow is a footprint that is dragged by dx and dy.
type boxShadow struct{ west, east, north, south, dx, dy float64 }

func (b *boxShadow) across(y float64) (west, east float64) {
	// The footprint covers the line for only a part of its drag.
	from, to := 0.0, 1.0
	if b.dy != 0 {
		from, to = clamp((y-b.north)/b.dy, 0, 1), clamp((y-b.south)/b.dy, 0, 1)
	}
	if from, to = from*b.dx, to*b.dx; from > to {
		from, to = to, from
	}
	return b.west + from, b.east + to
}

// clamp is quicker than min and max, which also look after NaN.
func clamp(v, least, most float64) float64 {
	if v < least {
		return least
	}
	if v > most {
		return most
	}
	return v
}

// Reach is the length of an item's shadow in metres, from the foot of a box or from a tree's trunk, under a risen sun.
// top is where its highest point falls. A round crown has a shoulder, which falls further, at tip.
func (it Item) Reach(sun Sun) (top, tip float64) {
	top = it.Height.Metres() / math.Tan(sun.Elevation()*degree)
	if !it.Tree {
		return top, top
	}
	return top, top*crownCentre + math.Hypot(top*crownRise, it.Length.Metres()/2)
}
