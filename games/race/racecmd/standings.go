package racecmd

import (
	"fmt"
	"slices"

	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

// standingsText lists the cars, with the leader first.
func standingsText(track *race.Track, e races.Entry) string {
	r := *e.Race
	var lines []string
	for place, i := range r.Standings(track) {
		who := opponentName(r, i)
		if i == 0 { // the player's car
			who = races.LiveryOf(i).Emoji + " " + ui.Bold(e.Name)
		}
		lines = append(lines, words.Ordinal(place+1)+" "+who+progressText(track, r, i))
	}
	return words.Join("\n", append(lines, races.GhostText(e))...)
}

// progressText says how far car i has come. The text follows the driver's name.
// It names the vehicle only at the start and the finish, so that a line fits a phone.
func progressText(track *race.Track, r race.Race, i int) string {
	car := r.Cars[i]
	switch {
	case r.Turns == 0:
		return fmt.Sprintf(", %s, at %v", car.Vehicle.Name, car.At)
	case car.IsWaiting():
		return fmt.Sprintf(" 💥 %v, %d steps to go", car.At, track.Steps(car.State))
	case !car.Finished():
		return fmt.Sprintf(" %v, %d steps to go", car.At, track.Steps(car.State))
	}
	text := fmt.Sprintf(", %s 🏁 %s", car.Vehicle.Name, races.TurnsText(car.Turns()))
	otherCars := slices.Concat(r.Cars[:i], r.Cars[i+1:])
	finishedOnSameTurn := func(other race.Car) bool { return other.Finished() && other.Turns() == car.Turns() }
	if slices.ContainsFunc(otherCars, finishedOnSameTurn) {
		text += fmt.Sprintf(" (crossed at %.2f)", float64(car.Turns()-1)+track.Crossing(car.State))
	}
	if n := len(car.Crashes); n > 0 {
		text += ", " + words.Count(n, "crash", "crashes")
	}
	return text
}
