package nonogram

import (
	"errors"
	"fmt"
	"slices"
)

// The reasons why a move is refused.
var (
	ErrSolved        = errors.New("the puzzle is solved already")
	ErrNothingToUndo = errors.New("there is no move to undo")
)

// UndoCells is how many changed cells Undo remembers. It is enough for any single move.
const UndoCells = MaxSide * MaxSide

// Mark is what the player has put in a cell.
type Mark int

// The marks. A cross is only a note that a cell is white.
const (
	Clear Mark = iota
	Fill
	Cross
)

// Next returns the mark that a cell with this mark gets when it is tapped.
func (m Mark) Next() Mark { return (m + 1) % 3 }

// Move gives marks to cells. For a cell that it lists twice, Fill beats Cross, and Cross beats Clear.
type Move struct {
	Clear Cells `json:"clear,omitempty"`
	Cross Cells `json:"cross,omitempty"`
	Fill  Cells `json:"fill,omitempty"`
}

// Add returns the move with more cells.
func (m Move) Add(mark Mark, cells ...Cell) Move {
	switch mark {
	case Fill:
		m.Fill = append(m.Fill, cells...)
	case Cross:
		m.Cross = append(m.Cross, cells...)
	case Clear:
		m.Clear = append(m.Clear, cells...)
	}
	return m
}

// Cells lists every cell that the move marks.
func (m Move) Cells() Cells { return slices.Concat(m.Clear, m.Cross, m.Fill) }

func (m Move) size() int { return len(m.Clear) + len(m.Cross) + len(m.Fill) }

// Game is a puzzle and the player's work on it. A move returns a new Game and leaves the old one as it was.
type Game struct {
	Puzzle  Puzzle `json:"puzzle"`
	Black   Grid   `json:"black"`
	Crosses Grid   `json:"crosses"`
	// Moves counts the moves that changed a cell, even if they were undone later.
	Moves int `json:"moves"`
	Hints int `json:"hints"`
	// Hint is the latest hint, for as long as it is true and has not been followed.
	Hint *Hint `json:"hint,omitempty"`
	// Undos holds the opposite of each of the player's moves, oldest first.
	Undos []Move `json:"undos,omitempty"`
}

// NewGame starts a puzzle on an empty grid.
func NewGame(p Puzzle) Game {
	return Game{Puzzle: p, Black: newGrid(p.Size()), Crosses: newGrid(p.Size())}
}

// Solved reports whether the black cells match the goal. Crosses do not matter.
func (g Game) Solved() bool { return g.Black.Equal(g.Puzzle.Goal) }

// At returns a cell's mark.
func (g Game) At(c Cell) Mark {
	switch {
	case g.Black.Has(c):
		return Fill
	case g.Crosses.Has(c):
		return Cross
	}
	return Clear
}

// MatchesClue reports whether the player's runs in a line match its clue. The runs may still be in the wrong place.
func (g Game) MatchesClue(l Line) bool {
	return slices.Equal(clueOf(g.Black.line(l)), g.Puzzle.Clues.Of(l))
}

// Play makes a move. It accepts wrong marks as well as right ones.
func (g Game) Play(m Move) (Game, error) {
	if g.Solved() {
		return g, ErrSolved
	}
	for _, c := range m.Cells() {
		if !g.Black.Holds(c) {
			return g, fmt.Errorf("the cell at %d, %d is off the board", c.X, c.Y)
		}
	}
	next := g.withMarks(m)
	undo := g.undoFor(next)
	if undo.size() == 0 {
		return g, nil
	}
	next.Moves++
	next.Undos = trimUndos(append(slices.Clip(g.Undos), undo))
	if next.Solved() || next.Hint != nil && !next.Hint.stillApplies(g, next) {
		next.Hint = nil
	}
	return next, nil
}

// undoFor returns the move that turns the marks of next back into the marks of g.
func (g Game) undoFor(next Game) (undo Move) {
	for y := range g.Black.Height {
		changedFills := g.Black.rows[y].xor(next.Black.rows[y])
		changedCrosses := g.Crosses.rows[y].xor(next.Crosses.rows[y])
		for _, c := range (Line{Row, y}).cells(changedFills.or(changedCrosses)) {
			undo = undo.Add(g.At(c), c)
		}
	}
	return undo
}

// Undo takes back the last move.
func (g Game) Undo() (Game, error) {
	last := len(g.Undos) - 1
	switch {
	case g.Solved():
		return g, ErrSolved
	case last < 0:
		return g, ErrNothingToUndo
	}
	next := g.withMarks(g.Undos[last])
	next.Undos = g.Undos[:last]
	next.Hint = nil // the hint may have relied on the undone move
	return next, nil
}

// withMarks returns a copy of the game with a move's marks on its grid. It changes nothing else.
func (g Game) withMarks(m Move) Game {
	g.Black, g.Crosses = g.Black.clone(), g.Crosses.clone()
	put := func(mark Mark, cells Cells) {
		for _, c := range cells {
			g.Black.set(c, mark == Fill)
			g.Crosses.set(c, mark == Cross)
		}
	}
	put(Clear, m.Clear)
	put(Cross, m.Cross)
	put(Fill, m.Fill)
	return g
}

// trimUndos drops the oldest moves, until the rest hold at most UndoCells cells.
func trimUndos(undos []Move) []Move {
	cells := 0
	for i, undo := range slices.Backward(undos) {
		cells += undo.size()
		if cells > UndoCells {
			return undos[i+1:]
		}
	}
	return undos
}

// marks returns the player's marks in a line, in the form that the line solver takes.
func (g Game) marks(l Line) knownCells {
	return knownCells{black: g.Black.line(l), white: g.Crosses.line(l)}
}
