package nonogramweb_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
)

const nonogramPath = nonogramtest.Path

func TestANonogramGoesFromDiscordToTheWebsiteAndBack(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		message := c.Ada.Press(c.Ada.Type("/nonogram play 5 seed:1"), "A1")
		c.Web.Get(c.LinkIn(message)).Shows("5×5", "seed 1")
		first := c.State(nonogramPath)
		nonogramtest.Mark(c, first, "cross", "B1-D1")
		board := nonogramtest.Mark(c, first, "fill", "E1-E2") // a free move needs no fresh revision
		if board.Marks[:10] != "1222100001" {
			c.T.Errorf("got %+v", board)
		}
		for range 2 { // a double click
			undone := c.StateIn(c.Web.Post(nonogramPath+"/undo", board.Form()...))
			if undone.Marks[:10] != "1222000000" {
				c.T.Errorf("got %+v", undone)
			}
		}
		for _, cells := range []string{"F1", "A0-A2", "", "x"} {
			c.Web.Post(nonogramPath+"/move", board.Form("mark", "fill", "cells", cells)...).
				Is(http.StatusBadRequest, "Nothing was changed")
		}
		c.Web.Post(nonogramPath+"/move", board.Form("mark", "paint", "cells", "A1")...).Is(http.StatusBadRequest)
		c.Web.Post(nonogramPath+"/again", nonogramtest.Mark(c, board, "clear", "A1:E5").Form()...).
			Is(http.StatusBadRequest, "not solved")

		if hinted := c.StateIn(c.Web.Post(nonogramPath+"/hint", board.Form()...)); len(hinted.HintCells) == 0 {
			c.T.Errorf("got %+v", hinted)
		}
		c.Ada.Type("/nonogram show").Shows("💡", "4 moves · 1 hint")
		for _, run := range nonogramtest.Solution(c.T) {
			board = nonogramtest.Mark(c, board, "fill", fmt.Sprint(run[0], "-", run[1]))
		}
		if late := nonogramtest.Mark(c, board, "clear", "A1:E5"); !late.Solved {
			c.T.Errorf("got %+v", late)
		}
		c.Web.Get(nonogramPath).Shows("Solved in", "1 hint")

		c.Ada.Press(c.Ada.Press(message, "A1").Shows("Solved"), "Play again")
		c.Web.Post(nonogramPath+"/move", board.Form("mark", "fill", "cells", "A1")...).
			Is(http.StatusConflict, "replaced")
		c.Web.Post(nonogramPath+"/quit", board.Form()...).Is(http.StatusConflict, "replaced")
		if next := c.State(nonogramPath); strings.Trim(next.Marks, "0") != "" {
			c.T.Errorf("the next puzzle was marked: %+v", next)
		}
	})
}

func TestANonogramBegunOnTheWebsiteShowsInDiscord(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Post(nonogramPath+"/start", "size", "31").
			Is(http.StatusBadRequest, "make a puzzle of size “31”", "New nonogram")
		c.Web.Post(nonogramPath+"/start", "size", "big").Is(http.StatusBadRequest, "read “big” as a size")
		c.Web.Post(nonogramPath+"/start", "size", "25 x 20", "seed", "4").LeadsTo(nonogramPath)
		c.Web.Post(nonogramPath+"/undo", c.State(nonogramPath).Form()...).Is(http.StatusConflict, "no move to undo")
		c.Ada.Select(c.Ada.Type("/nonogram show").Shows("25×20", "seed 4"), "Fill cells in row 1", "B1")
		if board := c.State(nonogramPath); board.Marks[:3] != "010" {
			c.T.Errorf("got %+v", board)
		}
	})
}

func TestWorkOnTheDailyIsKeptWithItsAttempt(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get(c.LinkIn(c.Ada.Type("/nonogram daily"))).Shows("Daily nonogram").Lacks("seed", "goal")
		c.Web.Post(nonogramPath+"/hint", nonogramtest.Mark(c, c.State(nonogramPath), "fill", "A1-C1").Form()...)
		c.Web.Post(nonogramPath+"/quit", c.State(nonogramPath).Form()...).LeadsTo(nonogramPath)
		c.Ada.Type("/nonogram daily").Shows("**3 of ", "1 move · 1 hint")
	})
}

func TestQuitStopsIfItCannotReadThePuzzle(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Ada.Type("/nonogram play")
		earlier := c.State(nonogramPath)
		c.Ada.Type("/nonogram play")
		c.Exec(`UPDATE sessions SET state = '[]'`)
		c.CheckApology(c.Web.Post(nonogramPath+"/quit", earlier.Form()...))
	})
}

func TestThePageKnowsWhenTheDailysDayHasEnded(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{SessionIdle: 72 * time.Hour}, func(c bottest.WebClass) {
		c.Exec(`INSERT INTO mod_servers (guild_id, time_zone) VALUES ('100', 'America/New_York')`)
		c.Ada.Type("/nonogram daily")
		<-time.After(5*time.Hour - time.Second)
		c.Web.Get(nonogramPath).Shows("1999-12-31", "takes it up again")
		<-time.After(time.Second)
		c.Web.Get(nonogramPath).Shows("Your work on it is lost")
	})
}
