package web_test

import (
	"net/http"
	"testing"

	"recess/bot/bottest"
)

func (c class) alter(statement string) {
	c.t.Helper()
	if _, err := c.DB().ExecContext(c.t.Context(), statement); err != nil {
		c.t.Fatal(err)
	}
}

func (c class) apologises(page bottest.Page) {
	c.t.Helper()
	page.Is(http.StatusInternalServerError, "Sorry")
	if c.TakeProblems() == "" {
		c.t.Error("the failure was not logged")
	}
}

func TestAGameIsCountedOnlyOnceItIsSaved(t *testing.T) {
	finishRace := func(c class) game {
		c.ada.Type(bottest.OvalRace)
		return c.steer(c.state(racePath), ovalLap()...)
	}
	finishNonogram := func(c class) (board game) {
		c.ada.Type("/nonogram play 5 seed:1")
		for _, run := range solution(c.t) {
			board = c.mark(c.state(nonogramPath), "fill", run[0].String()+"-"+run[1].String())
		}
		return board
	}
	for _, test := range []struct {
		game, page, button string
		finish             func(class) game
	}{
		{"race", racePath, "/again", finishRace},
		{"race", racePath, "/garage", finishRace},
		{"nonogram", nonogramPath, "/again", finishNonogram},
	} {
		t.Run(test.game+test.button, func(t *testing.T) {
			inClass(t, bottest.Options{}, func(c class) {
				finished := test.finish(c)
				// With this index, no second game can be saved as unfinished.
				c.Student(2).Type("/guess")
				c.alter(`CREATE UNIQUE INDEX one_unfinished ON sessions (finished)`)
				c.apologises(c.web.Post(test.page+test.button, finished.with()...))
				c.TA().Type("/mod status").Shows(test.game + " 1")

				c.alter(`DROP INDEX one_unfinished`)
				c.web.Post(test.page+test.button, finished.with()...).LeadsTo(test.page)
				c.TA().Type("/mod status").Shows(test.game + " 2")
			})
		})
	}
}

func TestQuitStopsIfItCannotReadThePuzzle(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		c.ada.Type("/nonogram play")
		earlier := c.state(nonogramPath)
		c.ada.Type("/nonogram play")
		c.alter(`UPDATE sessions SET state = '[]'`)
		c.apologises(c.web.Post(nonogramPath+"/quit", earlier.with()...))
	})
}
