package raceweb_test

import (
	"net/http"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/race/raceweb"
	"recess/games/race/runner"
	"recess/games/race/script"
)

func TestMain(m *testing.M) {
	runner.ServeIfChild()
	m.Run()
}

func run(c bottest.WebClass, revision, program string, more ...string) bottest.Page {
	fields := append([]string{"revision", revision, "program", program}, more...)
	return c.Web.Post(raceweb.DriverPath(bottest.Server)+"/run", fields...)
}

func TestTheEditorSharesOneProgramWithDiscord(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		path := c.LinkIn(c.Ada.Type("/driver test"))
		c.Web.Get(path).Shows("def drive(car, track):")
		run(c, "0", "print('one')\n"+script.Starter, "track", "random", "seed", "7").
			Shows(`"revision":1`, "Finished in", "seed 7", `{"Turn":0,"Text":"one"}`)
		c.Ada.Submit(c.Ada.Type("/driver edit"), "fail('</textarea>')")
		c.Web.Get(path).Shows("fail(").Lacks("('</textarea>")

		run(c, "1", "mine").Is(http.StatusConflict, "Nothing was saved")
		run(c, "-1", "mine").Shows(`"revision":3`, "Line 1, before the first turn")
		c.Ada.Type("/driver test").Shows("mine")

		c.Student(2).SignUp("bob", bottest.Password).Get(path).Shows("def drive").Lacks("mine")
		c.Web.Get(raceweb.DriverPath("")).Is(http.StatusNotFound)
		c.TA().Type("/mod pause")
		run(c, "3", "paused").Is(http.StatusForbidden)
	})
}

func TestTheEditorTakesTheLargestProgramAndKeepsOneThatItCannotRun(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		largest := script.Starter + strings.Repeat("#", script.MaxBytes-len(script.Starter))
		run(c, "0", largest).Shows("Finished in 35 turns")
		run(c, "1", largest+"#").Is(http.StatusBadRequest, "32 KiB")
		run(c, "1", " ").Is(http.StatusBadRequest, "it is empty")
		run(c, "1", "kept", "track", "moon").Shows(`"revision":2`, `{"problem":"There is no such track`)
	})
}
