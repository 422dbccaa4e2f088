package racecmd

import (
	"fmt"
	"slices"
	"strings"

	"recess/games/race"
)

// opponentCanFinish reports whether an opponent's last plan reached the finish line.
// From then on that opponent's scores are 0, which teaches nothing.
func opponentCanFinish(r race.Race) bool {
	return slices.ContainsFunc(r.Cars, func(car race.Car) bool {
		hasChosen := car.Choice.Turn > 0
		return hasChosen && car.Choice.Scores[car.Choice.Arrow] == 0
	})
}

// comparisonText shows how each kind of driver would have played one of the player's own turns.
func comparisonText(track *race.Track, v race.Vehicle, c race.Comparison) string {
	opening := "A driver gives the nine arrows a score, and takes the lowest. " +
		fmt.Sprintf("Here is each one in your %s on **your turn %d**, at %v with velocity %v:",
			v.Name, c.Turn, c.From.At, c.From.Velocity)
	var pads []scorePad
	var lines []string
	choices := [...]race.Choice{c.Greedy, c.LookAhead, c.Searcher}
	for i, driver := range [...]race.Driver{race.Greedy, race.LookAhead, race.Searcher} {
		choice := choices[i]
		pads = append(pads, scorePad{title: " " + shortName(driver), scores: choice.Scores})
		lines = append(lines, fmt.Sprintf("**%s** %s It tries %s, and takes %s.",
			driverName(driver), methodText(track, driver, v), movesText(choice.Tried), arrowCostText(c, choice.Arrow)))
	}
	if c.Crashed {
		lines = append(lines, "**You** crashed.")
	} else {
		lines = append(lines, "**You** took "+arrowCostText(c, c.Taken)+".")
	}
	return opening + "\n" + scorePadsText(pads) + "\n\n" + strings.Join(lines, "\n")
}

// arrowCostText names an arrow, and says how it compares with the best arrow of that turn.
func arrowCostText(c race.Comparison, arrow race.Arrow) string {
	outcome := "is as good as any"
	switch turnsLost, canFinishCleanly := c.Cost(arrow); {
	case !canFinishCleanly:
		outcome = "leaves no clean way to the finish"
	case turnsLost > 0:
		outcome = "loses " + turnsText(turnsLost)
	}
	return padKeyFor(arrow).emoji + ", which " + outcome
}
