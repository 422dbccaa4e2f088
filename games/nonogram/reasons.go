package nonogram

import (
	"fmt"

	"recess/internal/words"
)

// step is some of what follows from one line, with one reason that a person can check.
type step struct {
	line   Line
	news   known
	reason string
	effort int // the place of its kind of reason in reasonAbout
}

func (s step) fills() bool { return !s.news.black.empty() }

// reasoner puts into words what the line solver has found. The solver decides what is
// true, and each method recognises one of the patterns by which people see it.
type reasoner struct {
	line   Line
	clue   Clue
	length int
	marks  known
	news   known
	solved lineSolver
}

// reasonAbout reports false if the line has nothing to add to the marks.
func reasonAbout(line Line, clue Clue, length int, marks known) (step, bool) {
	r := reasoner{line: line, clue: clue, length: length, marks: marks}
	after, _ := r.solved.solve(clue, length, marks)
	r.news = known{black: after.black.without(marks.black), white: after.white.without(marks.white)}
	patterns := []func() (known, string){r.exactFit, r.overlap, r.neededByAll, r.finished, r.endsOfRun, r.tooNarrow, r.outOfReach, r.fitsNoRun}
	for effort, pattern := range patterns {
		if news, reason := pattern(); !news.settled().empty() {
			return step{line, news, reason, effort}, true
		}
	}
	return step{}, false
}

func (r *reasoner) name(positions bits) string { return r.line.cells(positions).prose() }

// reach is the stretch that a run lies within, and core the part that it covers wherever it lies.
func (r *reasoner) reach(run int) bits {
	starts := r.solved.startsOf(run)
	return span(starts.first(), starts.last()+r.clue[run])
}

func (r *reasoner) core(run int) bits {
	starts := r.solved.startsOf(run)
	return span(starts.last(), starts.first()+r.clue[run])
}

// run names a run: "the run of 3" or, if there are several of its length, "the 2nd run of 3".
func (r *reasoner) run(index int) string {
	place, alike := 0, 0
	for i, length := range r.clue {
		if length == r.clue[index] {
			if alike++; i == index {
				place = alike
			}
		}
	}
	if alike == 1 {
		return fmt.Sprintf("the run of %d", r.clue[index])
	}
	return fmt.Sprintf("the %s run of %d", words.Ordinal(place), r.clue[index])
}

func (r *reasoner) exactFit() (known, string) {
	if len(r.clue) < 2 || r.clue.Needs() < r.length || r.news.black.empty() {
		return known{}, ""
	}
	return known{black: r.news.black}, fmt.Sprintf("the runs %s, with one white cell between each and the next, need all %d cells, so they cover %s",
		words.List(r.clue.Numbers()), r.length, r.name(r.marks.black.or(r.news.black)))
}

func (r *reasoner) overlap() (known, string) {
	best, news := 0, bits{}
	for i := range r.clue {
		if fresh := r.core(i).and(r.news.black); fresh.count() > news.count() {
			best, news = i, fresh
		}
	}
	if news.empty() {
		return known{}, ""
	}
	reach, core := r.reach(best), r.core(best)
	switch {
	case reach.count() == r.length:
		return known{black: news}, fmt.Sprintf("a run of %d in %s always covers %s", r.clue[best], words.Count(r.length, "cell", "cells"), r.name(core))
	case reach == core:
		return known{black: news}, fmt.Sprintf("%s, so it can only be %s", r.hemmedIn(best), r.name(core))
	}
	return known{black: news}, fmt.Sprintf("%s, so it lies within %s. A run of %d in those %d cells always covers %s",
		r.hemmedIn(best), r.name(reach), r.clue[best], reach.count(), r.name(core))
}

// hemmedIn names the least that explains a run's reach: the other runs, the crosses, or the filled cells.
func (r *reasoner) hemmedIn(run int) string {
	sameWith := func(marks known) bool {
		other := reasoner{clue: r.clue}
		other.solved.solve(r.clue, r.length, marks)
		return other.reach(run) == r.reach(run)
	}
	others := ""
	if len(r.clue) > 1 {
		others = " and leave room for the rest of the clue"
	}
	own := r.ownCells(run)
	switch {
	case sameWith(known{}):
		return r.run(run) + " must leave room for the rest of the clue"
	case sameWith(known{white: r.marks.white}):
		return r.run(run) + " must avoid your crosses" + others
	case own.empty():
		return r.run(run) + " must fit round your marks" + others
	}
	includes, length := fmt.Sprintf("%s must include your filled %s", r.run(run), r.name(own)), r.clue[run]
	switch within := span(max(own.last()+1-length, 0), min(own.first()+length, r.length)); r.reach(run) {
	case within:
		return includes
	case within.without(r.marks.white).roomFor(length).stretch(length):
		return includes + " and avoid your crosses"
	}
	return includes + " and fit with the rest of the line"
}

// ownCells are the filled cells that no other run can cover.
func (r *reasoner) ownCells(run int) bits {
	own := r.marks.black
	for i, length := range r.clue {
		if i != run {
			own = own.without(r.solved.startsOf(i).stretch(length))
		}
	}
	return own
}

func (r *reasoner) neededByAll() (known, string) {
	if r.news.black.empty() {
		return known{}, ""
	}
	return known{black: r.news.black}, fmt.Sprintf("the runs %s can fit round your marks in several ways, and every one of them covers %s",
		words.List(r.clue.Numbers()), r.name(r.news.black))
}

func (r *reasoner) finished() (known, string) {
	switch {
	case r.news.white.empty() || r.marks.black.count() < r.clue.Black():
		return known{}, ""
	case len(r.clue) == 0:
		return r.news, "its clue is 0, which leaves " + r.name(r.news.white) + " white"
	}
	return r.news, fmt.Sprintf("its clue, %v, is all filled in, which leaves %s white", r.clue, r.name(r.news.white))
}

func (r *reasoner) endsOfRun() (known, string) {
	for start, end := range r.marks.black.runs() {
		run := span(start, end)
		open := span(max(start-1, 0), min(end+1, r.length)).without(run).without(r.marks.white)
		if !open.empty() && open.without(r.news.white).empty() {
			return known{white: open}, fmt.Sprintf("no run that can cover %s is longer than %d, so that one is complete, which leaves %s white",
				r.name(run), end-start, r.name(open))
		}
	}
	return known{}, ""
}

func (r *reasoner) tooNarrow() (known, string) {
	shortest := r.length
	for _, run := range r.clue {
		shortest = min(shortest, run)
	}
	narrow := r.news.white.without(span(0, r.length).without(r.marks.white).roomFor(shortest).stretch(shortest))
	if narrow.empty() {
		return known{}, ""
	}
	return known{white: narrow}, fmt.Sprintf("its shortest run is %d, and your crosses leave no room for that at %s", shortest, r.name(narrow))
}

// outOfReach finds cells that lie before the first run's reach, after the last one's, or between two.
func (r *reasoner) outOfReach() (known, string) {
	for i := range r.clue {
		reach := r.reach(i)
		before, after := span(0, reach.first()).and(r.news.white), span(reach.last()+1, r.length).and(r.news.white)
		if before.or(after).empty() {
			continue
		}
		within := fmt.Sprintf("%s, so it lies within %s", r.hemmedIn(i), r.name(reach))
		switch {
		case len(r.clue) == 1:
			return known{white: before.or(after)}, within + ", which leaves " + r.name(before.or(after)) + " white"
		case i == 0 && !before.empty():
			return known{white: before}, within + ". No run comes before it, which leaves " + r.name(before) + " white"
		case i == len(r.clue)-1 && !after.empty():
			return known{white: after}, within + ". No run comes after it, which leaves " + r.name(after) + " white"
		case i < len(r.clue)-1:
			next := r.reach(i + 1)
			if between := after.and(span(0, next.first())); !between.empty() {
				return known{white: between}, fmt.Sprintf("%s. The next run cannot start before %v, which leaves %s white", within, r.line.Cell(next.first()), r.name(between))
			}
		}
	}
	return known{}, ""
}

func (r *reasoner) fitsNoRun() (known, string) {
	if r.news.white.empty() {
		return known{}, ""
	}
	return known{white: r.news.white}, fmt.Sprintf("try the clue %v in every way that fits round your marks: none of them covers %s", r.clue, r.name(r.news.white))
}
