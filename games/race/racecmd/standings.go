package racecmd

import (
	"fmt"
	"slices"
	"strings"

	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

func standings(track *race.Track, e races.Entry) string {
	r := *e.Race
	var lines []string
	for place, i := range r.Standings(track) {
		who := opponentName(r, i)
		if i == 0 {
			who = races.LiveryOf(i).Emoji + " " + ui.Bold(e.Name)
		}
		lines = append(lines, words.Ordinal(place+1)+" "+who+progress(track, r, i))
	}
	return strings.Join(lines, "\n")
}

func opponentName(r race.Race, i int) string {
	return races.LiveryOf(i).Emoji + " " + words.Capitalised(string(r.Cars[i].Driver))
}

// progress names the vehicle at the start and the finish only, so that a line fits a phone.
func progress(track *race.Track, r race.Race, i int) string {
	car := r.Cars[i]
	switch {
	case r.Turns == 0:
		return fmt.Sprintf(", %s, at %v", car.Vehicle.Name, car.At)
	case car.IsWaiting():
		return fmt.Sprintf(" 💥 %v, %d steps to go", car.At, track.Steps(car.State))
	case !car.Finished():
		return fmt.Sprintf(" %v, %d steps to go", car.At, track.Steps(car.State))
	}
	text := fmt.Sprintf(", %s 🏁 %s", car.Vehicle.Name, turnCount(car.Turns()))
	isLevel := func(other race.Car) bool { return other.Finished() && other.Turns() == car.Turns() }
	if slices.ContainsFunc(slices.Concat(r.Cars[:i], r.Cars[i+1:]), isLevel) {
		text += fmt.Sprintf(" (crossed at %.2f)", float64(car.Turns()-1)+track.Crossing(car.State))
	}
	if n := len(car.Crashes); n > 0 {
		text += ", " + words.Count(n, "crash", "crashes")
	}
	return text
}

func turnCount(n int) string { return words.Count(n, "turn", "turns") }
