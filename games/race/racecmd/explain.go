package racecmd

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

const slipsShown = 3

func explanation(track *race.Track, r race.Race) bot.Message {
	embed := bot.Card("How the computer drives", driversText(track, r), searchText(track, r.Player().Vehicle), lapText(track, r))
	return bot.Message{Embeds: []*discordgo.MessageEmbed{embed}, Private: true}
}

// driversText shows the opponents' last moves for as long as those are worth seeing, and then one of the player's.
func driversText(track *race.Track, r race.Race) string {
	if r.IsOver() || hasLineInReach(r) {
		if comparison, found := r.Compare(track); found {
			return comparisonText(track, r.Player().Vehicle, comparison)
		}
	}
	var pads []scorePad
	var lines []string
	for i := 1; i < len(r.Cars); i++ {
		car := r.Cars[i]
		pads = append(pads, scorePad{title: " " + races.LiveryOf(i).Glyph + " " + shortName(car.Driver), scores: car.Choice.Scores})
		lines = append(lines, opponentText(track, r, i))
	}
	scores := "Make a move, and I'll show their scores."
	if r.Turns > 0 {
		scores = "Their last scores:\n" + padsText(pads)
	}
	return "Each opponent gives the nine arrows a score, and takes the lowest. " + scores + "\n\n" + strings.Join(lines, "\n")
}

// scorePad is one driver's scores, which are laid out as the arrows are.
type scorePad struct {
	title  string
	scores [race.Arrows]int
}

func shortName(driver race.Driver) string {
	short, _, _ := strings.Cut(words.Capitalised(string(driver)), "-")
	return short
}

// padsText puts the pads side by side, over their key.
func padsText(pads []scorePad) string {
	const padWidth = 11
	lines := make([]string, 4)
	for _, pad := range pads {
		rows := [...]string{pad.title, "", "", ""}
		for arrow, score := range pad.scores {
			rows[1+arrow/3] += fmt.Sprintf("%3s", scoreText(score))
		}
		for i := range lines {
			lines[i] += fmt.Sprintf("%-*s", padWidth, rows[i])
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return bot.CodeBlock(lines) + "\n-# x is a crash, ! has no safe way on, and - is ruled out: too fast, or standing still"
}

func scoreText(score int) string {
	return cmp.Or(map[int]string{race.ScoreStanding: "-", race.ScoreDoomed: "!", race.ScoreCrash: "x", race.ScoreBeyondLimits: "-"}[score], strconv.Itoa(score))
}

func opponentText(track *race.Track, r race.Race, i int) string {
	car := r.Cars[i]
	method := methodText(track, car.Driver, car.Vehicle)
	if car.Pace > 0 {
		method = fmt.Sprintf("keeps to %g points a turn, and %s", car.Pace, method)
	}
	return words.Join(" ", "**"+opponentName(r, i)+"** "+method, choiceText(car.Choice))
}

func methodText(track *race.Track, driver race.Driver, v race.Vehicle) string {
	switch driver {
	case race.Greedy:
		return "counts the steps to the line after 1 move."
	case race.LookAhead:
		return fmt.Sprintf("counts the steps after its best %d moves.", race.Horizon)
	}
	return fmt.Sprintf("counts the turns to the line, by a search of %s states for the %s.", words.Commas(track.Search(v).Visited()), v.Name)
}

func choiceText(choice race.Choice) string {
	if choice.Turn == 0 {
		return ""
	}
	tried := fmt.Sprintf("On turn %d it tried %s", choice.Turn, words.Count(choice.Tried, "move", "moves"))
	switch arrow := keyOf(choice.Arrow).emoji; choice.Scores[choice.Arrow] {
	case race.ScoreCrash:
		return tried + ", and it was too late: they all crashed."
	case race.ScoreDoomed:
		return tried + ", saw no way out, and took " + arrow + "."
	default:
		return tried + ", and took " + arrow + "."
	}
}

func searchText(track *race.Track, v race.Vehicle) string {
	search := track.Search(v)
	digits := int(float64(search.Fewest())*math.Log10(float64(race.Arrows))) + 1
	return fmt.Sprintf("**Breadth-first search** works back from the line, over states: a position with a velocity. "+
		"For your %s, %s states finish in 1 turn, %s more in 2, and so on, which puts the start at **%d**. "+
		"It visited **%s states**, once each. Trying every run of %[4]d arrows would take 9^%[4]d tries, a number with %[6]d digits.",
		v.Name, words.Commas(search.Layers[0]), words.Commas(search.Layers[1]), search.Fewest(), words.Commas(search.Visited()), digits)
}

// lapText looks back only, so that Explain does not drive for the player.
func lapText(track *race.Track, r race.Race) string {
	if r.Turns == 0 {
		return ""
	}
	slips := r.Slips(track)
	if len(slips) == 0 {
		return "**Your lap** has no slips by that search: every arrow was one of the best that you had."
	}
	heading := "**Your lap** has " + words.Count(len(slips), "slip", "slips") + " by that search"
	if len(slips) > slipsShown {
		heading += ". The worst"
	}
	// A slip whose cost is still open comes first.
	slices.SortStableFunc(slips, func(a, b race.Slip) int {
		return cmp.Compare(cmp.Or(b.Cost, race.TurnLimit), cmp.Or(a.Cost, race.TurnLimit))
	})
	lines := []string{heading + ":"}
	for _, slip := range slips[:min(len(slips), slipsShown)] {
		lines = append(lines, fmt.Sprintf("- Turn %d: %s would have %s.", slip.Turn, keyOf(slip.Best).emoji, gainText(slip)))
	}
	return strings.Join(lines, "\n")
}

func gainText(slip race.Slip) string {
	switch {
	case slip.Cost == 0:
		return "kept a clean way to the finish open"
	case slip.Crashed:
		return "saved a crash and " + turnCount(slip.Cost)
	}
	return "saved " + turnCount(slip.Cost)
}
