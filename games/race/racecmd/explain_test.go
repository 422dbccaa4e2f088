package racecmd_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestBeforeTheFirstMoveExplainIntroducesTheDrivers(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	explain := student.Press(student.Type(racetest.OvalRace), "Explain").
		Shows("You are 64 steps away", "Your kart needs at least 26").Lacks("Your lap")
	code, question := student.Study(explain)
	code.Shows("your kart at (23, 5)", "up            crash", "coast       no move", "return right")
	question.Shows("Your kart is at (x, y) = (23, 5) with velocity (0, 0)")
}

func TestExplainReviewsThePlayersOwnLap(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	student.Press(driveOval(student, 26), "Explain").Shows("**Your lap** has no slips")
	waited := student.Press(student.Type(racetest.OvalRace), "⏺️")
	student.Press(waited, "Explain").Shows("1 slip:", "- Turn 1: ➡️ would have saved 1 turn.")
	student.PressAll(waited, "⏺️", "⏺️", "⏺️", "Explain").Shows("4 slips", "your turn 4", "The worst:\n- Turn 4:").
		Lacks("- Turn 3:")

	crashed := student.PressAll(replaceRace(student, "/race vehicle:racer seed:1"), "➡️", "➡️", "➡️", "➡️")
	student.Press(crashed, "Explain").Shows(":\n- Turn 4: ⬇️ would have saved a crash and 3 turns.")
	reversed := student.Press(replaceRace(student, racetest.OvalRace), "⬅️")
	student.Press(reversed, "Explain").Shows("- Turn 1: ➡️ would have kept a clean way to the finish open.")
}

func TestAfterAPerfectLapExplainShowsWhereGreedyLosesMost(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	end := driveOval(student, 26)
	explain := student.Press(end, "Explain").Shows(
		"**your turn 5**, your kart was at (30, 8) with velocity (2, 2)",
		"It takes ⬇️, which loses 2 turns", "It takes ⬅️.", "**You** took ⬅️, which is as good as any",
		"not always best for the whole lap", `
 Greedy: steps    Search: turns
  56   56   56     22   23    !
  55   55   55    [21]  23    !
   x  [54]  54      x   23    !
`, "! crashes later", "x crashes now").Lacks("too fast")
	student.Press(end, "Quit") // the buttons outlast the race

	code, question := student.Study(explain)
	code.Shows("func (p *planner) pick(", `
arrow         score  best
up-left          56  up-left
up               56  up-left
up-right         56  up-left
left             55  left
coast            55  left
right            55  left
down-left     crash  left
down             54  down
down-right       54  down

return down
`)
	question.Shows("our kart is at")
}

func TestExplainIsAboutTheWorstSlip(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	crashed := student.PressAll(student.Type("/race vehicle:racer seed:1"), "➡️", "➡️", "➡️", "➡️")
	student.Press(crashed, "Explain").Shows("**your turn 4**", "at (29, 4) with velocity (3, 0)", "It takes ⬇️.")
}

func TestEveryTurnsLessonFitsAndAgreesWithItsTrace(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	arrowNames := strings.Fields("up-left up up-right left coast right down-left down down-right")
	const longestSeed = " seed:9007199254740991"
	for _, options := range []string{"vehicle:buggy track:quarry", "vehicle:racer track:random"} {
		view := student.Type("/race level:hard " + options + longestSeed)
		for isRacing(view) {
			view = student.Press(view, beginnersArrow(t, view))
			explain := student.Press(view, "Explain")
			if length := utf8.RuneCountInString(explain.Text()); length > 1000 {
				t.Fatalf("%d characters:\n%s", length, explain.Text())
			}
			if isRacing(view) { // the turn that is still to play must not be given away
				explain.Lacks(fmt.Sprintf("**your turn %d**", findNumbers(t, view, `Turn (\d+)`)[0]))
			}
			code, _ := student.Study(explain)
			for i, arrow := range arrows() {
				if strings.Contains(explain.Text(), "steps left to the line. It takes "+arrow) {
					code.Shows("return " + arrowNames[i] + "\n")
				}
			}
		}
	}
}

func TestARaceThatRanOutOfTimeHasALesson(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	view := student.Press(student.Type(racetest.OvalRace), "⬅️") // the wrong way, until the wall
	for isRacing(view) {
		view = student.Press(view, "⏺️")
	}
	explain := student.Press(view.Shows("Out of time"), "Explain")
	student.Study(explain.Shows("**your turn 1**", "**You** took ⬅️, which leaves no clean way to the finish"))
}
