package nonograms

import (
	"cmp"
	"fmt"
	"time"

	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
	"recess/games/nonogram/pictures"
	"recess/session"
)

// Board is the state of a session: a game, where its puzzle came from, and its clock.
type Board struct {
	nonogram.Game `json:"game"`

	// Seed is set for blobs or an icon that a seed gives, and Day for a daily puzzle. An imported puzzle has neither.
	Seed    *int64          `json:"seed,omitempty"`
	Day     string          `json:"day,omitempty"`
	Credits nonfile.Credits `json:"credits,omitzero"`
	// Subject names what the picture shows. It is the reward for solving the puzzle, so show it no sooner.
	Subject string `json:"subject,omitempty"`
	// Picture is set if the goal is an icon. Players can download what is saved, so Subject stays empty until the win.
	Picture pictures.Number `json:"picture,omitempty"`
	// FromImage is set if the goal was traced from an image that the player sent.
	FromImage bool `json:"from_image,omitempty"`
	// Changed counts the cells of an icon or an image that were changed, so that it needs no guess.
	Changed int `json:"changed,omitempty"`
	// SharedID is set if the goal is a drawing that a member has shared.
	SharedID string `json:"shared,omitempty"`

	Started time.Time `json:"started"`
	// Took is the time that the player needed. It is set when the puzzle is solved.
	Took    time.Duration `json:"took,omitempty"`
	Private bool          `json:"private,omitempty"`
	// Row is the index of the row that the player has picked to work on.
	Row int `json:"row,omitempty"`
	// Round counts the presses of Play again, which keep the session.
	Round int `json:"round,omitempty"`
}

func newBoard(puzzle nonogram.Puzzle) Board {
	return Board{Game: nonogram.NewGame(puzzle)}.WithClockReset()
}

// WithClockReset returns the board with its clock restarted.
func (b Board) WithClockReset() Board {
	b.Started = time.Now().UTC().Truncate(time.Millisecond)
	return b
}

// GenerateBoard returns a board for a seed. It fails if the generator does not make that size.
func GenerateBoard(size nonogram.Size, seed int64) (Board, error) {
	puzzle, err := nonogram.Generate(size, uint64(seed))
	if err != nil {
		return Board{}, err
	}
	b := newBoard(puzzle)
	b.Seed = &seed
	return b, nil
}

// BoardOf returns a board whose goal is a given picture. It fails with nonogram.ErrBlank,
// or with nonogram.ErrNeedsSearch if the picture needs nonogram.Repair first.
func BoardOf(goal nonogram.Grid) (Board, error) {
	puzzle, err := nonogram.Solve(goal.Clues(), nil)
	if err != nil {
		return Board{}, err
	}
	return newBoard(puzzle), nil
}

// Heading says what kind of puzzle this is, and where it came from. It does not give the picture away.
func (b Board) Heading() (kind, origin string) {
	switch {
	case b.SharedID != "":
		return "Shared nonogram", "drawn"
	case b.FromImage:
		return "Picture nonogram", "from an image"
	case b.Seed != nil && b.IsPicture():
		return "Picture nonogram", fmt.Sprint("seed ", *b.Seed)
	case b.Seed != nil:
		return "Nonogram", fmt.Sprint("seed ", *b.Seed)
	case b.Day != "":
		return "Daily nonogram", b.Day
	}
	return "Nonogram", "imported"
}

// Finished reports whether the puzzle is solved, which keeps it off the TAs' list of live games.
func (b Board) Finished() bool { return b.Solved() }

// InProgress reports whether the board has unfinished work, so that the player is asked before it is replaced.
func (b Board) InProgress() bool { return b.Moves > 0 && !b.Solved() }

// Play makes a move, and stops the clock if that solves the puzzle.
func (b Board) Play(move nonogram.Move) (next Board, err error) {
	b.Game, err = b.Game.Play(move)
	if err != nil {
		return b, err
	}
	if b.Solved() {
		b.Took = max(time.Since(b.Started), 0)
		b.Subject = cmp.Or(b.Subject, b.Picture.Name())
	}
	return b, nil
}

// Undo takes back the last move.
func (b Board) Undo() (next Board, err error) {
	b.Game, err = b.Game.Undo()
	return b, err
}

// AskHint gives a hint, and picks the row of the hint's first cell.
func (b Board) AskHint() (next Board, err error) {
	b.Game, err = b.Game.AskHint()
	if err != nil {
		return b, err
	}
	b.Row = b.Hint.Move.Cells()[0].Y
	return b, nil
}

// Again starts another picture after a picture, and otherwise a puzzle of random blobs.
func (b Board) Again() (Board, error) {
	makeBoard := b.nextBlobs
	if b.IsPicture() {
		makeBoard = b.nextPicture
	}
	next, err := makeBoard()
	next.Private, next.Round = b.Private, b.Round+1
	return next, err
}

// nextBlobs returns a random puzzle that is as near in size as the generator allows.
func (b Board) nextBlobs() (Board, error) {
	side := func(cells int) int { return min(max(cells, nonogram.MinGenerated), nonogram.MaxGenerated) }
	return GenerateBoard(nonogram.Size{Width: side(b.Black.Width), Height: side(b.Black.Height)}, session.RandomSeed())
}

// File returns the puzzle for export. It leaves the goal and its name out until the player has solved the puzzle.
func (b Board) File() nonfile.File {
	f := nonfile.File{Credits: b.Credits, Clues: b.Puzzle.Clues}
	if b.Picture != 0 {
		f.Credits.Copyright, f.Credits.Licence = pictures.Credit, pictures.Licence
	}
	if b.Solved() {
		f.Goal = &b.Puzzle.Goal
		f.Credits.Title = cmp.Or(f.Credits.Title, b.Subject)
	}
	return f
}
