package garden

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

// Share is the part of the ground, from 0 to 1, that has one kind of light.
func (m SunMap) Share(light Light) float64 {
	count := 0
	for _, hours := range m.Hours {
		if hours.Light() == light {
			count++
		}
	}
	return float64(count) / float64(len(m.Hours))
}

// cover adds up the shadows on a point in one number, with two digits in base coverBase. The lower
// counts them. The higher is the sum of their items' indexes, which names the item if there is only one.
type cover int32

const coverBase = MaxItems + 1

func coverOf(item int) cover { return cover(item*coverBase + 1) }

func (c cover) only() (item int, alone bool) { return int(c / coverBase), c%coverBase == 1 }

// run is some points in a row, from first up to end, that one item alone shaded for one moment.
type run struct{ first, end int32 }

// sweep counts the moments of sun at each point. It does not ask each point about each shadow: it
// marks where a shadow starts and ends in each row, and a running total then finds the gaps.
//
// For each index in watched, it also returns the sun that this item alone took away.
func (g Garden) sweep(points grid, season Season, watched []bool) (hours []Hours, alone [][]run) {
	hours, alone = make([]Hours, points.size()), make([][]run, len(watched))
	marks := make([]cover, points.size()+1)
	for _, sun := range g.path(season) {
		clear(marks)
		for i := range g.Items {
			if it := &g.Items[i]; it.Tall() {
				mark(marks, &points, cast(it, sun), coverOf(i))
			}
		}
		var total cover
		for first, end := 0, 0; first < len(hours); first = end {
			total += marks[first]
			for end++; end < len(hours) && marks[end] == 0; {
				end++
			}
			if total == 0 {
				lighten(hours[first:end])
			} else if item, only := total.only(); only && watched != nil && watched[item] {
				alone[item] = append(alone[item], run{int32(first), int32(end)})
			}
		}
	}
	return hours, alone
}

func mark(marks []cover, points *grid, s shadow, c cover) {
	for row, endRow := points.rowsBetween(s.north, s.south); row < endRow; row++ {
		first, end := points.columnsBetween(s.across(float64(points.origin.Y + Length(row)*points.step)))
		if first < end {
			marks[row*points.columns+first] += c
			marks[row*points.columns+end] -= c
		}
	}
}

func lighten(hours []Hours) {
	for i := range hours {
		hours[i]++
	}
}
