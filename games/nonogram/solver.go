package nonogram

import "slices"

// solver does what a careful player does, and never guesses. It solves each row
// alone, then each column, and then the lines that have had a cell settled since.
// This is constraint propagation.
type solver struct {
	size    Size
	clues   Clues
	lines   [2][]known // by Axis, so each cell is here twice
	waiting [2]bits    // the lines that have news
	unknown int
	line    *lineSolver
}

func newSolver(clues Clues) *solver {
	size := clues.Size()
	return &solver{
		size: size, clues: clues, unknown: size.Area(), line: new(lineSolver),
		lines:   [2][]known{Row: make([]known, size.Height), Column: make([]known, size.Width)},
		waiting: [2]bits{Row: span(0, size.Height), Column: span(0, size.Width)},
	}
}

// Work is what line logic did with a puzzle. It has the number of cells that were
// known after each pass. The first pass is over the rows, the second over the columns, and so on.
type Work []int

// run goes on until no line has anything to add. If a line's clue can no longer be met, it returns that line.
func (s *solver) run() (work Work, broken *Line) {
	for axis := Row; !s.waiting[Row].or(s.waiting[Column]).empty(); axis = axis.across() {
		for index := range s.waiting[axis].each() {
			if !s.solve(Line{axis, index}) {
				return nil, &Line{axis, index}
			}
		}
		s.waiting[axis] = bits{}
		work = append(work, s.size.Area()-s.unknown)
	}
	for n := len(work); n > 1 && work[n-1] == work[n-2]; n-- {
		work = work[:n-1] // that pass only checked
	}
	return work, nil
}

func (s *solver) solve(l Line) bool {
	before := s.lines[l.Axis][l.Index]
	after, ok := s.line.solve(s.clues.Of(l), s.size.Length(l.Axis), before)
	if ok && after != before {
		s.learn(l, known{black: after.black.without(before.black), white: after.white.without(before.white)})
	}
	return ok
}

// learn settles cells of a line that were unknown, and passes the news to the lines that cross them.
func (s *solver) learn(l Line, news known) {
	own, crossing, here := &s.lines[l.Axis][l.Index], s.lines[l.Axis.across()], bit(l.Index)
	own.black, own.white = own.black.or(news.black), own.white.or(news.white)
	for i := range news.black.each() {
		crossing[i].black = crossing[i].black.or(here)
	}
	for i := range news.white.each() {
		crossing[i].white = crossing[i].white.or(here)
	}
	s.waiting[l.Axis.across()] = s.waiting[l.Axis.across()].or(news.settled())
	s.unknown -= news.settled().count()
}

// open returns the positions in a row that are still unknown.
func (s *solver) open(y int) bits { return span(0, s.size.Width).without(s.lines[Row][y].settled()) }

// revisit makes the row and the column of a cell wait for another look.
func (s *solver) revisit(c Cell) {
	s.waiting[Row], s.waiting[Column] = s.waiting[Row].or(bit(c.Y)), s.waiting[Column].or(bit(c.X))
}

// supposing returns a copy that has run on from a guess at an unknown cell, or nil if that broke a clue.
func (s *solver) supposing(c Cell, black bool) *solver {
	guessed := *s
	guessed.lines = [2][]known{slices.Clone(s.lines[Row]), slices.Clone(s.lines[Column])}
	news := known{white: bit(c.X)}
	if black {
		news = known{black: bit(c.X)}
	}
	guessed.learn(Line{Row, c.Y}, news)
	guessed.revisit(c)
	if _, broken := guessed.run(); broken != nil {
		return nil
	}
	return &guessed
}

// picture has the cells that are known to be black.
func (s *solver) picture() Grid {
	g := newGrid(s.size)
	for y, row := range s.lines[Row] {
		g.rows[y] = row.black
	}
	return g
}
