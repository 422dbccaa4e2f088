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

// cover is the shadows on one point: how many, and the sum of their items' indexes. If there is one, the sum names it.
type cover struct{ count, items int16 }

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
				mark(marks, points, cast(it, sun), int16(i))
			}
		}
		var total cover
		for first, end := 0, 0; first < len(hours); first = end {
			total.count += marks[first].count
			total.items += marks[first].items
			for end++; end < len(hours) && marks[end] == (cover{}); {
				end++
			}
			if total.count == 0 {
				lighten(hours[first:end])
			} else if total.count == 1 && watched != nil && watched[total.items] {
				alone[total.items] = append(alone[total.items], run{int32(first), int32(end)})
			}
		}
	}
	return hours, alone
}

func mark(marks []cover, points grid, s shadow, item int16) {
	for row, endRow := points.rowsBetween(s.north, s.south); row < endRow; row++ {
		first, end := points.columnsBetween(s.across(float64(points.origin.Y + Length(row)*points.step)))
		if first < end {
			start, stop := &marks[row*points.columns+first], &marks[row*points.columns+end]
			start.count, start.items = start.count+1, start.items+item
			stop.count, stop.items = stop.count-1, stop.items-item
		}
	}
}

func lighten(hours []Hours) {
	for i := range hours {
		hours[i]++
	}
}
