package garden

import (
	"iter"
	"slices"
)

// Margin is how far a chosen spot keeps from those with more warnings, where there is room. A small nudge then brings none.
const Margin = Metre / 2

// bestSpots finds the least trouble among the allowed points, which is noSpot if there are none.
// Of the points that have it, it returns those with the widest margin, up to Margin, row by row.
func bestSpots(points grid, troubles []trouble, allowed []bool) (best iter.Seq[Point], least trouble) {
	least = noSpot
	for i, t := range troubles {
		if allowed[i] {
			least = min(least, t)
		}
	}
	good := make([]bool, len(troubles))
	for i, t := range troubles {
		good[i] = t <= least
	}
	for kept := Length(0); kept < Margin; kept += points.step {
		inner := withoutRim(points, good)
		if !anyInBoth(inner, allowed) {
			break
		}
		good = inner
	}
	for i := range good {
		good[i] = good[i] && allowed[i]
	}
	return points.marked(good), least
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
