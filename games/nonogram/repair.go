package nonogram

import (
	"cmp"
	"slices"
)

// These values decide how a picture is repaired. Changing one may change the picture that a seed gives.
const (
	// Each stage of a repair stops after this much of the solver's effort. A clock would make the result vary.
	greedyEffort     = 400_000
	exhaustiveEffort = 700_000
	// These say how many flips are tried, at most, before the best of them is made.
	carefulTrials = 40
	quickTrials   = 8
)

// Unsettled lists the cells that line logic cannot settle from a picture's clues.
// If there are none, and the picture is not blank, it is a puzzle.
func Unsettled(picture Grid) Cells {
	s := newSolver(picture.Clues())
	s.run() // a picture cannot break its own clues
	return s.unknownCells()
}

// Repair returns a picture that line logic can solve, and the cells in which it differs from the given one.
// Those are the fewest that a bounded search finds. The result is blank only if the given picture is.
func Repair(picture Grid) (repaired Grid, changed Cells) {
	r := repairer{original: picture, trials: carefulTrials}
	repaired = r.repairGreedily()
	repaired = r.improve(repaired)
	return repaired, picture.differences(repaired)
}

// RepairInMirror is a quicker Repair that keeps a symmetric picture symmetric, and so may change more cells.
func RepairInMirror(picture Grid) (repaired Grid, changed Cells) {
	r := repairer{original: picture, symmetry: picture.Symmetry(), trials: quickTrials}
	repaired = r.repairGreedily()
	return repaired, picture.differences(repaired)
}

// repairer looks for few cells to flip in a picture, so that line logic can solve it.
type repairer struct {
	original Grid
	symmetry Symmetry // a cell is flipped together with its mirror images
	trials   int
	effort   int // what the present stage has left
}

// flipRule says which colours of cell a greedy repair may flip.
type flipRule struct{ black, white bool }

// repairGreedily repairs the picture under each rule, and keeps the best result.
//
// Flipping cells of one colour always succeeds. Wherever the solver is stuck, it is stuck on cells of both colours,
// so there is always one to flip, and a black one is left over.
func (r *repairer) repairGreedily() Grid {
	var best Grid
	fewest := r.original.Area() + 1
	for _, rule := range []flipRule{{white: true}, {black: true}, {black: true, white: true}} {
		r.effort = greedyEffort
		picture, ok := r.flipUntilSolved(rule, 2*fewest)
		if !ok {
			continue
		}
		r.effort = greedyEffort / 2
		picture = r.undoNeedlessFlips(picture)
		if changes := len(r.original.differences(picture)); changes < fewest && picture.Count() > 0 {
			best, fewest = picture, changes
		}
		if fewest <= 1 {
			break
		}
	}
	if best.Area() == 0 {
		return r.original // it is blank
	}
	return best
}

// flipUntilSolved makes the most helpful flip, again and again. It gives up if it runs out of cells or of flips.
func (r *repairer) flipUntilSolved(rule flipRule, maxFlips int) (Grid, bool) {
	d := newSketch(r.original)
	for range maxFlips {
		stuck := r.solve(d)
		if stuck.unknown == 0 {
			return d.Grid, true
		}
		cells := slices.DeleteFunc(stuck.unknownCells(), func(c Cell) bool {
			isAllowed := d.Has(c) && rule.black || !d.Has(c) && rule.white
			return !isAllowed || d.Has(c) != r.original.Has(c) || r.images(c)[0] != c
		})
		if len(cells) == 0 {
			break
		}
		d.flip(r.images(r.mostHelpful(d, stuck, cells))...)
	}
	return Grid{}, false
}

// mostHelpful picks the cell whose flip lets the stuck solver settle the most. It tries first the cells
// that are least like their neighbours, because flipping those smooths the picture.
func (r *repairer) mostHelpful(d sketch, stuck *solver, cells Cells) Cell {
	var byLikeness [5]Cells
	for _, c := range cells {
		alike := d.alikeNeighbours(c)
		byLikeness[alike] = append(byLikeness[alike], c)
	}
	cells = slices.Concat(byLikeness[:]...)
	// Fewer cells are tried as the effort runs out, so that some is left for the last flips.
	trials := min(len(cells), r.trials*max(r.effort, 0)/greedyEffort)
	best, leastUnknown := cells[0], d.Area()+1
	for _, c := range cells[:trials] {
		images := r.images(c)
		d.flip(images...)
		// The solver shares the sketch's clues. Going on from where it was stuck is only an estimate,
		// because its earlier steps may have relied on the clues that have changed.
		trial := stuck.clone()
		for _, image := range images {
			trial.revisit(image)
		}
		trial.run()
		r.effort -= trial.effort - stuck.effort + d.Width
		d.flip(images...)
		if trial.unknown < leastUnknown {
			best, leastUnknown = c, trial.unknown
		}
		if leastUnknown == 0 {
			break
		}
	}
	return best
}

// undoNeedlessFlips takes back each flip that the later ones have made needless.
func (r *repairer) undoNeedlessFlips(picture Grid) Grid {
	d := newSketch(picture)
	for _, c := range r.original.differences(picture) {
		images := r.images(c)
		if images[0] != c || r.effort <= 0 {
			continue
		}
		d.flip(images...)
		if r.solve(d).unknown > 0 {
			d.flip(images...)
		}
	}
	return d.Grid
}

// improve looks for a repair of one flip, then of two, and so on, until that would be no better than the given one.
// If its effort lasts, as it does for small pictures and small faults, no repair has fewer flips than its result.
func (r *repairer) improve(best Grid) Grid {
	r.effort = exhaustiveEffort
	d := newSketch(r.original)
	for flips := 1; flips < len(r.original.differences(best)) && r.effort > 0; flips++ {
		if r.searchFlips(d, flips, newGrid(d.Size)) {
			return d.Grid
		}
	}
	return best
}

// searchFlips tries every way to flip some more cells, apart from those tried already.
// If one lets line logic finish, it leaves those flips in the sketch.
func (r *repairer) searchFlips(d sketch, flips int, tried Grid) bool {
	stuck := r.solve(d)
	if stuck.unknown == 0 || flips == 0 {
		return stuck.unknown == 0 && d.Count() > 0
	}
	tried = tried.clone()
	for _, c := range cellsThatCanHelp(stuck) {
		if tried.Has(c) || r.effort <= 0 {
			continue
		}
		tried.set(c, true)
		d.flip(c)
		if r.searchFlips(d, flips-1, tried) {
			return true
		}
		d.flip(c)
	}
	return false
}

// cellsThatCanHelp lists the cells in the rows and columns of one knot: unknown cells that are linked by their lines.
// Every repair flips one of them, or else those lines stay as they are, and the solver is stuck there again.
func cellsThatCanHelp(stuck *solver) Cells {
	unknown := stuck.unknownCells()
	rows, columns := bit(unknown[0].Y), bitSet{}
	for before := (bitSet{}); before != rows; {
		before = rows
		for y := range rows.positions() {
			columns = columns.or(stuck.unknownInRow(y))
		}
		for _, c := range unknown {
			if columns.has(c.X) {
				rows = rows.or(bit(c.Y))
			}
		}
	}
	cells := slices.DeleteFunc(slices.Collect(stuck.size.Cells()), func(c Cell) bool {
		return !rows.has(c.Y) && !columns.has(c.X)
	})
	// The unknown cells are the likeliest to help, so they come first.
	settled := func(c Cell) int { return bit(c.X).without(stuck.unknownInRow(c.Y)).count() }
	slices.SortStableFunc(cells, func(a, b Cell) int { return cmp.Compare(settled(a), settled(b)) })
	return cells
}

// solve runs line logic on a sketch from nothing.
func (r *repairer) solve(d sketch) *solver {
	s := newSolver(d.clues)
	s.run()
	r.effort -= s.effort
	return s
}

func (r *repairer) images(c Cell) Cells { return r.symmetry.images(c, r.original.Size) }
