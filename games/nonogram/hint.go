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
	// Line is the row or column that the move follows from. It is nil for a mistake and for a guess.
	Line *Line `json:"line,omitempty"`
	// AfterMoves is the game's Moves when the hint was given.
	AfterMoves int `json:"after_moves"`
}

// AskHint gives the game a hint. Asking again before the next move repeats the hint, and is not counted.
func (g Game) AskHint() (Game, error) {
	if g.Solved() {
		return g, ErrSolved
	}
	if g.Hint != nil && g.Hint.AfterMoves == g.Moves {
		return g, nil
	}
	hint, found := g.findMistake()
	if !found {
		hint, found = g.findEasiestStep()
	}
	if !found {
		hint = g.guessCell()
	}
	hint.AfterMoves = g.Moves
	g.Hint = &hint
	g.Hints++
	return g, nil
}

// isWrong reports whether a cell's mark disagrees with the goal. A wrong cross counts, because it would mislead a hint.
func (g Game) isWrong(c Cell) bool {
	return g.At(c) != Clear && g.Black.Has(c) != g.Puzzle.Goal.Has(c)
}

// stillApplies reports whether a hint is still useful after a move. A hint about a line
// applies until its cells are marked correctly, or until a mark that it relied on is changed.
func (h Hint) stillApplies(before, after Game) bool {
	if h.Line == nil {
		return false
	}
	own := h.Move.Cells()
	for _, c := range h.Line.cells(before.marks(*h.Line).settled()) {
		if after.At(c) != before.At(c) && !slices.Contains(own, c) {
			return false
		}
	}
	return slices.ContainsFunc(own, func(c Cell) bool { return after.At(c) == Clear || after.isWrong(c) })
}

// findMistake returns a hint about the first wrong mark. It reports false if no mark is wrong.
func (g Game) findMistake() (Hint, bool) {
	wrong := slices.DeleteFunc(slices.Collect(g.Black.Cells()), func(c Cell) bool { return !g.isWrong(c) })
	if len(wrong) == 0 {
		return Hint{}, false
	}
	c := wrong[0]
	hint := Hint{Move: Move{Clear: Cells{c}}, Text: fmt.Sprintf("%v is wrong: you filled it, but it is white.", c)}
	if g.At(c) == Cross {
		hint.Move = Move{Fill: Cells{c}}
		hint.Text = fmt.Sprintf("%v is wrong: you crossed it, but it is black.", c)
	}
	if len(wrong) > 1 {
		hint.Text += fmt.Sprintf(" It is one of %d wrong cells.", len(wrong))
	}
	return hint, true
}

// findEasiestStep returns a hint that follows from one line, or false if no line has anything to add.
// It prefers steps that fill cells, and then steps whose crosses lead to a fill.
// Among those it takes the simplest reason, and then the most cells.
func (g Game) findEasiestStep() (Hint, bool) {
	var steps []step
	for line, clue := range g.Puzzle.Clues.All() {
		if s, found := findStep(line, clue, g.Black.Length(line.Axis), g.marks(line)); found {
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
		return cmp.Or(a.effort-b.effort, b.deduced.settled().count()-a.deduced.settled().count())
	})
	return Hint{
		Move: Move{Fill: best.line.cells(best.deduced.black), Cross: best.line.cells(best.deduced.white)},
		Text: fmt.Sprintf("%v: %s.", best.line, best.reason),
		Line: &best.line,
	}, true
}

// leadsToFill reports whether one of a step's crosses lets the crossing line fill a cell.
func (g Game) leadsToFill(s step) bool {
	var solver lineSolver
	for index := range s.deduced.white.positions() {
		crossing := Line{s.line.Axis.other(), index}
		marks := g.marks(crossing)
		marks.white = marks.white.or(bit(s.line.Index))
		after, _ := solver.solve(g.Puzzle.Clues.Of(crossing), g.Black.Length(crossing.Axis), marks)
		if after.black != marks.black {
			return true
		}
	}
	return false
}

// guessCell gives away one black cell of the goal. Only an imported puzzle that line logic cannot finish needs this.
func (g Game) guessCell() Hint {
	cells := slices.Collect(g.Black.Cells())
	c := cells[slices.IndexFunc(cells, func(c Cell) bool { return g.Puzzle.Goal.Has(c) && !g.Black.Has(c) })]
	text := fmt.Sprintf("No line settles a cell by itself now, so this takes trial and error. "+
		"Leaving %v white ends in a broken clue, whatever else you do, so it is black.", c)
	return Hint{Move: Move{Fill: Cells{c}}, Text: text}
}
