package racecmd_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

// scoresOnPad reads the nine scores of one pad, from rows that show several pads side by side.
// A symbol counts as a worse score than any number.
func scoresOnPad(rows []string, pad int) []int {
	var scores []int
	for _, row := range rows {
		for _, cell := range strings.Fields(row)[3*pad:][:3] {
			score, err := strconv.Atoi(cell)
			if err != nil {
				score = 999
			}
			scores = append(scores, score)
		}
	}
	return scores
}

func TestExplainShowsHowEachOpponentChoseItsLastMove(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	view := student.Type("/race vehicle:kart level:hard seed:1")
	student.Press(view, "Explain").IsPrivate().
		Shows("Make a move", "**15,526 states**", "15,526 states for the kart", "9^26 tries, a number with 25 digits").
		Lacks("On turn", "Your lap")

	for turn := 1; turn <= 15; turn++ {
		view = student.Press(view, beginnersArrow(t, view))
		lesson := student.Press(view, "Explain").IsPrivate()
		rows := strings.Split(lesson.Code(), "\n")
		if rows[0] != " ■ Search   ▲ Look     ◆ Greedy" || len(rows[1]) > 32 {
			t.Fatalf("got\n%s", lesson.Code())
		}
		for i, driver := range []string{"Search", "Look-ahead", "Greedy"} {
			_, rest, _ := strings.Cut(lesson.Text(), " "+driver+"** ")
			line, _, _ := strings.Cut(rest, "\n")
			scores := scoresOnPad(rows[1:], i)
			wasTaken := func(arrow string) bool { return strings.Contains(line, "took "+arrow) }
			taken := slices.IndexFunc(arrows(), wasTaken)
			if !strings.Contains(line, "On turn "+strconv.Itoa(turn)+" ") || scores[taken] != slices.Min(scores) {
				t.Fatalf("turn %d: %s has the scores %v, and %q", turn, driver, scores, line)
			}
			if driver == "Greedy" && findNumbers(t, view, `Greedy .*, (\d+) steps to go`)[0] != scores[taken] {
				t.Fatalf("Greedy scored %d, and the standings are:\n%s", scores[taken], view.Text())
			}
		}
	}
}

func TestExplainReviewsThePlayersOwnLap(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	student.Press(driveOval(student, 26), "Explain").Shows("**Your lap** has no slips")
	waited := student.Press(student.Type(racetest.OvalRace), "⏺️")
	student.Press(waited, "Explain").Shows("1 slip by", "- Turn 1: ➡️ would have saved 1 turn.")
	student.PressAll(waited, "⏺️", "⏺️", "⏺️", "Explain").Shows("4 slips", "The worst", "- Turn 3:").Lacks("- Turn 4:")

	crashed := student.PressAll(replaceRace(student, "/race vehicle:racer seed:1"), "➡️", "➡️", "➡️", "➡️")
	student.Press(crashed, "Explain").Shows(":\n- Turn 4: ⬇️ would have saved a crash and 3 turns.")
	reversed := student.Press(replaceRace(student, racetest.OvalRace), "⬅️")
	student.Press(reversed, "Explain").Shows("- Turn 1: ➡️ would have kept a clean way to the finish open.")
}

func TestAtTheEndExplainPutsEachDriverInThePlayersSeat(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	lesson := student.Press(driveOval(student, 26), "Explain").IsPrivate().Shows(
		"in your kart on **your turn 5**, at (30, 8) with velocity (2, 2)",
		"9 moves, and takes ⬇️, which loses 2 turns",
		"462 moves, and takes ⬅️, which is as good as any",
		"**You** took ⬅️, which is as good as any",
	)
	const pads = ` Greedy     Look       Search
 56 56 56   51 53  !   22 23  !
 55 55 55   50 53  !   21 23  !
  x 54 54    x 53  !    x 23  !`
	if lesson.Code() != pads {
		t.Errorf("got\n%s", lesson.Code())
	}

	end := driveAsBeginner(t, student, student.Type("/race vehicle:racer level:hard seed:2"))
	student.Press(end, "Explain").Shows("in your racer on **your turn", "which leaves no clean way to the finish")
}

func TestExplainNeverShowsTheZerosOfAnOpponentAtTheLine(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	view := student.Type("/race vehicle:buggy level:hard seed:2")
	for range 30 {
		view = student.Press(view, "⏺️")
		if pads := student.Press(view, "Explain").Code(); slices.Contains(strings.Fields(pads), "0") {
			t.Fatalf("got\n%s", pads)
		}
	}
	student.Press(view.Shows("🏁"), "Explain").Shows("**your turn 1**", "**You** took ⏺️, which loses 1 turn")
}
