package garden

import (
	"cmp"
	"slices"
)

// SunMap is the hours of sun on the ground, at points that are Step apart.
type SunMap struct {
	Step          Length
	Columns, Rows int
	// Hours runs row by row from the north-west corner.
	Hours    []Hours
	Daylight Hours
}

// SunMap adds up a day of shadows.
func (g Garden) SunMap(season Season) SunMap {
	points := g.wholeGrid()
	hours, _ := g.sweep(points, season, nil)
	return SunMap{Step: points.step, Columns: points.columns, Rows: points.rows, Hours: hours, Daylight: g.Daylight(season)}
}

// Percentages gives the share of the ground that has each kind of light. Rounding each by itself could
// make 99 or 101 in all. So each is rounded down, and what is left of 100 goes to those that lost most.
func (m SunMap) Percentages() map[Light]int {
	points := map[Light]int{}
	for _, hours := range m.Hours {
		points[hours.Light()]++
	}
	lights := Lights()
	percent, lost, left := map[Light]int{}, map[Light]int{}, 100
	for _, light := range lights {
		percent[light], lost[light] = 100*points[light]/len(m.Hours), 100*points[light]%len(m.Hours)
		left -= percent[light]
	}
	slices.SortStableFunc(lights, func(a, b Light) int { return cmp.Compare(lost[b], lost[a]) })
	for _, light := range lights[:left] {
		percent[light]++
	}
	return percent
}

// sweep counts the moments of sun at each point.
// For each index in watched, it also returns the sun that this item alone took away, as a run for each moment.
func (g Garden) sweep(points grid, season Season, watched []bool) (hours []Hours, alone [][]run) {
	hours, alone = make([]Hours, points.size()), make([][]run, len(watched))
	shade := newShading(points).skippingDarkRows()
	for _, sun := range g.path(season) {
		shade.clear()
		for i := range g.Items {
			if it := &g.Items[i]; it.Tall() {
				shade.add(cast(it, sun), coverOf(i))
			}
		}
		for r, total := range shade.runs() {
			if total == 0 {
				lighten(hours[r.first:r.end])
			} else if item, only := total.only(); only && watched != nil && watched[item] {
				alone[item] = append(alone[item], r)
			}
		}
	}
	return hours, alone
}

func lighten(hours []Hours) {
	for i := range hours {
		hours[i]++
	}
}
