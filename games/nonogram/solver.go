package nonogram

import "slices"

// solver does what a careful player does, and never guesses. It solves each row
// alone, then each column, and then the lines that have had a cell settled since.
// This is constraint propagation.
type solver struct {
	size       Size
	clues      Clues
	lines      [2][]knownCells // by Axis, so each cell is here twice
	pending    [2]bitSet       // by Axis: the lines that have had a cell settled since they were last solved
	unknown    int             // how many cells are not settled yet
	effort     int             // how many lines and runs have been worked through
	lineSolver *lineSolver
}

func newSolver(clues Clues) *solver {
	size := clues.Size()
	return &solver{
		size:       size,
		clues:      clues,
		unknown:    size.Area(),
		lineSolver: new(lineSolver),
		lines:      [2][]knownCells{Row: make([]knownCells, size.Height), Column: make([]knownCells, size.Width)},
		pending:    [2]bitSet{Row: span(0, size.Height), Column: span(0, size.Width)},
	}
}

// Work is what line logic did with a puzzle. It has the number of cells that were
// known after each pass. The first pass is over the rows, the second over the columns, and so on.
type Work []int

// run solves lines until none has anything to add.
// If a line's clue can no longer be met, run returns that line as broken.
func (s *solver) run() (work Work, broken *Line) {
	for axis := Row; !s.pending[Row].or(s.pending[Column]).isEmpty(); axis = axis.other() {
		for index := range s.pending[axis].positions() {
			if !s.solveLine(Line{axis, index}) {
				return nil, &Line{axis, index}
			}
		}
		s.pending[axis] = bitSet{}
		work = append(work, s.size.Area()-s.unknown)
	}
	for n := len(work); n > 1 && work[n-1] == work[n-2]; n-- {
		work = work[:n-1] // the last pass settled nothing
	}
	return work, nil
}

// solveLine settles the cells that follow from one line. It reports false if the line's clue cannot be met.
func (s *solver) solveLine(l Line) bool {
	clue, length := s.clues.Of(l), s.size.Length(l.Axis)
	before := s.lines[l.Axis][l.Index]
	s.effort += 1 + len(clue)
	canSlide := len(clue) > 0 && clue.MinLength() < length
	if canSlide && before.settled().isEmpty() {
		// Any cell of such a line may be black, so the overlaps are all that there is to find.
		var black bitSet
		for _, cell := range SureCells(clue, length) {
			black = black.or(bit(cell - 1))
		}
		s.learn(l, knownCells{black: black})
		return true
	}
	after, ok := s.lineSolver.solve(clue, length, before)
	if ok && after != before {
		s.learn(l, after.without(before))
	}
	return ok
}

// learn records newly deduced cells of a line, and makes the lines that cross those cells pending.
func (s *solver) learn(l Line, deduced knownCells) {
	own, crossing, here := &s.lines[l.Axis][l.Index], s.lines[l.Axis.other()], bit(l.Index)
	own.black, own.white = own.black.or(deduced.black), own.white.or(deduced.white)
	for i := range deduced.black.positions() {
		crossing[i].black = crossing[i].black.or(here)
	}
	for i := range deduced.white.positions() {
		crossing[i].white = crossing[i].white.or(here)
	}
	s.pending[l.Axis.other()] = s.pending[l.Axis.other()].or(deduced.settled())
	s.unknown -= deduced.settled().count()
}

// unknownInRow returns the positions in a row that are still unknown.
func (s *solver) unknownInRow(y int) bitSet {
	return span(0, s.size.Width).without(s.lines[Row][y].settled())
}

// revisit makes the row and the column of a cell pending.
func (s *solver) revisit(c Cell) {
	s.pending[Row] = s.pending[Row].or(bit(c.Y))
	s.pending[Column] = s.pending[Column].or(bit(c.X))
}

// clone returns a solver that can go on without changing this one. The two share their clues.
func (s *solver) clone() *solver {
	copied := *s
	copied.lines = [2][]knownCells{slices.Clone(s.lines[Row]), slices.Clone(s.lines[Column])}
	return &copied
}

// withGuess returns a copy of the solver that has guessed an unknown cell's colour, and
// has solved all that follows. It returns nil if the guess breaks a clue.
func (s *solver) withGuess(c Cell, black bool) *solver {
	guessed := s.clone()
	deduced := knownCells{white: bit(c.X)}
	if black {
		deduced = knownCells{black: bit(c.X)}
	}
	guessed.learn(Line{Row, c.Y}, deduced)
	guessed.revisit(c)
	if _, broken := guessed.run(); broken != nil {
		return nil
	}
	return guessed
}

// picture returns a grid of the cells that are known to be black.
func (s *solver) picture() Grid {
	g := newGrid(s.size)
	for y, row := range s.lines[Row] {
		g.rows[y] = row.black
	}
	return g
}
