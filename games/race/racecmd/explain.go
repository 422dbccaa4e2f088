package racecmd

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

// maxSlipsShown is how many of the player's mistakes Explain lists.
const maxSlipsShown = 3

// explanation teaches from the player's own race: how the opponents choose, how the search works, and what to improve.
func explanation(track *race.Track, r race.Race) bot.Message {
	embed := bot.Card("How the computer drives",
		driversText(track, r),
		searchLesson(track, r.Player().Vehicle),
		lapReview(track, r),
	)
	return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Private: true}
}

// driversText shows how the opponents chose their last moves. Near the finish their scores teach nothing,
// so it shows how each kind of driver would have played one of the player's turns instead.
func driversText(track *race.Track, r race.Race) string {
	if r.IsOver() || opponentCanFinish(r) {
		if comparison, found := r.Compare(track); found {
			return comparisonText(track, r.Player().Vehicle, comparison)
		}
	}
	var pads []scorePad
	var lines []string
	for i := 1; i < len(r.Cars); i++ {
		car := r.Cars[i]
		title := " " + races.LiveryOf(i).Glyph + " " + shortName(car.Driver)
		pads = append(pads, scorePad{title: title, scores: car.Choice.Scores})
		lines = append(lines, opponentText(track, r, i))
	}
	scores := "Make a move, and I'll show their scores."
	if r.Turns > 0 {
		scores = "Their last scores:\n" + scorePadsText(pads)
	}
	const intro = "Each opponent gives the nine arrows a score, and takes the lowest. "
	return intro + scores + "\n\n" + strings.Join(lines, "\n")
}

// opponentText says how the opponent in car i drives, and what it did last.
func opponentText(track *race.Track, r race.Race, i int) string {
	car := r.Cars[i]
	method := methodText(track, car.Driver, car.Vehicle)
	if car.Pace > 0 {
		method = fmt.Sprintf("keeps to %g points a turn, and %s", car.Pace, method)
	}
	return words.Join(" ", "**"+opponentName(r, i)+"** "+method, choiceText(car.Choice))
}

// methodText says how a kind of driver scores an arrow. The text follows the driver's name.
func methodText(track *race.Track, driver race.Driver, v race.Vehicle) string {
	switch driver {
	case race.Greedy:
		return "counts the steps to the line after 1 move."
	case race.LookAhead:
		return fmt.Sprintf("counts the steps after its best %d moves.", race.Horizon)
	}
	states := words.Commas(track.Search(v).Visited())
	return fmt.Sprintf("counts the turns to the line, by a search of %s states for the %s.", states, v.Name)
}

// choiceText describes an opponent's last move. It is empty before the first move.
func choiceText(choice race.Choice) string {
	if choice.Turn == 0 {
		return ""
	}
	tried := fmt.Sprintf("On turn %d it tried %s", choice.Turn, movesText(choice.Tried))
	switch arrow := padKeyFor(choice.Arrow).emoji; choice.Scores[choice.Arrow] {
	case race.ScoreCrash:
		return tried + ", and it was too late: they all crashed."
	case race.ScoreDoomed:
		return tried + ", saw no way out, and took " + arrow + "."
	default:
		return tried + ", and took " + arrow + "."
	}
}

// searchLesson compares breadth-first search with trying every sequence of arrows, in this track's own numbers.
func searchLesson(track *race.Track, v race.Vehicle) string {
	search := track.Search(v)
	fewest := search.FewestTurns()
	digits := int(float64(fewest)*math.Log10(float64(race.Arrows))) + 1 // of 9 to the power of fewest
	return strings.Join([]string{
		"**Breadth-first search** works back from the line, over states: a position with a velocity.",
		fmt.Sprintf("For your %s, %s states finish in 1 turn, %s more in 2, and so on, which puts the start at **%d**.",
			v.Name, words.Commas(search.Layers[0]), words.Commas(search.Layers[1]), fewest),
		fmt.Sprintf("It visited **%s states**, once each.", words.Commas(search.Visited())),
		fmt.Sprintf("Trying every run of %d arrows would take 9^%d tries, a number with %d digits.",
			fewest, fewest, digits),
	}, " ")
}

// lapReview lists the player's worst mistakes, which are called slips.
// It looks only at past turns, so that Explain does not drive for the player.
func lapReview(track *race.Track, r race.Race) string {
	if r.Turns == 0 {
		return ""
	}
	slips := r.Slips(track)
	if len(slips) == 0 {
		return "**Your lap** has no slips by that search: every arrow was one of the best that you had."
	}
	heading := "**Your lap** has " + words.Count(len(slips), "slip", "slips") + " by that search"
	if len(slips) > maxSlipsShown {
		heading += ". The worst"
	}
	slices.SortStableFunc(slips, func(a, b race.Slip) int { return cmp.Compare(severity(b), severity(a)) })
	lines := []string{heading + ":"}
	for _, slip := range slips[:min(len(slips), maxSlipsShown)] {
		bestArrow := padKeyFor(slip.Best).emoji
		lines = append(lines, fmt.Sprintf("- Turn %d: %s would have %s.", slip.Turn, bestArrow, slipGainText(slip)))
	}
	return strings.Join(lines, "\n")
}

// severity ranks a slip by the turns that it cost. A slip whose cost is not known yet ranks highest.
func severity(slip race.Slip) int {
	if slip.Cost == 0 {
		return race.TurnLimit
	}
	return slip.Cost
}

// slipGainText says what the best arrow would have gained. The text follows "would have".
func slipGainText(slip race.Slip) string {
	switch {
	case slip.Cost == 0:
		return "kept a clean way to the finish open"
	case slip.Crashed:
		return "saved a crash and " + turnsText(slip.Cost)
	}
	return "saved " + turnsText(slip.Cost)
}
