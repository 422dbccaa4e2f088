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
	hours, _ := g.countSunHours(points, season, nil)
	return SunMap{
		Step:     points.step,
		Columns:  points.columns,
		Rows:     points.rows,
		Hours:    hours,
		Daylight: g.Daylight(season),
	}
}

// Percentages gives the share of the ground that has each kind of light. Rounding each share by itself could make
// 99 or 101 in all. So each is rounded down, and the rest of the 100 goes to the shares that lost the most.
func (m SunMap) Percentages() map[Light]int {
	points := map[Light]int{}
	for _, hours := range m.Hours {
		points[hours.Light()]++
	}
	lights := Lights()
	percent, lost, left := map[Light]int{}, map[Light]int{}, 100
	for _, light := range lights {
		percent[light] = 100 * points[light] / len(m.Hours)
		lost[light] = 100 * points[light] % len(m.Hours)
		left -= percent[light]
	}
	slices.SortStableFunc(lights, func(a, b Light) int { return cmp.Compare(lost[b], lost[a]) })
	for _, light := range lights[:left] {
		percent[light]++
	}
	return percent
}

// countSunHours counts the moments of sun at each point of a grid.
// watched is nil, or marks some items by index. For each such item, alone
// lists the runs of points that only this item shaded, moment by moment.
func (g Garden) countSunHours(points grid, season Season, watched []bool) (hours []Hours, alone [][]run) {
	hours, alone = make([]Hours, points.size()), make([][]run, len(watched))
	shade := newShading(points).withRowSkipping()
	for _, sun := range g.sunPath(season) {
		shade.clear()
		for i := range g.Items {
			if item := &g.Items[i]; item.IsTall() {
				shade.add(castShadow(item, sun), coverOf(i))
			}
		}
		for r, total := range shade.runs() {
			if total == 0 {
				addSunMoment(hours[r.first:r.end])
			} else if item, only := total.soleCaster(); only && watched != nil && watched[item] {
				alone[item] = append(alone[item], r)
			}
		}
	}
	return hours, alone
}

func addSunMoment(hours []Hours) {
	for i := range hours {
		hours[i]++
	}
}
