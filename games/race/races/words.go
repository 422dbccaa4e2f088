package races

import (
	"cmp"
	"fmt"
	"slices"

	"recess/games/race"
	"recess/internal/words"
)

// TurnsText writes "1 turn" or "26 turns".
func TurnsText(n int) string { return words.Count(n, "turn", "turns") }

// About describes a track or a level.
func About(choice string) string {
	return map[string]string{
		"oval":      "Two long straights",
		"bends":     "One corner after another",
		"quarry":    "A short way over gravel, or a long way round",
		race.Random: "Made from the seed",

		"easy":   "Three slow drivers",
		"normal": "Three brisk drivers",
		"hard":   "Three flat out, one of them perfect",
	}[choice]
}

// LimitsText says which of a vehicle's limits rule out some of the arrows.
func LimitsText(v race.Vehicle, options [race.Arrows]race.Option) string {
	var reasons [race.GripLimit + 1]string
	for _, option := range options {
		switch option.Exceeds {
		case race.TopSpeedLimit:
			reasons[option.Exceeds] = fmt.Sprintf("You are at top speed, %d.", v.TopSpeed)
		case race.BrakesLimit:
			reasons[option.Exceeds] = fmt.Sprintf(
				"Above speed %d, the %s can't brake and steer at once.", v.Brakes, v.Name)
		case race.GripLimit:
			reasons[option.Exceeds] = fmt.Sprintf("Gravel slows the %s to speed %d.", v.Name, v.Grip)
		}
	}
	return words.Join(" ", reasons[:]...)
}

// Warnings returns a line for each thing that the player may have missed: reversing over the line, and the turn limit.
func Warnings(r race.Race) string {
	const notice = 10
	var wrongWay, late string
	if r.Player().Laps < 0 {
		wrongWay = "⚠️ You reversed over the line, so your lap has yet to begin."
	}
	if r.Turns >= race.TurnLimit-notice {
		late = fmt.Sprintf("⏳ The race ends after turn %d.", race.TurnLimit)
	}
	return words.Join("\n", wrongWay, late)
}

// Verdict returns the heading for the result of a race that is over, or was quit.
func Verdict(track *race.Track, r race.Race) string {
	switch place := slices.Index(r.Standings(track), 0) + 1; {
	case r.Player().Finished() && place == 1:
		return "Finished 1st 🏆"
	case r.Player().Finished():
		return "Finished " + words.Ordinal(place)
	case r.IsOver():
		return "Out of time"
	}
	return "You quit this race"
}

// GhostText says what the ghost is, in a race that has asked for one.
func GhostText(e Entry) string {
	switch {
	case !e.Ghost:
		return ""
	case len(e.GhostLap) == 0:
		return "👻 No ghost yet: finish a lap here to leave one."
	}
	turns := len(e.GhostLap) - 1
	text := "👻 Ghost: a lap of " + TurnsText(turns)
	if !e.Finished() && e.Race.Turns < turns {
		text += fmt.Sprint(", now at ", e.GhostLap[e.Race.Turns])
	}
	return text
}

// MaxSlipsShown is how many of a lap's slips a review lists.
const MaxSlipsShown = 3

// WorstSlipsFirst lists the player's slips for a review.
func WorstSlipsFirst(track *race.Track, r race.Race) []race.Slip {
	slips := r.Slips(track)
	slices.SortStableFunc(slips, func(a, b race.Slip) int { return cmp.Compare(b.Severity(), a.Severity()) })
	return slips
}

// SlipText says what the best arrow would have gained. Each door has its own way to write that arrow.
func SlipText(slip race.Slip, bestArrow string) string {
	gain := "saved " + TurnsText(slip.Cost)
	switch {
	case slip.Cost == 0:
		gain = "kept a clean way to the finish open"
	case slip.Crashed:
		gain = "saved a crash and " + TurnsText(slip.Cost)
	}
	return fmt.Sprintf("Turn %d: %s would have %s.", slip.Turn, bestArrow, gain)
}
