package petcmd_test

import (
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/class/lesson"
)

// wantExample ends the test unless Try one carries this example.
func (c classroom) wantExample(explain bottest.View, example string) {
	c.t.Helper()
	if got := explain.Rows[0][0]; got != lesson.TryOne("pet:"+example) {
		c.t.Errorf("got %+v, want the example %q", got, example)
	}
}

func TestExplainUsesThePetsOwnNumbers(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		card := c.ada.Type("/pet adopt tiger Springy")
		c.Student(2).Type("/pet adopt cat Tom")
		c.ada.InOtherServer().Type("/pet adopt tiger Elsewhere")
		c.skipTicks(3)
		c.wantExample(c.ada.Press(card, "Explain").Lacks("←"), "tiger 10 53 13 3 2")

		c.ada.PressAll(card, "Read", "Read")
		explain := c.ada.Press(card, "Explain").Offers("Try one", "Show the code").Shows(
			"**Springy** came with an intelligence of 10, and is now at 10.12, 451 reads short of the limit", `
Read  Adds  Reaches
   1  0.06    10.06
   2  0.06    10.12  ← latest
  75  0.09    15.66
`, " 450  0.88   147.60\n", "takes **453 reads**", "only 0.06, as the first does, it would take **2,334**")

		c.ada.Press(c.ada.Type("/pet release Springy"), "Release") // the buttons outlast the pet
		code, question := c.ada.Study(explain)
		code.Shows("func AfterReads(", "start       10.1204\n    1       10.1811  0.0607\n    2       10.2422  0.0611")
		question.Lacks("Springy")
	})
}

func TestTheLongestExplainFitsAScreen(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	card := ada.Type("/pet adopt tiger " + strings.Repeat("_", 32))
	explain := ada.Press(ada.PressAll(card, "Read", "Read"), "Explain")
	ada.Study(explain)
	if len(explain.Text()) > 900 {
		t.Errorf("%d bytes in:\n%s", len(explain.Text()), explain.Text())
	}
}

func TestAnAlertInADirectMessageCanBeStudied(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		c.ada.Type("/pet adopt tiger Springy")
		c.skipTicks(ticksToHungry)
		explain := c.ada.Press(c.wantPosts(c.ada.InDM(), 1)[0], "Explain")
		c.wantExample(explain, "tiger 10 91 51 41 1")
		c.ada.Study(explain)
	})
}

func TestAPetWhoseClockStandsStillCanBeStudied(t *testing.T) {
	withFakeClock(t, bottest.Options{}, func(c classroom) {
		card := c.ada.Type("/pet adopt tiger Springy")
		c.TA().Type("/mod mute @student1 10m")
		c.passTicks(3)
		explain := c.Student(2).Press(card, "Explain")
		c.wantExample(explain, "tiger 10 50 10 0 1")
		c.Student(2).Study(explain)
	})
}
