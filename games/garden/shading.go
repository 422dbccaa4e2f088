package garden

import "iter"

// cover adds up the shadows on a point in one number, with two digits in base coverBase. The lower digit counts
// the shadows. The higher is the sum of their items' indexes, which names the item if there is only one shadow.
type cover int32

const coverBase = MaxItems + 1

// coverOf returns the cover of one shadow, cast by the item at an index.
func coverOf(item int) cover { return cover(item*coverBase + 1) }

// soleCaster returns the index of the item that shades a point. It reports false unless there is exactly one shadow.
func (c cover) soleCaster() (item int, alone bool) { return int(c / coverBase), c%coverBase == 1 }

// enoughShadows is where counting can stop. A point under two shadows stays in shade, whichever item moves away.
const enoughShadows = 2

// run is a stretch of a grid's points, from first up to, but not including, end.
type run struct{ first, end int32 }

func (r run) length() int { return int(r.end - r.first) }

// merge joins two runs if they meet, and otherwise returns the longer.
func (r run) merge(o run) run {
	switch {
	case r.first <= o.end && o.first <= r.end:
		return run{min(r.first, o.first), max(r.end, o.end)}
	case o.length() > r.length():
		return o
	}
	return r
}

// rowShade holds a part of a row that is known to be under at least one shadow, and a part that is under two.
type rowShade struct{ once, twice run }

func (s *rowShade) add(r run) {
	if overlap := (run{max(s.once.first, r.first), min(s.once.end, r.end)}); overlap.length() > 0 {
		s.twice = s.twice.merge(overlap)
	}
	s.once = s.once.merge(r)
}

// shading adds up shadows on a grid. It does not ask each point about each shadow: it marks
// where a shadow starts and ends in each row, and a running total then gives the cover between marks.
type shading struct {
	points grid
	marks  []cover
	// rows lets add skip a row that has enoughShadows from end to end, as most rows do among giant trees.
	// It is nil if every shadow must be counted.
	rows []rowShade
}

func newShading(points grid) *shading {
	return &shading{points: points, marks: make([]cover, points.size()+1)}
}

func (s *shading) withRowSkipping() *shading {
	s.rows = make([]rowShade, s.points.rows)
	return s
}

func (s *shading) clear() {
	clear(s.marks)
	clear(s.rows)
}

// add puts an amount of cover on the points under a shadow.
func (s *shading) add(cast shadow, amount cover) {
	points := &s.points
	for row, endRow := points.rowsBetween(cast.north, cast.south); row < endRow; row++ {
		if s.rows != nil && s.rows[row].twice.length() == points.columns {
			continue
		}
		y := points.origin.Y + Length(row)*points.step
		first, end := points.columnsBetween(cast.endsAt(float64(y)))
		if first >= end {
			continue
		}
		s.marks[row*points.columns+first] += amount
		s.marks[row*points.columns+end] -= amount
		if s.rows != nil {
			s.rows[row].add(run{int32(first), int32(end)})
		}
	}
}

// runs yields all the grid's points, in runs whose points have the same total cover.
func (s *shading) runs() iter.Seq2[run, cover] {
	return func(yield func(run, cover) bool) {
		marks := s.marks[:s.points.size()]
		var total cover
		for first, end := 0, 0; first < len(marks); first = end {
			total += marks[first]
			for end++; end < len(marks) && marks[end] == 0; {
				end++
			}
			if !yield(run{int32(first), int32(end)}, total) {
				return
			}
		}
	}
}
