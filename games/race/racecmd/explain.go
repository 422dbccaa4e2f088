package racecmd

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/games/race"
	"recess/games/race/races"
	"recess/internal/words"
)

const (
	explainTitle = "Greedy choice, or searching ahead"
	greedyMethod = "**Greedy** looks one move ahead, and counts the steps left to the line."
	searchMethod = "**Search** looks all the way to the line, and counts the turns left."
)

// explain answers the Explain button. It sets a greedy choice against a search, on one of the player's own turns.
// That turn is a past one, so that Explain does not drive for the player.
func (c command) explain(ctx context.Context, req *bot.Request, s races.Session) (bot.Message, error) {
	e := s.State
	if e.Race == nil {
		return bot.Message{}, turns.ErrStale // the player has gone back to the garage
	}
	track, err := c.races.Track(e)
	if err != nil {
		return bot.Message{}, err
	}
	comparison, hasMoved := e.Race.Compare(track)
	if !hasMoved {
		start := race.Corner{Vehicle: e.Race.Player().Vehicle, State: e.Race.Player().State}
		for _, other := range e.Race.Cars[1:] {
			if other.Driver != race.Rival {
				start.Traffic = append(start.Traffic, other.At)
			}
		}
		return c.explainer.Explain(ctx, req, exampleOf(e, start), bot.Card(explainTitle, startText(track, start))), nil
	}
	card := comparisonCard(track, *e.Race, comparison)
	return c.explainer.Explain(ctx, req, exampleOf(e, comparison.From), card), nil
}

func comparisonCard(track *race.Track, r race.Race, c race.Comparison) *discordgo.MessageEmbed {
	return bot.Card(explainTitle, comparisonText(c), moralText(c), lapReview(track, r, c.Turn))
}

// startText introduces the two drivers to a player who has yet to move.
func startText(track *race.Track, start race.Corner) string {
	fewestTurns, _ := track.Search(start.Vehicle).Turns(start.State) // a lap can always be driven from the start
	return strings.Join([]string{
		"A computer driver gives each arrow a score, and takes the lowest.",
		"",
		fmt.Sprintf("%s You are %d steps away.", greedyMethod, track.Steps(start.State)),
		fmt.Sprintf("%s Your %s needs at least %d.", searchMethod, start.Vehicle.Name, fewestTurns),
		"",
		"Drive to the first bend and press **Explain** again, to see what each would have done in your place.",
	}, "\n")
}

// comparisonText shows how the two drivers would have played one of the player's turns.
func comparisonText(c race.Comparison) string {
	playersMove := "**You** crashed."
	if !c.Crashed {
		playersMove = "**You** took " + arrowCostText(c, c.Taken) + "."
	}
	return strings.Join([]string{
		fmt.Sprintf("On **your turn %d**, your %s was at %v with velocity %v. ",
			c.Turn, c.From.Vehicle.Name, c.From.At, c.From.Velocity) +
			"Two drivers score your nine arrows, and each takes its lowest:",
		scorePadsText(c),
		"",
		greedyMethod + " It takes " + arrowCostText(c, c.Greedy.Arrow) + ".",
		searchMethod + " It takes " + padKeyFor(c.Searcher.Arrow).emoji + ".",
		playersMove,
	}, "\n")
}

// arrowCostText names an arrow, and says how it compares with the best arrow of that turn.
func arrowCostText(c race.Comparison, arrow race.Arrow) string {
	outcome := "is as good as any"
	switch turnsLost, canFinishCleanly := c.Cost(arrow); {
	case !canFinishCleanly:
		outcome = "leaves no clean way to the finish"
	case turnsLost > 0:
		outcome = "loses " + races.TurnsText(turnsLost)
	}
	return padKeyFor(arrow).emoji + ", which " + outcome
}

// moralText draws the lesson from a comparison.
func moralText(c race.Comparison) string {
	if turnsLost, _ := c.Cost(c.Greedy.Arrow); turnsLost > 0 {
		return "The move that looks best now is not always best for the whole lap."
	}
	return "Here the greedy choice is good enough. But it cannot see a bend coming."
}

// lapReview lists the player's worst mistakes, which are called slips. Any on the turn that was compared comes first.
func lapReview(track *race.Track, r race.Race, comparedTurn int) string {
	slips := races.WorstSlipsFirst(track, r)
	if len(slips) == 0 {
		return "**Your lap** has no slips: every arrow was one of the best that you had."
	}
	heading := "**Your lap** has " + words.Count(len(slips), "slip", "slips")
	if len(slips) > races.MaxSlipsShown {
		heading += ". The worst"
	}
	if i := slices.IndexFunc(slips, func(slip race.Slip) bool { return slip.Turn == comparedTurn }); i > 0 {
		slips = slices.Concat(slips[i:i+1], slips[:i], slips[i+1:])
	}
	lines := []string{heading + ":"}
	for _, slip := range slips[:min(len(slips), races.MaxSlipsShown)] {
		lines = append(lines, "- "+races.SlipText(slip, padKeyFor(slip.Best).emoji))
	}
	return strings.Join(lines, "\n")
}
