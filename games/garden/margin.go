package garden

import (
	"iter"
	"math"
	"slices"
)

// Margin is how far a chosen spot keeps from those with more warnings, where there is room. A small nudge then brings none.
const Margin = Metre / 2

// choice is the best spots for an item: those with the least trouble and, of those, the widest margin.
type choice struct {
	spots  iter.Seq[Point] // row by row
	cost   trouble         // noSpot if there are none
	margin Length
}

// bestSpots chooses among the allowed points. It looks for no wider margin than Margin.
func bestSpots(points grid, troubles []trouble, allowed []bool) choice {
	best := choice{cost: noSpot}
	for i, t := range troubles {
		if allowed[i] {
			best.cost = min(best.cost, t)
		}
	}
	good := make([]bool, len(troubles))
	for i, t := range troubles {
		good[i] = t <= best.cost
	}
	for best.margin < Margin {
		inner := withoutRim(points, good)
		if !anyInBoth(inner, allowed) {
			break
		}
		good, best.margin = inner, best.margin+points.step
	}
	for i := range good {
		good[i] = good[i] && allowed[i]
	}
	best.spots = points.marked(good)
	return best
}

func (c choice) nearest(to Point) (nearest Point) {
	shortest := Length(math.MaxInt)
	for p := range c.spots {
		if distance := p.squaredDistance(to); distance < shortest {
			nearest, shortest = p, distance
		}
	}
	return nearest
}

// withoutRim shrinks an area by a step: it keeps the points whose eight neighbours are all in it.
// The edge of the grid takes nothing away, since no nudge can pass it.
func withoutRim(points grid, area []bool) []bool {
	narrower := slices.Clone(area)
	for start := 0; start < len(area); start += points.columns {
		for east := start + 1; east < start+points.columns; east++ {
			if west := east - 1; area[west] != area[east] {
				narrower[west], narrower[east] = false, false
			}
		}
	}
	inner := slices.Clone(narrower)
	for south := points.columns; south < len(area); south++ {
		if north := south - points.columns; narrower[north] != narrower[south] {
			inner[north], inner[south] = false, false
		}
	}
	return inner
}

func anyInBoth(a, b []bool) bool {
	for i := range a {
		if a[i] && b[i] {
			return true
		}
	}
	return false
}
