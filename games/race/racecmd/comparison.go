package racecmd

import (
	"fmt"
	"slices"
	"strings"

	"recess/games/race"
	"recess/internal/words"
)

// hasLineInReach holds once an opponent can finish within its plan. From then on its scores are 0, which teaches nothing.
func hasLineInReach(r race.Race) bool {
	return slices.ContainsFunc(r.Cars, func(car race.Car) bool { return car.Choice.Turn > 0 && car.Choice.Scores[car.Choice.Arrow] == 0 })
}

// comparisonText shows how each kind of driver would have played one of the player's own turns.
func comparisonText(track *race.Track, v race.Vehicle, c race.Comparison) string {
	opening := fmt.Sprintf("A driver gives the nine arrows a score, and takes the lowest. Here is each one in your %s on **your turn %d**, at %v with velocity %v:",
		v.Name, c.Turn, c.From.At, c.From.Velocity)
	var pads []scorePad
	var lines []string
	choices := [...]race.Choice{c.Greedy, c.LookAhead, c.Searcher}
	for i, driver := range [...]race.Driver{race.Greedy, race.LookAhead, race.Searcher} {
		pads = append(pads, scorePad{title: " " + shortName(driver), scores: choices[i].Scores})
		lines = append(lines, fmt.Sprintf("**%s** %s It tries %s, and takes %s.",
			words.Capitalised(string(driver)), methodText(track, driver, v), words.Count(choices[i].Tried, "move", "moves"), costText(c, choices[i].Arrow)))
	}
	if c.Crashed {
		lines = append(lines, "**You** crashed.")
	} else {
		lines = append(lines, "**You** took "+costText(c, c.Taken)+".")
	}
	return opening + "\n" + padsText(pads) + "\n\n" + strings.Join(lines, "\n")
}

func costText(c race.Comparison, arrow race.Arrow) string {
	outcome := "is as good as any"
	switch turns, clean := c.Cost(arrow); {
	case !clean:
		outcome = "leaves no clean way to the finish"
	case turns > 0:
		outcome = "loses " + turnCount(turns)
	}
	return keyOf(arrow).emoji + ", which " + outcome
}
