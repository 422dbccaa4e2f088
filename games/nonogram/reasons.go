package nonogram

import (
	"fmt"

	"recess/internal/words"
)

// step is some cells that can be deduced from one line, with a reason that a person can check.
type step struct {
	line    Line
	deduced knownCells
	reason  string
	effort  int // the index of its pattern in findStep, where the simplest is 0
}

func (s step) fills() bool { return !s.deduced.black.isEmpty() }

// reasoner puts into words what the line solver has found. The solver decides what is true.
// The reasoner only recognises the patterns by which people would see it.
type reasoner struct {
	line    Line
	clue    Clue
	length  int
	marks   knownCells
	deduced knownCells
	solver  lineSolver
}

// findStep returns the simplest step in a line. It reports false if the line has nothing to add to the marks.
func findStep(line Line, clue Clue, length int, marks knownCells) (step, bool) {
	r := reasoner{line: line, clue: clue, length: length, marks: marks}
	after, _ := r.solver.solve(clue, length, marks)
	r.deduced = after.without(marks)
	// Each pattern returns the cells that it explains, which may be none, and the explanation.
	patterns := []func() (knownCells, string){
		r.exactFit, r.overlap, r.neededByAll, // these fill cells
		r.clueComplete, r.endsOfRun, r.tooNarrow, r.outOfReach, r.fitsNoRun, // these cross cells
	}
	for effort, pattern := range patterns {
		if deduced, reason := pattern(); !deduced.settled().isEmpty() {
			return step{line, deduced, reason, effort}, true
		}
	}
	return step{}, false
}

func (r *reasoner) cellNames(positions bitSet) string { return r.line.cells(positions).prose() }

// reach returns the cells from a run's earliest start to its latest end.
func (r *reasoner) reach(run int) bitSet {
	starts := r.solver.startsOf(run)
	return span(starts.first(), starts.last()+r.clue[run])
}

// sureCells returns the cells that a run covers wherever it lies.
func (r *reasoner) sureCells(run int) bitSet {
	starts := r.solver.startsOf(run)
	return span(starts.last(), starts.first()+r.clue[run])
}

// runName returns "the run of 3" or, if several runs have that length, "the 2nd run of 3".
func (r *reasoner) runName(index int) string {
	place, alike := 0, 0
	for i, length := range r.clue {
		if length == r.clue[index] {
			alike++
			if i == index {
				place = alike
			}
		}
	}
	if alike == 1 {
		return fmt.Sprintf("the run of %d", r.clue[index])
	}
	return fmt.Sprintf("the %s run of %d", words.Ordinal(place), r.clue[index])
}

// exactFit explains a clue whose runs and gaps take up the whole line.
func (r *reasoner) exactFit() (knownCells, string) {
	if len(r.clue) < 2 || r.clue.MinLength() < r.length || r.deduced.black.isEmpty() {
		return knownCells{}, ""
	}
	return knownCells{black: r.deduced.black}, fmt.Sprintf(
		"the runs %s, with one white cell between each and the next, need all %d cells, so they cover %s",
		words.List(r.clue.Numbers()), r.length, r.cellNames(r.marks.black.or(r.deduced.black)))
}

// overlap explains the cells that one run covers wherever it lies. It picks the run with the most new cells.
func (r *reasoner) overlap() (knownCells, string) {
	best, deduced := 0, bitSet{}
	for i := range r.clue {
		if fresh := r.sureCells(i).and(r.deduced.black); fresh.count() > deduced.count() {
			best, deduced = i, fresh
		}
	}
	if deduced.isEmpty() {
		return knownCells{}, ""
	}
	reach, sure := r.reach(best), r.sureCells(best)
	var reason string
	switch {
	case reach.count() == r.length:
		reason = fmt.Sprintf("a run of %d in %s always covers %s",
			r.clue[best], words.Count(r.length, "cell", "cells"), r.cellNames(sure))
	case reach == sure:
		reason = fmt.Sprintf("%s, so it can only be %s", r.explainReach(best), r.cellNames(sure))
	default:
		reason = fmt.Sprintf("%s, so it lies within %s. A run of %d in those %d cells always covers %s",
			r.explainReach(best), r.cellNames(reach), r.clue[best], reach.count(), r.cellNames(sure))
	}
	return knownCells{black: deduced}, reason
}

// explainReach gives the simplest cause of a run's reach: the other runs, the crosses, or the filled cells.
func (r *reasoner) explainReach(run int) string {
	sameWith := func(marks knownCells) bool {
		other := reasoner{clue: r.clue}
		other.solver.solve(r.clue, r.length, marks)
		return other.reach(run) == r.reach(run)
	}
	others := ""
	if len(r.clue) > 1 {
		others = " and leave room for the rest of the clue"
	}
	own := r.ownCells(run)
	switch {
	case sameWith(knownCells{}):
		return r.runName(run) + " must leave room for the rest of the clue"
	case sameWith(knownCells{white: r.marks.white}):
		return r.runName(run) + " must avoid your crosses" + others
	case own.isEmpty():
		return r.runName(run) + " must fit round your marks" + others
	}
	includes := fmt.Sprintf("%s must include your filled %s", r.runName(run), r.cellNames(own))
	length := r.clue[run]
	within := span(max(own.last()+1-length, 0), min(own.first()+length, r.length))
	switch r.reach(run) {
	case within:
		return includes
	case within.without(r.marks.white).roomFor(length).stretch(length):
		return includes + " and avoid your crosses"
	}
	return includes + " and fit with the rest of the line"
}

// ownCells returns the filled cells that only the given run can cover.
func (r *reasoner) ownCells(run int) bitSet {
	own := r.marks.black
	for i, length := range r.clue {
		if i != run {
			own = own.without(r.solver.startsOf(i).stretch(length))
		}
	}
	return own
}

// neededByAll explains any black cells that no simpler pattern does.
func (r *reasoner) neededByAll() (knownCells, string) {
	if r.deduced.black.isEmpty() {
		return knownCells{}, ""
	}
	return knownCells{black: r.deduced.black}, fmt.Sprintf(
		"the runs %s can fit round your marks in several ways, and every one of them covers %s",
		words.List(r.clue.Numbers()), r.cellNames(r.deduced.black))
}

// clueComplete explains the white cells of a line whose runs are all filled in.
func (r *reasoner) clueComplete() (knownCells, string) {
	switch {
	case r.deduced.white.isEmpty() || r.marks.black.count() < r.clue.Black():
		return knownCells{}, ""
	case len(r.clue) == 0:
		return r.deduced, "its clue is 0, which leaves " + r.cellNames(r.deduced.white) + " white"
	}
	return r.deduced, fmt.Sprintf(
		"its clue, %v, is all filled in, which leaves %s white", r.clue, r.cellNames(r.deduced.white))
}

// endsOfRun explains the white cells at the ends of a run that cannot grow.
func (r *reasoner) endsOfRun() (knownCells, string) {
	for start, end := range r.marks.black.runs() {
		run := span(start, end)
		open := span(max(start-1, 0), min(end+1, r.length)).without(run).without(r.marks.white)
		if !open.isEmpty() && open.without(r.deduced.white).isEmpty() {
			return knownCells{white: open}, fmt.Sprintf(
				"no run that can cover %s is longer than %d, so that one is complete, which leaves %s white",
				r.cellNames(run), end-start, r.cellNames(open))
		}
	}
	return knownCells{}, ""
}

// tooNarrow explains the white cells in gaps that are too short for any run.
func (r *reasoner) tooNarrow() (knownCells, string) {
	shortest := r.length
	for _, run := range r.clue {
		shortest = min(shortest, run)
	}
	uncrossed := span(0, r.length).without(r.marks.white)
	narrow := r.deduced.white.without(uncrossed.roomFor(shortest).stretch(shortest))
	if narrow.isEmpty() {
		return knownCells{}, ""
	}
	return knownCells{white: narrow}, fmt.Sprintf(
		"its shortest run is %d, and your crosses leave no room for that at %s", shortest, r.cellNames(narrow))
}

// outOfReach explains the white cells before the first run's reach, after the last run's, or between two runs.
func (r *reasoner) outOfReach() (knownCells, string) {
	for i := range r.clue {
		reach := r.reach(i)
		before := span(0, reach.first()).and(r.deduced.white)
		after := span(reach.last()+1, r.length).and(r.deduced.white)
		if before.or(after).isEmpty() {
			continue
		}
		explain := func(white bitSet, detail string) (knownCells, string) {
			return knownCells{white: white}, fmt.Sprintf("%s, so it lies within %s%s, which leaves %s white",
				r.explainReach(i), r.cellNames(reach), detail, r.cellNames(white))
		}
		switch {
		case len(r.clue) == 1:
			return explain(before.or(after), "")
		case i == 0 && !before.isEmpty():
			return explain(before, ". No run comes before it")
		case i == len(r.clue)-1 && !after.isEmpty():
			return explain(after, ". No run comes after it")
		case i < len(r.clue)-1:
			next := r.reach(i + 1)
			if between := after.and(span(0, next.first())); !between.isEmpty() {
				return explain(between, fmt.Sprintf(". The next run cannot start before %v", r.line.Cell(next.first())))
			}
		}
	}
	return knownCells{}, ""
}

// fitsNoRun explains any white cells that no simpler pattern does.
func (r *reasoner) fitsNoRun() (knownCells, string) {
	if r.deduced.white.isEmpty() {
		return knownCells{}, ""
	}
	return knownCells{white: r.deduced.white}, fmt.Sprintf(
		"try the clue %v in every way that fits round your marks: none of them covers %s",
		r.clue, r.cellNames(r.deduced.white))
}
