package bracket_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"recess/games/bracket"
)

func double() bracket.Settings { return bracket.Settings{Format: bracket.Double} }

func TestEightPlayThroughBothBrackets(t *testing.T) {
	tournament := play(t, double(), 8)
	playFavourites(t, tournament)
	rounds := map[string][][2]int{}
	for _, m := range tournament.Matches() {
		name := tournament.RoundName(m)
		rounds[name] = append(rounds[name], m.Seeds)
	}
	for name, wanted := range map[string]string{
		"Winners' quarter-final": "[[1 8] [5 4] [3 6] [7 2]]",
		"Winners' semi-final":    "[[1 4] [3 2]]",
		"Winners' final":         "[[1 2]]",
		"Losers' round 1":        "[[8 5] [6 7]]",
		"Losers' round 2":        "[[3 5] [4 6]]", // crossed, or 4 would meet 5 again
		"Losers' round 3":        "[[3 4]]",
		"Losers' final":          "[[2 3]]",
		"Grand final":            "[[1 2]]",
	} {
		want(t, rounds[name], wanted)
	}
	want(t, len(rounds), "8")
	want(t, places(tournament, 8), "[1 2 3 4 5 5 7 7]")
}

func TestTheFinalIsPlayedAgainOnlyIfTheUnbeatenEntrantLosesIt(t *testing.T) {
	want(t, play(t, double(), 2, 1, 1).Champions(), "[1]")

	tournament := play(t, double(), 2, 1, 2)
	want(t, tournament.Champions(), "[]")
	want(t, places(tournament, 2), "[0 0]")
	want(t, tournament.RoundName(tournament.Open()[0]), "Grand final replay")
	want(t, win(tournament, 2), "<nil>")
	want(t, places(tournament, 2), "[2 1]")

	after, undone := tournament.Without(tournament.Steps()[1])
	want(t, len(undone.Results), "2")
	want(t, len(after.Matches()), "2")
}

func TestWithManyByesTheLosersBracketStillStartsAtRoundOne(t *testing.T) {
	for entrants := 5; entrants <= 33; entrants++ {
		tournament := play(t, double(), entrants)
		first := tournament.Matches()[entrants-1] // after the winners' bracket
		want(t, tournament.RoundName(first), "Losers' round 1")
		for side := range 2 {
			source, found := tournament.SourceOf(first, side)
			if !found || !source.IsLoser || tournament.Match(source.Match).Status == bracket.Skipped {
				t.Errorf("of %d: side %d comes from %+v", entrants, side, source)
			}
		}
	}
}

func TestEveryoneButTheChampionLosesTwiceAndNoRematchComesEarly(t *testing.T) {
	for _, entrants := range everySize() {
		random := rand.New(rand.NewPCG(2027, uint64(entrants)))
		tournament := play(t, double(), entrants)
		for !tournament.Finished() {
			for _, m := range tournament.Open() {
				want(t, win(tournament, m.Seeds[random.IntN(2)]), "<nil>")
			}
		}
		replays := len(tournament.GrandFinals()) - 1
		want(t, len(tournament.Matches()), fmt.Sprint(2*(entrants-1)+replays))
		for _, s := range tournament.Standings() {
			if s.Place == 1 && s.Losses != replays || s.Place != 1 && s.Losses != 2 {
				t.Fatalf("of %d: %+v", entrants, s)
			}
		}
		// Over the first half of its rounds, the losers' bracket has room to keep every earlier pair apart.
		rounds := tournament.LosersRounds()
		for _, round := range rounds[:len(rounds)/2] {
			for _, m := range round {
				if tournament.Meetings(m.Seeds[0], m.Seeds[1]) != nil && m.IsPaired() &&
					tournament.Meetings(m.Seeds[0], m.Seeds[1])[0] != m {
					t.Fatalf("of %d: %+v is a rematch", entrants, m)
				}
			}
		}
	}
}

func TestTwoWhoHaveWithdrawnDoNotStallTheLosersBracket(t *testing.T) {
	tournament := play(t, double(), 4)
	want(t, errors.Join(tournament.Forfeit(4), tournament.Forfeit(3)), "<nil>")
	want(t, pairs(tournament.Open()), "[[1 2]]")
	want(t, win(tournament, 1), "<nil>")
	want(t, tournament.RoundName(tournament.Open()[0]), "Grand final")
	want(t, places(tournament, 4), "[0 0 3 4]")
}

// Stored results name these matches by number, so the losers must always drop to the same places.
func TestTheLosersOfThirtyTwoDropInCrossedOrder(t *testing.T) {
	tournament := play(t, double(), 32)
	var dropped [][]int
	for i, round := range tournament.LosersRounds() {
		if i%2 == 1 {
			var from []int
			for _, m := range round {
				source, _ := tournament.SourceOf(m, 0)
				from = append(from, source.Match)
			}
			dropped = append(dropped, from)
		}
	}
	want(t, dropped, "[[12 13 14 15 8 9 10 11] [5 4 7 6] [3 2] [1]]")
}
