package garden

import (
	"iter"
	"math"
	"slices"
)

// Margin is how far a chosen spot keeps from spots with more warnings, where
// there is room. A small nudge then brings no new warning.
const Margin = Metre / 2

// spotChoice is the best spots for an item. They have the lowest penalty and, after that, the widest margin.
type spotChoice struct {
	spots   iter.Seq[Point] // row by row
	penalty penalty         // noSpot if there are no spots
	margin  Length
}

// bestSpots chooses among the allowed points. It looks for no wider margin than Margin.
func bestSpots(points grid, penalties []penalty, allowed []bool) spotChoice {
	best := spotChoice{penalty: noSpot}
	for i, p := range penalties {
		if allowed[i] {
			best.penalty = min(best.penalty, p)
		}
	}
	good := make([]bool, len(penalties))
	for i, p := range penalties {
		good[i] = p <= best.penalty
	}
	for best.margin < Margin {
		inner := shrink(points, good)
		if !anyInBoth(inner, allowed) {
			break
		}
		good, best.margin = inner, best.margin+points.step
	}
	for i := range good {
		good[i] = good[i] && allowed[i]
	}
	best.spots = points.markedPoints(good)
	return best
}

func (c spotChoice) nearest(to Point) (nearest Point) {
	shortest := Length(math.MaxInt)
	for p := range c.spots {
		if distance := p.squaredDistance(to); distance < shortest {
			nearest, shortest = p, distance
		}
	}
	return nearest
}

// shrink takes one step off every side of an area: it keeps the points whose eight neighbours are all in the area.
// The edge of the grid takes nothing away, because no nudge can pass it.
func shrink(points grid, area []bool) []bool {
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
