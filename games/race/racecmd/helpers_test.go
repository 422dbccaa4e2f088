package racecmd_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/race/racetest"
)

// arrows lists the emoji of the pad, row by row.
func arrows() []string {
	return strings.Fields("↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️")
}

// isRacing reports whether a message shows a race that is under way.
func isRacing(view bottest.View) bool { return strings.HasPrefix(view.Text(), "Turn ") }

// findNumbers returns the numbers that a pattern's groups match in a message.
func findNumbers(t testing.TB, view bottest.View, pattern string) (found []int) {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(view.Text())
	if match == nil {
		t.Fatalf("want %s in:\n%s", pattern, view.Text())
	}
	for _, text := range match[1:] {
		n, _ := strconv.Atoi(text)
		found = append(found, n)
	}
	return found
}

// arrowsListed returns the arrows that the text lists after a label, which is "Safe" or "Crash".
func arrowsListed(view bottest.View, label string) []string {
	_, rest, _ := strings.Cut(view.Text(), "\n"+label+": ")
	line, _, _ := strings.Cut(rest, "\n")
	return slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word == "none" })
}

// padMarks draws the pad as text: o is a safe button, x is marked as a crash, and - is disabled.
func padMarks(view bottest.View) string {
	var marks []byte
	for _, row := range view.Rows[:3] {
		for _, component := range row {
			switch b := component.(discordgo.Button); {
			case b.Disabled:
				marks = append(marks, '-')
			case b.Style == discordgo.DangerButton && b.Label == "✕":
				marks = append(marks, 'x')
			default:
				marks = append(marks, 'o')
			}
		}
		marks = append(marks, ' ')
	}
	return strings.TrimSpace(string(marks))
}

// beginnersArrow chooses an arrow from the message's text alone. It heads for the point that the track
// leads to, by a safe arrow if there is any. It aims for speed 2, or for 3 when that point is far away.
func beginnersArrow(t testing.TB, view bottest.View) string {
	t.Helper()
	const pair = ` \((-?\d+), (-?\d+)\)`
	position := findNumbers(t, view, "Position"+pair)
	velocity := findNumbers(t, view, " · Velocity"+pair)
	goal := findNumbers(t, view, "(?:leads to|finish is at)"+pair)

	toGoalX, toGoalY := float64(goal[0]-position[0]), float64(goal[1]-position[1])
	distance := max(math.Abs(toGoalX), math.Abs(toGoalY))
	speed := 2.0
	if distance >= 10 {
		speed = 3
	}
	wantX, wantY := toGoalX*speed/distance, toGoalY*speed/distance
	velocityError := func(arrow string) float64 {
		i := slices.Index(arrows(), arrow)
		newX, newY := velocity[0]+i%3-1, velocity[1]+i/3-1
		return math.Hypot(float64(newX)-wantX, float64(newY)-wantY)
	}

	choices := arrowsListed(view, "Safe")
	if len(choices) == 0 {
		choices = arrowsListed(view, "Crash")
	}
	return slices.MinFunc(choices, func(a, b string) int {
		return int(math.Round(1000 * (velocityError(a) - velocityError(b)))) // rounded, so that near ties are ties
	})
}

// driveAsBeginner presses beginnersArrow until the race is over, and returns the result.
func driveAsBeginner(t testing.TB, student bottest.Member, view bottest.View) bottest.View {
	t.Helper()
	for isRacing(view) {
		view = student.Press(view, beginnersArrow(t, view))
	}
	return view
}

// driveOval drives a lap of the oval in the kart, and returns the result.
// turns is 26 for a perfect lap, or 29 or more for a lap with a stop on the last straight.
func driveOval(student bottest.Member, turns int) bottest.View {
	lap := racetest.OvalLap()
	if turns > len(lap) {
		brake := strings.Fields("⬅️ ⬅️ ⬅️")
		wait := slices.Repeat([]string{"⏺️"}, turns-29)
		finish := strings.Fields("➡️ ➡️ ➡️ ⏺️ ⏺️")
		lap = slices.Concat(lap[:21], brake, wait, finish)
	}
	return student.PressAll(student.Type(racetest.OvalRace), lap...).Shows(fmt.Sprintf("took **%d turns**", turns))
}

// replaceRace starts a race in place of the race that is in progress.
func replaceRace(student bottest.Member, line string) bottest.View {
	return student.Press(student.Type(line), "Replace")
}
