package nonogramweb_test

import (
	"strings"
	"testing"

	"recess/bot/bottest"
)

// startHomework sets a 5×5, starts it in Discord, and returns its message there and its page.
func startHomework(c bottest.WebClass, hints string) (bottest.View, string) {
	c.T.Helper()
	board := c.Ada.Press(c.TA().Type("/assign nonogram 3d size:5 hints:"+hints), "Start")
	return board, c.LinkIn(board) + "/nonogram"
}

func TestHomeworkIsPlayedAtBothDoorsAndMarked(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		message, path := startHomework(c, "25")
		c.Web.Get(path).Shows("25 hints left").Lacks("seed", "Quit", "<path")
		shown := c.State(path)
		c.Ada.Press(message, "A1")
		stale := c.Web.Post(path+"/move", shown.Form("mark", "cross", "cells", "B1")...)
		if board := c.StateIn(stale); board.Marks[:2] != "10" || stale.Header().Get("Recess-Stale") == "" {
			c.T.Errorf("got %+v", board)
		}
		c.Web.Post(path+"/undo", c.State(path).Form()...)

		solved := solveByHints(c, path)
		c.Web.Post(path+"/move", solved.Form("mark", "clear", "cells", "A1:E5")...)
		c.Web.Post(path+"/fresh", solved.Form()...).LeadsTo(path)
		c.Web.Get(path).Shows("Solved in", "Done")
		c.TA().Type("/gradebook show").Shows("1 done")
		c.Web.Get(nonogramPath).Shows("New nonogram")
	})
}

func TestOneHintTooManyNeedsAFreshPuzzle(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		_, path := startHomework(c, "1")
		c.Web.Get(path + "/state").Shows(`"asksFirst":false`)
		hinted := c.Web.Post(path+"/hint", c.State(path).Form()...).Shows(`"asksFirst":false`) // a repeat is free
		c.Web.Post(path+"/move", c.StateIn(hinted).Form("mark", "cross", "cells", "A1")...).Shows(`"asksFirst":true`)

		solved := solveByHints(c, path)
		c.Web.Get(path).Shows("doesn't count", "Fresh puzzle").Lacks("Done")
		c.Web.Post(path+"/fresh", solved.Form()...).LeadsTo(path)
		if fresh := c.State(path); fresh.Game == solved.Game || strings.Trim(fresh.Marks, "0") != "" {
			c.T.Errorf("got %+v", fresh)
		}
		c.Web.Get(path).Shows("1 hint left")
	})
}
