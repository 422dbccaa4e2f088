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
	// MinBlackPercent and MaxBlackPercent bound the share of a generated picture that is black.
	MinBlackPercent = 40
	MaxBlackPercent = 60
	minAlikePercent = 60 // of pairs of neighbouring cells; random noise has 50
	maxChecks       = 12 // how often a draft is solved before it is thrown away
)

// History is what the generator did on its way to one puzzle.
type History struct {
	// These count the grids that were thrown away: for too much or too little black, for having no blobs,
	// and for still needing repairs after the last check.
	Unbalanced, Speckled, Unrepaired int
	// These count the changes to the grid that was kept: cells flipped because their line was all one colour,
	// and cells blackened because the solver was stuck.
	Flipped, Blackened int
}

// ThrownAway counts the grids that came before the one that was kept.
func (h History) ThrownAway() int { return h.Unbalanced + h.Speckled + h.Unrepaired }

// Generate makes a puzzle that line logic alone can solve. The solver makes only forced
// moves, so if it reaches the end, there is no second solution.
//
// The picture is the higher half of a random landscape. Most large pictures have a spot that the
// clues leave open. Starting again would throw a nearly good puzzle away, so a cell in that spot
// is blackened instead, and the solver goes on.
//
// Generate uses no floating point, and PCG is a fixed algorithm, so a seed gives the same puzzle on every machine.
func Generate(size Size, seed uint64) (Puzzle, error) {
	puzzle, _, err := GenerateWithHistory(size, seed)
	return puzzle, err
}

// GenerateWithHistory is Generate, and also says how the puzzle came about.
func GenerateWithHistory(size Size, seed uint64) (Puzzle, History, error) {
	if min(size.Width, size.Height) < MinGenerated || max(size.Width, size.Height) > MaxGenerated {
		return Puzzle{}, History{}, fmt.Errorf("each side must have %d to %d cells", MinGenerated, MaxGenerated)
	}
	random := rand.NewPCG(seed, uint64(size.Width<<8|size.Height))
	var history History
	for {
		if puzzle, ok := newDraft(size, random).finish(&history); ok {
			return puzzle, history, nil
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
// Either way, it records what it did in the history.
func (d draft) finish(history *History) (Puzzle, bool) {
	history.Flipped, history.Blackened = 0, 0
	for range maxChecks {
		if flipped := d.breakSolidLines(); flipped > 0 {
			history.Flipped += flipped
			continue // the change may have made a crossing line solid
		}
		if !d.isAboutHalfBlack() {
			history.Unbalanced++
			return Puzzle{}, false
		}
		if !d.hasBlobs() {
			history.Speckled++
			return Puzzle{}, false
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
			history.Blackened++
			s.run()
		}
	}
	history.Unrepaired++
	return Puzzle{}, false
}

func (d draft) isAboutHalfBlack() bool {
	black := d.Count()
	return 100*black >= MinBlackPercent*d.Area() && 100*black <= MaxBlackPercent*d.Area()
}

// hasBlobs reports whether enough neighbouring cells have the same colour.
func (d draft) hasBlobs() bool {
	pairs, unlike := 2*d.Area()-d.Width-d.Height, 0
	for y, row := range d.rows {
		unlike += row.xor(row.shiftDown(1)).and(span(0, d.Width-1)).count()
		unlike += row.xor(d.rows[max(y-1, 0)]).count()
	}
	return 100*(pairs-unlike) >= minAlikePercent*pairs
}

// breakSolidLines blackens the highest cell of each all-white line, and whitens the lowest cell of each all-black line.
func (d draft) breakSolidLines() (flipped int) {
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
			flipped++
		}
	}
	return flipped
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
