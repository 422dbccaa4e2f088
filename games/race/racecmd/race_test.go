package racecmd_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

func TestAWholeRaceWithARestartInTheMiddle(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student, lap := room.Student(1), racetest.OvalLap()
	start := student.Type(racetest.OvalRace).IsPublic().
		Shows("Turn 1", "Drive one lap", "1st 🔵 **Student 1**, kart", "Velocity (0, 0)", "kart · oval · easy · seed 1")
	half := student.PressAll(start, lap[:13]...).Shows("Turn 14", "Velocity (-3, 0)").Lacks("Drive one lap", "Finished")

	room.Restart()
	again := student.Press(start, "➡️").Shows("That press changed nothing", half.Text())
	if !bytes.Equal(again.Files[0].Data, half.Files[0].Data) {
		t.Fatalf("after the restart, an old button gave:\n%s", again.Text())
	}
	straight := student.PressAll(half, lap[13:23]...).Shows("The finish is at (23, ")
	end := student.PressAll(straight, lap[23:]...).Offers("Quit", "Explain", "Race again", "Garage")
	end.Shows(
		"Finished 1st",
		"took **26 turns**. The fewest possible for the kart here is **26**. A perfect lap!",
		"Server record in the kart here: **26 turns**, by <@21>",
		"1st 🔵 **Student 1**, kart 🏁 26 turns",
		"\n4th ",
	).Lacks("to go")
	if len(student.Sees()) != 1 || len(end.Files) != 1 {
		t.Errorf("there are %d messages, and %d pictures", len(student.Sees()), len(end.Files))
	}

	student.PressAll(end, "Race again", "➡️")
	student.Press(end, "Race again").Shows("Turn 2") // a double click starts one race
	room.TA().Type("/mod status").Shows("(race 2)")
}

func TestABeginnerWhoReadsOnlyTheTextWinsOnEasy(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	setups := []string{
		"racer track:oval", "kart track:oval", "kart track:bends", "buggy track:quarry", "kart track:random",
	}
	for i, setup := range setups {
		start := student.Type(fmt.Sprintf("/race vehicle:%s level:easy seed:%d", setup, i))
		driveAsBeginner(t, student, start).Shows("Finished 1st")
	}
	driveAsBeginner(t, student, student.Type("/race vehicle:kart level:hard seed:3")).
		Shows("Finished", "1st 🟪 Search, racer").Lacks("🏆")
}

func TestThePadAndTheTextAgreeOnEveryTurn(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	view := student.Type("/race vehicle:buggy track:bends level:hard seed:3")
	for isRacing(view) {
		marks := strings.ReplaceAll(padMarks(view), " ", "")
		for i, arrow := range arrows() {
			button := view.Rows[i/3][i%3].(discordgo.Button)
			agreeOnSafe := slices.Contains(arrowsListed(view, "Safe"), arrow) == (marks[i] == 'o')
			agreeOnCrash := slices.Contains(arrowsListed(view, "Crash"), arrow) == (marks[i] == 'x')
			if button.Emoji.Name != arrow || !agreeOnSafe || !agreeOnCrash {
				t.Fatalf("%s on the pad %s, with:\n%s", arrow, padMarks(view), view.Text())
			}
		}
		arrow := beginnersArrow(t, view)
		wasSafe := slices.Contains(arrowsListed(view, "Safe"), arrow)
		view = student.Press(view, arrow)
		if strings.Contains(view.Text(), "Crash!") == wasSafe {
			t.Fatalf("%s gave:\n%s", arrow, view.Text())
		}
	}
}

func TestACrashIsMarkedButAllowedAndSaysWhereItHit(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	start := student.Type("/race vehicle:racer seed:1").
		Shows("Position (23, 4)", "leads to (33, 10): 10 right, 6 down", "Clear road: 20 left, 9 right, 1 up, 3 down")
	if pad := padMarks(start); pad != "ooo ooo oxo" {
		t.Errorf("beside a car, the pad is %s", pad)
	}
	student.Press(start, "⬇️").
		Shows("Turn 4", "On turn 1 you hit 🔶 Greedy at (23, 5)", "Position (23, 4) · Velocity (0, 0)")

	fast := student.PressAll(replaceRace(student, "/race vehicle:racer seed:1"), "➡️", "➡️", "➡️", "⬇️").
		Shows("Position (32, 5) · Velocity (3, 1)", "Above speed 2, the racer can't brake and steer")
	if pad := padMarks(fast); pad != "xx- oxx -ox" {
		t.Errorf("before the wall, the pad is %s", pad)
	}
	stopped := student.Press(fast, "⏺️").Shows(
		"Turn 8",
		"On turn 5 you hit the wall at (34, 5). You stopped, and missed 2 turns.",
		"Position (32, 5) · Velocity (0, 0)",
	)
	student.Press(stopped, "⬇️").Shows("Turn 9").Lacks("Crash!")
}

func TestTheTextSaysWhyAButtonIsDisabled(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	view := student.PressAll(student.Type(racetest.OvalRace), racetest.OvalLap()[:11]...).
		Shows("Velocity (-3, 0)", "You are at top speed, 3.")
	if pad := padMarks(view); strings.Count(pad, "-") != 3 || pad[4] != '-' {
		t.Errorf("the pad is %s", pad)
	}
	view = replaceRace(student, "/race vehicle:racer track:quarry seed:1")
	for !strings.Contains(view.Text(), "Gravel slows the racer to speed 1.") { // beginnersArrow fails at the finish
		view = student.Press(view, beginnersArrow(t, view))
	}
}

func TestReversingOverTheLineAndRunningOutOfTime(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	view := student.Press(student.Type(racetest.OvalRace), "⬅️").Shows("You reversed over the line", "65 steps to go")
	view = student.PressAll(view, "➡️", "➡️", "⬅️").Shows("Turn 5", "64 steps to go").Lacks("reversed")
	view = student.PressAll(view, slices.Repeat([]string{"⏺️"}, 95)...).
		Shows("Turn 100", "The race ends after turn 100")
	student.Press(view, "⏺️").
		Shows("Out of time", "limit of 100 turns", "none yet", "4th 🔵").
		Lacks("Finished").
		Offers("Quit", "Explain", "Race again", "Garage")
	if room.Rows("race_bests") != 0 {
		t.Error("a lap that was not finished was recorded")
	}
}

func TestTheStandingsShowCrashesAndCloseFinishes(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	var seen strings.Builder
	view := student.Type("/race vehicle:buggy track:quarry level:hard seed:2")
	for isRacing(view) {
		view = student.Press(view, beginnersArrow(t, view))
		seen.WriteString(view.Text())
	}
	for _, want := range []string{"Greedy 💥 (", " crashes\n"} {
		if !strings.Contains(seen.String(), want) {
			t.Errorf("never saw %q", want)
		}
	}
	driveAsBeginner(t, student, student.Type("/race vehicle:kart level:hard seed:1")).Shows(
		"kart 🏁 27 turns\n",
		"3rd 🔶 Greedy, kart 🏁 29 turns (crossed at 28.33)",
		"4th 🔵 **Student 1**, kart 🏁 29 turns (crossed at 28.50)",
	)
}

func TestOnlyTheOwnerDrivesAndOldRacesSaySo(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	student := room.Student(1)
	first := student.Type(racetest.OvalRace)
	for _, label := range []string{"➡️", "Quit", "Explain"} {
		room.Student(2).Press(first, label).IsPrivate().Shows("This game is <@21>'s")
	}
	second := student.Press(student.Type(racetest.OvalRace+" private:true").IsPrivate(), "➡️")
	student.Press(first, "➡️").Shows("replaced")
	last := student.Press(second, "Quit").Shows("You quit this race", "stopped after 1 turn", "4th", "</race:").Offers()
	if bytes.Equal(last.Files[0].Data, second.Files[0].Data) {
		t.Error("the picture still has the landing points")
	}
	student.Press(second, "➡️").Shows("has ended")
	student.Press(driveOval(student, 29), "Quit").Shows("Finished 1st", "Start another").Offers()
}

func TestTheSameSeedGivesTheSameRace(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	first := room.Student(1).Type("/race vehicle:kart track:random")
	seed := findNumbers(t, first, `seed (\d+)`)[0]
	room.Restart()
	picture := func(seed int) []byte {
		return room.Student(2).Type(fmt.Sprint("/race vehicle:kart track:random seed:", seed)).Files[0].Data
	}
	if !bytes.Equal(picture(seed), first.Files[0].Data) || bytes.Equal(picture(1), picture(2)) {
		t.Errorf("seed %d did not replay, or two seeds gave one track", seed)
	}
}

func TestOnePressTooManyOnThePadDoesNothing(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	if pad := padMarks(driveOval(student, 26)); pad != "--- --- ---" {
		t.Errorf("on the result, the pad is %s", pad)
	}
}

func TestQuitOnAnOldResultSparesTheNextRace(t *testing.T) {
	student := bottest.New(t, bottest.Options{}).Student(1)
	end := driveOval(student, 26)
	student.PressAll(end, "Race again", "➡️")
	present := student.Press(end, "Quit").Shows("That press changed nothing", "Turn 2")
	student.Press(present, "Quit").Shows("You quit this race")
}

// BenchmarkTurn times a press from event to reply: three opponents, the save, the text and the picture.
func BenchmarkTurn(b *testing.B) {
	room := bottest.New(b, bottest.Options{})
	student := room.Student(1)
	view := student.Type("/race vehicle:kart track:quarry level:hard seed:1")
	var presses []string
	for isRacing(view) {
		presses = append(presses, beginnersArrow(b, view))
		view = student.Press(view, presses[len(presses)-1])
	}
	largest := 0
	for i := 0; b.Loop(); i++ {
		if i%len(presses) == 0 {
			b.StopTimer()
			view = student.Press(view, "Race again")
			room.TakeCalls()
			b.StartTimer()
		}
		view = student.Press(view, presses[i%len(presses)])
		largest = max(largest, len(view.Files[0].Data))
	}
	b.ReportMetric(float64(largest)/1000, "largest-kB")
}
