package nonogram

import "slices"

// known is what has been settled about the cells of one line.
type known struct{ black, white bits }

func (k known) settled() bits { return k.black.or(k.white) }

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
	starts [maxRuns]bits     // where each run can begin
	gaps   [maxRuns + 1]bits // the cells that can be in the gap before each run
}

// solve reports false if the clue cannot be arranged round what is known.
func (s *lineSolver) solve(clue Clue, length int, k known) (known, bool) {
	cells := span(0, length)
	mayBeBlack := cells.without(k.white).up(1)
	mayBeWhite := span(0, length+2).without(k.black.up(1))

	s.gaps[0] = bit(0).floodUp(mayBeWhite)
	for i, run := range clue {
		s.starts[i] = s.gaps[i].up(1).and(mayBeBlack.roomFor(run))
		s.gaps[i+1] = s.starts[i].up(run).and(mayBeWhite).floodUp(mayBeWhite)
	}
	gap := s.gaps[len(clue)]
	if !gap.has(length + 1) {
		return known{}, false
	}

	gap = bit(length + 1).floodDown(gap)
	inGap, inRun := gap, bits{}
	for i, run := range slices.Backward(clue) {
		s.starts[i] = s.starts[i].and(gap.down(run))
		gap = s.starts[i].down(1).floodDown(s.gaps[i])
		inGap, inRun = inGap.or(gap), inRun.or(s.starts[i].stretch(run))
	}
	return known{black: cells.without(inGap.down(1)), white: cells.without(inRun.down(1))}, true
}

// startsOf returns the cells at which a run can begin, in the line that was solved last.
func (s *lineSolver) startsOf(run int) bits { return s.starts[run].down(1) }
