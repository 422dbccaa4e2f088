package nonograms

import (
	"time"

	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
	"recess/session"
)

// Board is the state of a session: a game, where its puzzle came from, and its clock.
type Board struct {
	nonogram.Game `json:"game"`

	// Seed is set for a puzzle that was generated, and Day for a daily one. An imported one has neither.
	Seed    *int64          `json:"seed,omitempty"`
	Day     string          `json:"day,omitempty"`
	Credits nonfile.Credits `json:"credits,omitzero"`

	Started time.Time `json:"started"`
	// Took is set once it is solved.
	Took    time.Duration `json:"took,omitempty"`
	Private bool          `json:"private,omitempty"`
	// Row is the one that the player has picked to work on.
	Row int `json:"row,omitempty"`
	// Round counts the presses of Play again, which keep the session.
	Round int `json:"round,omitempty"`
}

func newBoard(puzzle nonogram.Puzzle) Board {
	return Board{Game: nonogram.NewGame(puzzle)}.StartingNow()
}

// StartingNow sets the clock to zero.
func (b Board) StartingNow() Board {
	b.Started = time.Now().UTC().Truncate(time.Millisecond)
	return b
}

// Generated returns a board for a seed. It fails if the generator does not make that size.
func Generated(size nonogram.Size, seed int64) (Board, error) {
	puzzle, err := nonogram.Generate(size, uint64(seed))
	if err != nil {
		return Board{}, err
	}
	b := newBoard(puzzle)
	b.Seed = &seed
	return b, nil
}

// Finished keeps a solved board off the TAs' list of live games.
func (b Board) Finished() bool { return b.Solved() }

// InProgress keeps a board that has a move from being replaced unasked.
func (b Board) InProgress() bool { return b.Moves > 0 && !b.Solved() }

// Play makes a move, and stops the clock if that solves the puzzle.
func (b Board) Play(move nonogram.Move) (next Board, err error) {
	if b.Game, err = b.Game.Play(move); err == nil && b.Solved() {
		b.Took = max(time.Since(b.Started), 0)
	}
	return b, err
}

// Undo takes back the last move.
func (b Board) Undo() (next Board, err error) {
	b.Game, err = b.Game.Undo()
	return b, err
}

// AskHint gives a hint, and picks its row.
func (b Board) AskHint() (next Board, err error) {
	if b.Game, err = b.Game.AskHint(); err == nil {
		b.Row = b.Hint.Move.Cells()[0].Y
	}
	return b, err
}

// Again starts a new puzzle that is as near in size as the generator allows.
func (b Board) Again() (Board, error) {
	side := func(cells int) int { return min(max(cells, nonogram.MinGenerated), nonogram.MaxGenerated) }
	next, err := Generated(nonogram.Size{Width: side(b.Black.Width), Height: side(b.Black.Height)}, session.RandomSeed())
	next.Private, next.Round = b.Private, b.Round+1
	return next, err
}

// File is the puzzle as a player may have it: with no goal until they have solved it.
func (b Board) File() nonfile.File {
	f := nonfile.File{Credits: b.Credits, Clues: b.Puzzle.Clues}
	if b.Solved() {
		f.Goal = &b.Puzzle.Goal
	}
	return f
}
