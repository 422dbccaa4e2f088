package garden

import "iter"

// cover adds up the shadows on a point in one number, with two digits in base coverBase. The lower
// counts them. The higher is the sum of their items' indexes, which names the item if there is only one.
type cover int32

const coverBase = MaxItems + 1

func coverOf(item int) cover { return cover(item*coverBase + 1) }

func (c cover) only() (item int, alone bool) { return int(c / coverBase), c%coverBase == 1 }

// enoughShadows is where counting can stop. A point under two stays in shade, whichever item moves away.
const enoughShadows = 2

// run is the points of a grid from first up to end.
type run struct{ first, end int32 }

func (r run) length() int { return int(r.end - r.first) }

// joined is two runs as one if they meet, and otherwise the longer.
func (r run) joined(o run) run {
	switch {
	case r.first <= o.end && o.first <= r.end:
		return run{min(r.first, o.first), max(r.end, o.end)}
	case o.length() > r.length():
		return o
	}
	return r
}

// rowShade is a part of a row that is known to be under one shadow at least, and a part that is under two.
type rowShade struct{ once, twice run }

func (s *rowShade) add(r run) {
	if overlap := (run{max(s.once.first, r.first), min(s.once.end, r.end)}); overlap.length() > 0 {
		s.twice = s.twice.joined(overlap)
	}
	s.once = s.once.joined(r)
}

// shading adds up shadows on a grid. It does not ask each point about each shadow: it marks
// where a shadow starts and ends in each row, and a running total then gives the cover between marks.
type shading struct {
	points grid
	marks  []cover
	// rows lets add skip a row that has enoughShadows from end to end, as most do among giant trees.
	// It is nil if every shadow must be counted.
	rows []rowShade
}

func newShading(points grid) *shading {
	return &shading{points: points, marks: make([]cover, points.size()+1)}
}

func (s *shading) skippingDarkRows() *shading {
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
		first, end := points.columnsBetween(cast.across(float64(points.origin.Y + Length(row)*points.step)))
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

// runs yields all the points, in runs that each have one total.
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
