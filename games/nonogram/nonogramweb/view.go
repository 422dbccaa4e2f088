package nonogramweb

import (
	"fmt"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/web"
)

// boardView is a board for the page's script, and holds nothing of the goal.
// assets/board.js has the same type in JSDoc.
type boardView struct {
	web.ShownGame
	Round int `json:"round"`
	// Marks has a digit for each cell, row by row, which is its nonogram.Mark.
	Marks string `json:"marks"`
	// Met says whether each row, and then each column, has the runs of its clue.
	Met       []bool `json:"met"`
	Hint      string `json:"hint"`
	HintCells []int  `json:"hintCells"`
	Status    string `json:"status"`
	CanUndo   bool   `json:"canUndo"`
	Solved    bool   `json:"solved"`
}

func viewOfBoard(s nonograms.Session) boardView {
	b, size := s.State, s.State.Puzzle.Size()
	view := boardView{
		ShownGame: web.ShownGame{Game: s.ID, Revision: s.Revision},
		Round:     b.Round,
		HintCells: []int{},
		Status:    b.Status(func(text string) string { return text }), // the page needs no escaping
		CanUndo:   len(b.Undos) > 0,
		Solved:    b.Solved(),
	}
	marks := make([]byte, 0, size.Area())
	for cell := range size.Cells() {
		marks = append(marks, '0'+byte(b.At(cell)))
	}
	view.Marks = string(marks)
	for line := range b.Puzzle.Clues.All() {
		view.Met = append(view.Met, b.MatchesClue(line))
	}
	if b.Hint != nil {
		cells := b.Hint.Move.Cells()
		view.Hint = fmt.Sprintf("%s %s %v.", b.Hint.Text, nonograms.Verb(b.Hint.Move), cells)
		for _, cell := range cells {
			view.HintCells = append(view.HintCells, cell.Y*size.Width+cell.X)
		}
	}
	return view
}

type boardPage struct {
	Server        string
	Board         nonograms.Board
	Rows, Columns []clueView
	View          boardView
	IsTodaysDaily bool
}

type clueView struct {
	Label string
	Runs  []string
}

func pageOfBoard(server string, s nonograms.Session, today nonograms.Day) boardPage {
	page := boardPage{Server: server, Board: s.State, View: viewOfBoard(s), IsTodaysDaily: today.Has(s.State)}
	for line, clue := range s.State.Puzzle.Clues.All() {
		view := clueView{Label: line.Label(), Runs: clue.Numbers()}
		if line.Axis == nonogram.Row {
			page.Rows = append(page.Rows, view)
		} else {
			page.Columns = append(page.Columns, view)
		}
	}
	return page
}
