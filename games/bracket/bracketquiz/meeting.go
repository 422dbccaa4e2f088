package bracketquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"recess/games/bracket"
	"recess/internal/quiz"
)

// maxShown is the most places of round 1 that a question lists.
const maxShown = 16

// whenCanTheyMeet shows round 1, or the top of it, and asks for the round in which two of its seeds can meet.
func whenCanTheyMeet(entrantsOf chooser) quiz.Form {
	draft := func(rng *rand.Rand) quiz.Draft {
		entrants := entrantsOf(rng)
		size := bracket.SizeFor(entrants)
		shown := order(size)[:min(size, maxShown)]
		upper, lower := twoPlaces(rng, shown, entrants)
		a, b := min(shown[upper], shown[lower]), max(shown[upper], shown[lower])
		round := meetingRound(upper, lower)
		part := "round 1"
		if size > len(shown) {
			part = "the top of round 1"
		}
		return quiz.Draft{
			Prompt: quiz.Prompt{
				Given: fmt.Sprintf("This is %s in a knockout of %d entrants, each shown by its seed (its rank). "+
					"A seed with a bye just goes through. After each round, the winners pair off down the list: "+
					"first with second, third with fourth, and so on.", part, entrants),
				Listing: pairLines(shown, entrants),
				Ask:     fmt.Sprintf("If seeds %d and %d both keep winning, in which round do they meet?", a, b),
			},
			Right: strconv.Itoa(round),
			Wrongs: spread(rng, round,
				slip(round-1, "Off by one", "They must each get through that many rounds, and they meet in the next."),
				slip(meetingRound(a-1, b-1), "Seeds taken for places",
					"That is for the places %d and %d from the top, but the seeds are not listed in order.", a, b),
				slip(bracket.Rounds(size), "Only in the final",
					"The final is for seeds from opposite halves, and these two are in the same half."),
				slip(round+1, "One round too many", "That counts one more level of the tree, above their match."),
				slip(lower/2-upper/2+1, "A round for each line",
					"That counts the lines from one seed to the other, but each round joins whole groups of lines."),
				slip(meetingRound(0, lower-upper), "Only the gap measured",
					"Other seeds this far apart meet then, but it also matters where each group of lines ends."),
				slip(1, "Round 1 misread", "They are on different lines, so they do not meet in round 1."),
			),
			Working: quiz.Working{
				Text: fmt.Sprintf("A match in round 2 is fed by 2 lines, one in round 3 by 4 lines, and so on. "+
					"Seed %d is on line %d and seed %d on line %d, and they first share a group in round %d.",
					shown[upper], upper/2+1, shown[lower], lower/2+1, round),
				Listing: groupLines(upper, lower),
			},
		}
	}
	return quiz.Form{Topic: quiz.Trees, Name: "meeting", Draft: draft}
}

// twoPlaces picks the places of two entrants who do not meet at once. Each later round is as likely as another.
func twoPlaces(rng *rand.Rand, seeds []int, entrants int) (upper, lower int) {
	round := quiz.Between(rng, 2, bracket.Rounds(len(seeds)))
	for {
		upper, lower = rng.IntN(len(seeds)), rng.IntN(len(seeds))
		areEntrants := seeds[upper] <= entrants && seeds[lower] <= entrants
		if areEntrants && upper < lower && meetingRound(upper, lower) == round {
			return upper, lower
		}
	}
}

// meetingRound is the round in which two places, counted from 0, can meet.
// As in a tournament, the winner from a place moves to half its number.
func meetingRound(place, other int) int {
	if place == other {
		return 0
	}
	return 1 + meetingRound(place/2, other/2)
}

func pairLines(seeds []int, entrants int) (lines []string) {
	name := func(seed int) string {
		if seed > entrants {
			return "bye"
		}
		return strconv.Itoa(seed)
	}
	for pair := range slices.Chunk(seeds, 2) {
		lines = append(lines, fmt.Sprintf("%4s v %s", name(pair[0]), name(pair[1])))
	}
	return lines
}

// groupLines shows, round by round, which lines feed the matches of two places.
func groupLines(upper, lower int) []string {
	table := []string{"Round  Lines that feed them"}
	for round := 2; round <= meetingRound(upper, lower); round++ {
		group := func(place int) string {
			lines := 1 << (round - 1)
			first := place/2/lines*lines + 1
			return fmt.Sprintf("%d-%d", first, first+lines-1)
		}
		groups := slices.Compact([]string{group(upper), group(lower)})
		table = append(table, fmt.Sprintf("%5d  %s", round, strings.Join(groups, " and ")))
	}
	return table
}
