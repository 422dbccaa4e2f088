package nonogram

import (
	"cmp"
	"fmt"
	"slices"
)

// Hint is a move that is sure to be right, and the reason for it. The player makes the move.
type Hint struct {
	Move Move   `json:"move"`
	Text string `json:"text"`
	// Line is the one that the move follows from. It is nil for a mistake and for a guess.
	Line *Line `json:"line,omitempty"`
	// AfterMoves is the game's Moves when the hint was given.
	AfterMoves int `json:"after_moves"`
}

// AskHint gives the game a hint. Asking again before the next move repeats it, and is not counted.
func (g Game) AskHint() (Game, error) {
	if g.Solved() {
		return g, ErrSolved
	}
	if g.Hint != nil && g.Hint.AfterMoves == g.Moves {
		return g, nil
	}
	hint, found := g.mistake()
	if !found {
		hint, found = g.easiestStep()
	}
	if !found {
		hint = g.guess()
	}
	hint.AfterMoves = g.Moves
	g.Hint = &hint
	g.Hints++
	return g, nil
}

// wrong includes a cross on a black cell, since reasoning from that would go astray.
func (g Game) wrong(c Cell) bool {
	return g.At(c) != Clear && g.Black.Has(c) != g.Puzzle.Goal.Has(c)
}

// outlasts reports whether a hint still has something to say after a move. One about
// a line stands until its cells are marked, or a mark that it rested on is changed.
func (h Hint) outlasts(before, after Game) bool {
	if h.Line == nil {
		return false
	}
	own := h.Move.Cells()
	for _, c := range h.Line.cells(before.marks(*h.Line).settled()) {
		if after.At(c) != before.At(c) && !slices.Contains(own, c) {
			return false
		}
	}
	return slices.ContainsFunc(own, func(c Cell) bool { return after.At(c) == Clear || after.wrong(c) })
}

func (g Game) mistake() (Hint, bool) {
	wrong := slices.DeleteFunc(slices.Collect(g.Black.Cells()), func(c Cell) bool { return !g.wrong(c) })
	if len(wrong) == 0 {
		return Hint{}, false
	}
	c := wrong[0]
	hint := Hint{Move: Move{Clear: Cells{c}}, Text: fmt.Sprintf("%v is wrong: you filled it, but it is white.", c)}
	if g.At(c) == Cross {
		hint.Move, hint.Text = Move{Fill: Cells{c}}, fmt.Sprintf("%v is wrong: you crossed it, but it is black.", c)
	}
	if len(wrong) > 1 {
		hint.Text += fmt.Sprintf(" It is one of %d wrong cells.", len(wrong))
	}
	return hint, true
}

// easiestStep prefers a step that fills cells, then one whose crosses lead to that, then the simplest, then the largest.
func (g Game) easiestStep() (Hint, bool) {
	var steps []step
	for line, clue := range g.Puzzle.Clues.All() {
		if s, found := reasonAbout(line, clue, g.Black.Length(line.Axis), g.marks(line)); found {
			steps = append(steps, s)
		}
	}
	if len(steps) == 0 {
		return Hint{}, false
	}
	for _, useful := range []func(step) bool{step.fills, g.leadsToFill} {
		if slices.ContainsFunc(steps, useful) {
			steps = slices.DeleteFunc(steps, func(s step) bool { return !useful(s) })
			break
		}
	}
	best := slices.MinFunc(steps, func(a, b step) int {
		return cmp.Or(a.effort-b.effort, b.news.settled().count()-a.news.settled().count())
	})
	return Hint{
		Line: &best.line, Text: fmt.Sprintf("%v: %s.", best.line, best.reason),
		Move: Move{Fill: best.line.cells(best.news.black), Cross: best.line.cells(best.news.white)},
	}, true
}

func (g Game) leadsToFill(s step) bool {
	var solver lineSolver
	for index := range s.news.white.each() {
		crossing := Line{s.line.Axis.across(), index}
		marks := g.marks(crossing)
		marks.white = marks.white.or(bit(s.line.Index))
		if after, _ := solver.solve(g.Puzzle.Clues.Of(crossing), g.Black.Length(crossing.Axis), marks); after.black != marks.black {
			return true
		}
	}
	return false
}

// guess is for an imported puzzle that line logic cannot finish.
func (g Game) guess() Hint {
	cells := slices.Collect(g.Black.Cells())
	c := cells[slices.IndexFunc(cells, func(c Cell) bool { return g.Puzzle.Goal.Has(c) && !g.Black.Has(c) })]
	return Hint{Move: Move{Fill: Cells{c}}, Text: fmt.Sprintf(
		"No line settles a cell by itself now, so this takes trial and error. Leaving %v white ends in a broken clue, whatever else you do, so it is black.", c)}
}
