package nonogramweb_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramtest"
)

// solveByHints follows hints to the end of a puzzle.
func solveByHints(c bottest.WebClass, path string) bottest.GameState {
	c.T.Helper()
	advice := regexp.MustCompile(`(Fill|Cross|Clear) ([^.]+)\.$`)
	board := c.State(path)
	for !board.Solved {
		board = c.StateIn(c.Web.Post(path+"/hint", board.Form()...))
		move := advice.FindStringSubmatch(board.Hint)
		board = c.StateIn(c.Web.Post(path+"/move", board.Form("mark", strings.ToLower(move[1]), "cells", move[2])...))
	}
	return board
}

func TestAPictureIsNamedOnlyOnTheWin(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		board, err := nonograms.PictureBoard(10, 3)
		if err != nil {
			c.T.Fatal(err)
		}
		thing := board.Picture.Name()
		c.Web.Post(nonogramPath+"/start", "kind", "picture", "size", "5").Is(http.StatusBadRequest, "10 to 30")
		c.Ada.Press(c.Ada.Type("/nonogram play"), "A1")
		choices := []string{"kind", "picture", "size", "10", "seed", "3"}
		question := c.Web.Post(nonogramPath+"/start", choices...).Is(http.StatusConflict, "Replace")
		if !regexp.MustCompile(`name="kind" value="picture"`).Match(question.Body.Bytes()) {
			c.T.Error("Replace would not start a picture")
		}
		c.Web.Post(nonogramPath+"/start", c.State(nonogramPath).Form(choices...)...).LeadsTo(nonogramPath)

		c.Web.Get(nonogramPath).Shows("Picture nonogram", "10×10", "seed 3").Lacks(thing, "<path")
		c.Web.Get(nonogramPath + "/state").Lacks(thing)
		solveByHints(c, nonogramPath)
		c.Web.Get(nonogramPath).Shows("It's " + thing).Lacks("<table")
	})
}

func TestASolvedDailyShowsTheRanking(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{Students: 12, SessionIdle: 72 * time.Hour}, func(c bottest.WebClass) {
		for n := 1; n <= 12; n++ {
			c.Student(n).Type("/nonogram daily")
		}
		c.Exec(`UPDATE nonogram_attempts SET took = 1000 * CAST(user_id AS BIGINT) WHERE user_id <> '21'`)
		solveByHints(c, nonogramPath)

		c.Fail(bottest.ServerMember, bottest.Fault{Err: &bot.APIError{Status: http.StatusForbidden}})
		c.Web.Get(nonogramPath).Shows("A member")
		c.Web.Get(nonogramPath).
			Shows("Today's solvers (12)", "1 Student 2 0 22 s", "10 Student 11", "12 Student 1 (you)").
			Lacks("Student 12", "A member")
		<-time.After(24 * time.Hour)
		c.Web.Get(nonogramPath).Shows("no longer ranked").Lacks("Student 2")
	})
}

func TestAStrokeChangesOnlyCellsLikeItsFirst(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Ada.Type("/nonogram play 5 seed:1")
		board := nonogramtest.Mark(c, c.State(nonogramPath), "fill", "B1 D1")
		for _, stroke := range []struct{ mark, over, cells, want string }{
			{"cross", "clear", "A1-C1", "21210"},
			{"fill", "clear", "E1-A1", "21211"},
			{"clear", "fill", "B1-D1", "20201"},
			{"clear", "cross", "A1-E1", "00001"},
		} {
			form := board.Form("mark", stroke.mark, "over", stroke.over, "cells", stroke.cells)
			if got := c.StateIn(c.Web.Post(nonogramPath+"/move", form...)).Marks[:5]; got != stroke.want {
				c.T.Errorf("%v: got %s", stroke, got)
			}
		}
		c.Web.Post(nonogramPath+"/move", board.Form("mark", "fill", "over", "ink", "cells", "A1")...).
			Is(http.StatusBadRequest)
	})
}
