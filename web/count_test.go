package web_test

import (
	"testing"

	"recess/bot/bottest"
	"recess/games/nonogram/nonogramtest"
	"recess/games/race/racetest"
)

func TestAGameIsCountedOnlyOnceItIsSaved(t *testing.T) {
	finishRace := func(c bottest.WebClass) bottest.GameState {
		c.Ada.Type(racetest.OvalRace)
		return racetest.Steer(c, c.State(racePath), racetest.OvalLapArrows()...)
	}
	finishNonogram := func(c bottest.WebClass) bottest.GameState {
		c.Ada.Type("/nonogram play 5 seed:1")
		return nonogramtest.Solve(c)
	}
	for _, test := range []struct {
		game, page, button string
		finish             func(bottest.WebClass) bottest.GameState
	}{
		{"race", racePath, "/again", finishRace},
		{"race", racePath, "/garage", finishRace},
		{"nonogram", nonogramPath, "/again", finishNonogram},
	} {
		t.Run(test.game+test.button, func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
				finished := test.finish(c)
				// With this index, no second game can be saved as unfinished.
				c.Student(2).Type("/guess")
				c.Exec(`CREATE UNIQUE INDEX one_unfinished ON sessions (finished)`)
				c.CheckApology(c.Web.Post(test.page+test.button, finished.Form()...))
				c.TA().Type("/mod status").Shows(test.game + " 1")

				c.Exec(`DROP INDEX one_unfinished`)
				c.Web.Post(test.page+test.button, finished.Form()...).LeadsTo(test.page)
				c.TA().Type("/mod status").Shows(test.game + " 2")
			})
		})
	}
}
