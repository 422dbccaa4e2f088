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

// UndoCells is how many changed cells Undo remembers. That always covers the last move.
const UndoCells = MaxSide * MaxSide

// Mark is what the player has put in a cell.
type Mark int

// The marks. A cross is only a note that a cell is white.
const (
	Clear Mark = iota
	Fill
	Cross
)

// Next is the mark that a tap on a cell gives it.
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

// Cells lists all that the move touches.
func (m Move) Cells() Cells { return slices.Concat(m.Clear, m.Cross, m.Fill) }

func (m Move) size() int { return len(m.Clear) + len(m.Cross) + len(m.Fill) }

// Game is a puzzle and the player's work on it. Its methods return a new Game, and change none.
type Game struct {
	Puzzle  Puzzle `json:"puzzle"`
	Black   Grid   `json:"black"`
	Crosses Grid   `json:"crosses"`
	// Moves counts those that changed something, even if they were undone.
	Moves int `json:"moves"`
	Hints int `json:"hints"`
	// Hint is the last one given, for as long as it is true and has not been followed.
	Hint *Hint `json:"hint,omitempty"`
	// Undos has the moves that take back the player's own, oldest first.
	Undos []Move `json:"undos,omitempty"`
}

// NewGame starts on a white grid.
func NewGame(p Puzzle) Game {
	return Game{Puzzle: p, Black: newGrid(p.Size()), Crosses: newGrid(p.Size())}
}

// Solved holds when the black cells are the puzzle's, whatever is crossed.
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

// Meets reports whether the player's runs in a line are its clue. They may still be in the wrong place.
func (g Game) Meets(l Line) bool { return slices.Equal(clueOf(g.Black.line(l)), g.Puzzle.Clues.Of(l)) }

// Play makes a move. A wrong cell is as good a move as a right one.
func (g Game) Play(m Move) (Game, error) {
	if g.Solved() {
		return g, ErrSolved
	}
	for _, c := range m.Cells() {
		if !g.Black.Holds(c) {
			return g, fmt.Errorf("the cell at %d, %d is off the board", c.X, c.Y)
		}
	}
	next := g.marked(m)
	var undo Move
	for y := range g.Black.Height {
		changed := g.Black.rows[y].xor(next.Black.rows[y]).or(g.Crosses.rows[y].xor(next.Crosses.rows[y]))
		for _, c := range (Line{Row, y}).cells(changed) {
			undo = undo.Add(g.At(c), c)
		}
	}
	if undo.size() == 0 {
		return g, nil
	}
	next.Moves++
	next.Undos = newest(append(slices.Clip(g.Undos), undo))
	if next.Solved() || next.Hint != nil && !next.Hint.outlasts(g, next) {
		next.Hint = nil
	}
	return next, nil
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
	next := g.marked(g.Undos[last])
	next.Undos, next.Hint = g.Undos[:last], nil // a hint may have rested on that move
	return next, nil
}

func (g Game) marked(m Move) Game {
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

func newest(undos []Move) []Move {
	cells := 0
	for i, undo := range slices.Backward(undos) {
		if cells += undo.size(); cells > UndoCells {
			return undos[i+1:]
		}
	}
	return undos
}

// marks is what the player takes to be known about a line.
func (g Game) marks(l Line) known { return known{black: g.Black.line(l), white: g.Crosses.line(l)} }
