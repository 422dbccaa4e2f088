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
)

func arrows() []string {
	return strings.Fields("↖️ ⬆️ ↗️ ⬅️ ⏺️ ➡️ ↙️ ⬇️ ↘️")
}

func numbers(t testing.TB, view bottest.View, pattern string) (found []int) {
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

func listed(view bottest.View, label string) []string {
	_, rest, _ := strings.Cut(view.Text(), "\n"+label+": ")
	line, _, _ := strings.Cut(rest, "\n")
	return slices.DeleteFunc(strings.Fields(line), func(word string) bool { return word == "none" })
}

// padOf draws the pad with o for a safe button, x for a marked one, and - for one that is off.
func padOf(view bottest.View) string {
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

// beginnersArrow reads nothing but the text. It heads where that says the track leads, by a
// safe arrow, at speed 2, or at 3 when that is a long way off.
func beginnersArrow(t testing.TB, view bottest.View) string {
	t.Helper()
	const pair = ` \((-?\d+), (-?\d+)\)`
	car, goal := numbers(t, view, "Position"+pair+" · Velocity"+pair), numbers(t, view, "(?:leads to|finish is at)"+pair)
	wayX, wayY := float64(goal[0]-car[0]), float64(goal[1]-car[1])
	distance, speed := max(math.Abs(wayX), math.Abs(wayY)), 2.0
	if distance >= 10 {
		speed = 3
	}
	miss := func(arrow string) float64 {
		i := slices.Index(arrows(), arrow)
		return math.Hypot(float64(car[2]+i%3-1)-wayX*speed/distance, float64(car[3]+i/3-1)-wayY*speed/distance)
	}
	choices := listed(view, "Safe")
	if len(choices) == 0 {
		choices = listed(view, "Crash")
	}
	return slices.MinFunc(choices, func(a, b string) int { return int(math.Round(1000 * (miss(a) - miss(b)))) })
}

func driveAsBeginner(t testing.TB, student bottest.Member, view bottest.View) bottest.View {
	t.Helper()
	for strings.HasPrefix(view.Text(), "Turn ") {
		view = student.Press(view, beginnersArrow(t, view))
	}
	return view
}

// lapOf drives the oval in the kart: perfectly in 26 turns or, in 29 or more, with a stop on the last straight.
func lapOf(student bottest.Member, turns int) bottest.View {
	lap := bottest.OvalLap()
	if turns > len(lap) {
		lap = slices.Concat(lap[:21], strings.Fields("⬅️ ⬅️ ⬅️"+strings.Repeat(" ⏺️", turns-29)+" ➡️ ➡️ ➡️ ⏺️ ⏺️"))
	}
	return student.PressAll(student.Type(bottest.OvalRace), lap...).Shows(fmt.Sprintf("took **%d turns**", turns))
}

// startOver starts a race in place of one that is in progress.
func startOver(student bottest.Member, line string) bottest.View {
	return student.Press(student.Type(line), "Replace")
}
