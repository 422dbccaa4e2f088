package nonogram

import (
	"fmt"
	"math/rand/v2"
)

// The shortest and the longest side that Generate accepts.
const (
	MinGenerated = 5
	MaxGenerated = 30
)

// These values decide which puzzle a seed gives. Changing one breaks the seeds that people have noted.
const (
	startBlackPercent = 50
	minBlackPercent   = 40
	maxBlackPercent   = 60
	minAlikePercent   = 60 // of pairs of neighbouring cells; random noise has 50
	maxChecks         = 12 // how often a draft is solved before it is thrown away
)

// Generate makes a puzzle that line logic alone can solve. The solver makes only forced
// moves, so if it reaches the end, there is no second solution.
//
// The picture is the higher half of a random landscape. Most large pictures have a spot that the
// clues leave open. Starting again would throw a nearly good puzzle away, so a cell in that spot
// is blackened instead, and the solver goes on.
//
// Generate uses no floating point, and PCG is a fixed algorithm, so a seed gives the same puzzle on every machine.
func Generate(size Size, seed uint64) (Puzzle, error) {
	if min(size.Width, size.Height) < MinGenerated || max(size.Width, size.Height) > MaxGenerated {
		return Puzzle{}, fmt.Errorf("each side must have %d to %d cells", MinGenerated, MaxGenerated)
	}
	random := rand.NewPCG(seed, uint64(size.Width<<8|size.Height))
	for {
		if puzzle, ok := newDraft(size, random).finish(); ok {
			return puzzle, nil
		}
	}
}

// draft is a picture that may still need repairs before it is a puzzle.
type draft struct {
	Grid
	land landscape
}

func newDraft(size Size, random *rand.PCG) draft {
	d := draft{Grid: newGrid(size), land: newLandscape(size, random)}
	lowestBlack := d.land.level(size.Area() * startBlackPercent / 100)
	for c := range size.Cells() {
		if d.land.at(c) >= lowestBlack {
			d.rows[c.Y] = d.rows[c.Y].or(bit(c.X))
		}
	}
	return d
}

// finish repairs the draft until line logic can solve it. It reports false if the draft should be thrown away.
func (d draft) finish() (Puzzle, bool) {
	for range maxChecks {
		if d.breakSolidLines() {
			continue // the change may have made a crossing line solid
		}
		if !d.isWellShaped() {
			break
		}
		clues := d.Clues()
		s := newSolver(clues)
		work, _ := s.run() // a picture cannot break its own clues
		if s.unknown == 0 {
			return Puzzle{Clues: clues, Goal: d.Grid, Work: work}, true
		}
		// A repair changes two clues that earlier steps relied on, so the next check starts from nothing.
		for s.unknown > 0 {
			d.repair(s)
			s.run()
		}
	}
	return Puzzle{}, false
}

// isWellShaped reports whether the picture is about half black, and the black cells form blobs.
func (d draft) isWellShaped() bool {
	pairs, unlike := 2*d.Area()-d.Width-d.Height, 0
	for y, row := range d.rows {
		unlike += row.xor(row.shiftDown(1)).and(span(0, d.Width-1)).count()
		unlike += row.xor(d.rows[max(y-1, 0)]).count()
	}
	black, alike := d.Count(), pairs-unlike
	isAboutHalfBlack := 100*black >= minBlackPercent*d.Area() && 100*black <= maxBlackPercent*d.Area()
	hasBlobs := 100*alike >= minAlikePercent*pairs
	return isAboutHalfBlack && hasBlobs
}

// breakSolidLines blackens the highest cell of each all-white line, and whitens the lowest cell of each all-black line.
func (d draft) breakSolidLines() (changed bool) {
	for _, axis := range [...]Axis{Row, Column} {
		all := span(0, d.Length(axis))
		for index := range d.Length(axis.other()) {
			line := Line{axis, index}
			switch d.line(line) {
			case bitSet{}:
				d.set(d.land.highest(line.cells(all)), true)
			case all:
				d.set(d.land.lowest(line.cells(all)), false)
			default:
				continue
			}
			changed = true
		}
	}
	return changed
}

// repair blackens the highest of the white cells that the solver is stuck on, which is usually at the edge of
// a blob. Such a cell always exists, because the solver can finish a line whose unknown cells are all black.
func (d draft) repair(s *solver) {
	var open []Cell
	for y, black := range d.rows {
		for x := range s.unknownInRow(y).without(black).positions() {
			open = append(open, Cell{x, y})
		}
	}
	c := d.land.highest(open)
	d.set(c, true)
	for _, line := range [...]Line{{Row, c.Y}, {Column, c.X}} {
		s.clues[line.Axis][line.Index] = clueOf(d.line(line))
	}
	s.revisit(c)
}
