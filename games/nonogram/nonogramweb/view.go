package nonogramweb

import (
	"cmp"
	"fmt"

	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/words"
	"recess/web"
)

// boardView is a board for the page's script, and holds nothing of the goal.
// assets/nonogram.js has the same type in JSDoc.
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
	// Allowance is set for homework.
	Allowance *allowanceView `json:"allowance,omitempty"`
}

func viewOfSession(s nonograms.Session) boardView {
	return viewOfBoard(web.ShownGame{Game: s.ID, Revision: s.Revision}, s.State)
}

func viewOfBoard(shown web.ShownGame, b nonograms.Board) boardView {
	size := b.Puzzle.Size()
	view := boardView{
		ShownGame: shown,
		Round:     b.Round,
		HintCells: []int{},
		Status:    b.Status(asPlainText),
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
		view.HintCells = indexesOf(cells, size)
	}
	return view
}

// asPlainText emphasises nothing, and the page needs no escaping.
func asPlainText(text string) string { return text }

// indexesOf numbers cells as the scripts do, row by row.
func indexesOf(cells nonogram.Cells, size nonogram.Size) []int {
	indexes := make([]int, len(cells))
	for i, cell := range cells {
		indexes[i] = cell.Y*size.Width + cell.X
	}
	return indexes
}

type gridView struct{ Rows, Columns []clueView }

type clueView struct {
	Label string
	Runs  []string
}

func viewOfGrid(clues nonogram.Clues) (grid gridView) {
	for line, clue := range clues.All() {
		view := clueView{Label: line.Label(), Runs: clue.Numbers()}
		if line.Axis == nonogram.Row {
			grid.Rows = append(grid.Rows, view)
		} else {
			grid.Columns = append(grid.Columns, view)
		}
	}
	return grid
}

type boardPage struct {
	Server, Title, Origin string
	Board                 nonograms.Board
	Grid                  gridView
	View                  boardView
	IsTodaysDaily         bool
}

func pageOfBoard(server string, s nonograms.Session, today nonograms.Day) boardPage {
	b := s.State
	page := boardPage{
		Server: server, Board: b, Grid: viewOfGrid(b.Puzzle.Clues), View: viewOfSession(s), IsTodaysDaily: today.Has(b),
	}
	page.Title, page.Origin = nameBoard(b)
	return page
}

// nameBoard heads a board's page. The name of a picture is the reward for solving it.
func nameBoard(b nonograms.Board) (title, origin string) {
	kind, origin := b.Heading()
	if b.Solved() && b.Subject != "" {
		return words.Capitalised(b.Subject), origin
	}
	return cmp.Or(b.Credits.Title, kind), origin
}
