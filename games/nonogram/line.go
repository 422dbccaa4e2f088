package nonogram

import "slices"

// knownCells holds the cells of one line that are known to be black, and known to be white.
type knownCells struct{ black, white bitSet }

// settled returns the cells whose colour is known.
func (k knownCells) settled() bitSet { return k.black.or(k.white) }

// without returns the cells that are known in k, but not in earlier.
func (k knownCells) without(earlier knownCells) knownCells {
	return knownCells{black: k.black.without(earlier.black), white: k.white.without(earlier.white)}
}

// maxRuns is the most runs that fit in a line, with a white cell between each and the next.
const maxRuns = (MaxSide + 1) / 2

// lineSolver finds every cell that follows from one clue.
//
// A line is a gap, a run, a gap, a run and so on, and ends with a gap. There may be
// billions of ways to arrange that, but it is enough to know where each run and each
// gap can be. Going forwards keeps the places that suit all that comes before, and
// going back keeps those that also suit all that comes after. A cell that no gap can
// hold is black, and one that no run can cover is white.
//
// A white cell is added at each end, so that the outer gaps are like the others.
// In these sets, position 1 is therefore the line's first cell.
type lineSolver struct {
	starts [maxRuns]bitSet     // where each run can begin
	gaps   [maxRuns + 1]bitSet // the cells that can be in the gap before each run
}

// solve returns all that is known once the clue is used. It reports false if the clue cannot fit the known cells.
func (s *lineSolver) solve(clue Clue, length int, k knownCells) (knownCells, bool) {
	cells := span(0, length)
	mayBeBlack := cells.without(k.white).shiftUp(1)
	mayBeWhite := span(0, length+2).without(k.black.shiftUp(1))

	// Forwards: keep the places that suit the runs before.
	s.gaps[0] = bit(0).floodUp(mayBeWhite)
	for i, run := range clue {
		s.starts[i] = s.gaps[i].shiftUp(1).and(mayBeBlack.roomFor(run))
		s.gaps[i+1] = s.starts[i].shiftUp(run).and(mayBeWhite).floodUp(mayBeWhite)
	}
	gap := s.gaps[len(clue)]
	if !gap.has(length + 1) {
		return knownCells{}, false
	}

	// Backwards: keep the places that also suit the runs after.
	gap = bit(length + 1).floodDown(gap)
	inGap, inRun := gap, bitSet{}
	for i, run := range slices.Backward(clue) {
		s.starts[i] = s.starts[i].and(gap.shiftDown(run))
		gap = s.starts[i].shiftDown(1).floodDown(s.gaps[i])
		inGap = inGap.or(gap)
		inRun = inRun.or(s.starts[i].stretch(run))
	}
	return knownCells{black: cells.without(inGap.shiftDown(1)), white: cells.without(inRun.shiftDown(1))}, true
}

// startsOf returns the cells at which a run can begin, in the line that was solved last.
func (s *lineSolver) startsOf(run int) bitSet { return s.starts[run].shiftDown(1) }
