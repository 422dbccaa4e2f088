package nonogram

import (
	"fmt"
	"math/rand/v2"
)

// The sides that Generate takes.
const (
	MinGenerated = 5
	MaxGenerated = 30
)

// These decide which puzzle a seed gives, so a change to any of them breaks the seeds that people have noted.
const (
	startPercent = 50
	leastPercent = 40
	mostPercent  = 60
	alikePercent = 60 // of neighbouring cells; in static it is 50
	maxChecks    = 12
)

// Generate makes a puzzle that line logic alone can solve. The solver makes only forced
// moves, so if it reaches the end, there is no second solution.
//
// The picture is a random landscape, flooded until half of it is dry. Most large pictures
// have a spot that the clues leave open. Starting again would throw a nearly good puzzle
// away, so a cell in that spot is blackened instead, and the solver goes on.
//
// There is no floating point in it, and PCG is a fixed algorithm, so every machine gives the same puzzle.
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

// draft is a picture on its way to being a puzzle.
type draft struct {
	Grid
	land landscape
}

func newDraft(size Size, random *rand.PCG) draft {
	d := draft{Grid: newGrid(size), land: newLandscape(size, random)}
	shore := d.land.level(size.Area() * startPercent / 100)
	for c := range size.Cells() {
		if d.land.at(c) >= shore {
			d.rows[c.Y] = d.rows[c.Y].or(bit(c.X))
		}
	}
	return d
}

// finish reports false for a draft that is not worth more repairs.
func (d draft) finish() (Puzzle, bool) {
	for range maxChecks {
		if d.breakPlainLines() {
			continue // that may have made a crossing line plain
		}
		if !d.wellShaped() {
			break
		}
		clues := d.Clues()
		s := newSolver(clues)
		work, _ := s.run() // the picture meets its own clues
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

// wellShaped holds for a picture that is about half black, in blobs.
func (d draft) wellShaped() bool {
	pairs, unlike := 2*d.Area()-d.Width-d.Height, 0
	for y, row := range d.rows {
		unlike += row.xor(row.down(1)).and(span(0, d.Width-1)).count()
		unlike += row.xor(d.rows[max(y-1, 0)]).count()
	}
	black := 100 * d.Count()
	return black >= leastPercent*d.Area() && black <= mostPercent*d.Area() && 100*(pairs-unlike) >= alikePercent*pairs
}

// breakPlainLines blackens the highest cell of each white line, and whitens the lowest of each black one.
func (d draft) breakPlainLines() (changed bool) {
	for _, axis := range [...]Axis{Row, Column} {
		all := span(0, d.Length(axis))
		for index := range d.Length(axis.across()) {
			line := Line{axis, index}
			switch d.line(line) {
			case bits{}:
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

// repair blackens the highest of the white cells that the solver is stuck on, which is usually
// at the edge of a blob. There is one, since a line whose unknown cells are all black solves itself.
func (d draft) repair(s *solver) {
	var open []Cell
	for y, black := range d.rows {
		for x := range s.open(y).without(black).each() {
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
