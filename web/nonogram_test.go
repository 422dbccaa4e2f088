package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/nonogram"
)

func (c class) mark(board game, mark, cells string) game {
	c.t.Helper()
	return c.gameIn(c.web.Post(nonogramPath+"/move", board.with("mark", mark, "cells", cells)...))
}

// solution is that of the 5×5 puzzle with seed 1, as the ends of each run in each row.
func solution(t testing.TB) (runs []nonogram.Cells) {
	t.Helper()
	puzzle, err := nonogram.Generate(nonogram.Size{Width: 5, Height: 5}, 1)
	if err != nil {
		t.Fatal(err)
	}
	for cell := range puzzle.Size().Cells() {
		switch {
		case !puzzle.Goal.Has(cell):
		case cell.X > 0 && puzzle.Goal.Has(nonogram.Cell{X: cell.X - 1, Y: cell.Y}):
			runs[len(runs)-1][1] = cell
		default:
			runs = append(runs, nonogram.Cells{cell, cell})
		}
	}
	return runs
}

func TestANonogramGoesFromDiscordToTheWebsiteAndBack(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		message := c.ada.Press(c.ada.Type("/nonogram play 5 seed:1"), "A1")
		c.web.Get(c.linkIn(message)).Shows("5×5", "seed 1")
		first := c.state(nonogramPath)
		c.mark(first, "cross", "B1-D1")
		board := c.mark(first, "fill", "E1-E2") // a free move needs no fresh revision
		if board.Marks[:10] != "1222100001" {
			c.t.Errorf("got %+v", board)
		}
		for range 2 { // a double click
			if undone := c.gameIn(c.web.Post(nonogramPath+"/undo", board.with()...)); undone.Marks[:10] != "1222000000" {
				c.t.Errorf("got %+v", undone)
			}
		}
		for _, cells := range []string{"F1", "A0-A2", "", "x"} {
			c.web.Post(nonogramPath+"/move", board.with("mark", "fill", "cells", cells)...).Is(http.StatusBadRequest, "Nothing was changed")
		}
		c.web.Post(nonogramPath+"/move", board.with("mark", "paint", "cells", "A1")...).Is(http.StatusBadRequest)
		c.web.Post(nonogramPath+"/again", c.mark(board, "clear", "A1:E5").with()...).Is(http.StatusBadRequest, "not solved")

		if hinted := c.gameIn(c.web.Post(nonogramPath+"/hint", board.with()...)); len(hinted.HintCells) == 0 {
			c.t.Errorf("got %+v", hinted)
		}
		c.ada.Type("/nonogram show").Shows("💡", "4 moves · 1 hint")
		for _, run := range solution(c.t) {
			board = c.mark(board, "fill", fmt.Sprint(run[0], "-", run[1]))
		}
		if late := c.mark(board, "clear", "A1:E5"); !late.Solved {
			c.t.Errorf("got %+v", late)
		}
		c.web.Get(nonogramPath).Shows("Solved in", "1 hint")

		c.ada.Press(c.ada.Press(message, "A1").Shows("Solved"), "Play again")
		c.web.Post(nonogramPath+"/move", board.with("mark", "fill", "cells", "A1")...).Is(http.StatusConflict, "replaced")
		c.web.Post(nonogramPath+"/quit", board.with()...).Is(http.StatusConflict, "replaced")
		if next := c.state(nonogramPath); strings.Trim(next.Marks, "0") != "" {
			c.t.Errorf("the next puzzle was marked: %+v", next)
		}
	})
}

func TestANonogramBegunOnTheWebsiteShowsInDiscord(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.web.Post(nonogramPath+"/start", "size", "31").Is(http.StatusBadRequest, "make a puzzle of size “31”", "New nonogram")
		c.web.Post(nonogramPath+"/start", "size", "big").Is(http.StatusBadRequest, "read “big” as a size")
		c.web.Post(nonogramPath+"/start", "size", "25 x 20", "seed", "4").LeadsTo(nonogramPath)
		c.web.Post(nonogramPath+"/undo", c.state(nonogramPath).with()...).Is(http.StatusConflict, "no move to undo")
		c.ada.Select(c.ada.Type("/nonogram show").Shows("25×20", "seed 4"), "Fill cells in row 1", "B1")
		if board := c.state(nonogramPath); board.Marks[:3] != "010" {
			c.t.Errorf("got %+v", board)
		}
	})
}

func TestWorkOnTheDailyIsKeptWithItsAttempt(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.web.Get(c.linkIn(c.ada.Type("/nonogram daily"))).Shows("Daily nonogram").Lacks("seed", "goal")
		c.web.Post(nonogramPath+"/hint", c.mark(c.state(nonogramPath), "fill", "A1-C1").with()...)
		c.web.Post(nonogramPath+"/quit", c.state(nonogramPath).with()...).LeadsTo(nonogramPath)
		c.ada.Type("/nonogram daily").Shows("**3 of ", "1 move · 1 hint")
	})
}
