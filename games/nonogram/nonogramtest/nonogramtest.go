// Package nonogramtest plays a nonogram on the website, for tests.
package nonogramtest

import (
	"testing"

	"recess/bot/bottest"
	"recess/games/nonogram"
)

// Path is the page of a nonogram in the main server.
const Path = "/servers/" + bottest.Server + "/nonogram"

// Mark fills, crosses or clears cells of Ada's nonogram.
func Mark(c bottest.WebClass, board bottest.GameState, mark, cells string) bottest.GameState {
	c.T.Helper()
	return c.StateIn(c.Web.Post(Path+"/move", board.Form("mark", mark, "cells", cells)...))
}

// Solve fills the cells of Solution in Ada's nonogram.
func Solve(c bottest.WebClass) bottest.GameState {
	c.T.Helper()
	board := c.State(Path)
	for _, run := range Solution(c.T) {
		board = Mark(c, board, "fill", run[0].String()+"-"+run[1].String())
	}
	return board
}

// Solution solves the 5×5 puzzle with seed 1. It returns the first and last cell of each run in each row.
func Solution(t testing.TB) (runs []nonogram.Cells) {
	t.Helper()
	puzzle, err := nonogram.Generate(nonogram.Size{Width: 5, Height: 5}, 1)
	if err != nil {
		t.Fatal(err)
	}
	for cell := range puzzle.Size().Cells() {
		if !puzzle.Goal.Has(cell) {
			continue
		}
		continuesRun := cell.X > 0 && puzzle.Goal.Has(nonogram.Cell{X: cell.X - 1, Y: cell.Y})
		if continuesRun {
			runs[len(runs)-1][1] = cell
		} else {
			runs = append(runs, nonogram.Cells{cell, cell})
		}
	}
	return runs
}
