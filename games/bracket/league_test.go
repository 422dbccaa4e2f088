package bracket_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/bracket"
)

func roundRobin() bracket.Settings { return bracket.Settings{Format: bracket.RoundRobin} }

func swissOf(rounds int) bracket.Settings {
	return bracket.Settings{Format: bracket.Swiss, SwissRounds: rounds}
}

// report gives a result to the first match of two entrants.
func report(t *testing.T, tournament *bracket.Tournament, winner, loser int, isDraw bool) {
	t.Helper()
	step := bracket.Step{Match: tournament.Meetings(winner, loser)[0].Number, Seed: winner, Draw: isDraw}
	want(t, tournament.Report(step), "<nil>")
}

func TestInARoundRobinEveryoneMeetsEveryoneOnceAndPlaysOnceARound(t *testing.T) {
	for entrants := 2; entrants <= bracket.MaxRoundRobinEntrants; entrants++ {
		tournament := play(t, roundRobin(), entrants)
		want(t, len(tournament.Matches()), fmt.Sprint(entrants*(entrants-1)/2))
		want(t, len(tournament.Open()), fmt.Sprint(entrants/2))
		for seed := 1; seed <= entrants; seed++ {
			var opponents []int
			for i, m := range tournament.MatchesOf(seed) {
				want(t, m.Round, fmt.Sprint(i+1))
				opponents = append(opponents, m.Opponent(seed))
			}
			slices.Sort(opponents)
			want(t, len(slices.Compact(opponents)), fmt.Sprint(tournament.Rounds()))
			want(t, opponents[0] == bracket.Bye, fmt.Sprint(entrants%2 == 1))
		}
	}
	_, err := bracket.Start(roundRobin(), 33, bracket.Record{})
	want(t, errors.Is(err, bracket.ErrEntrants), "true")
}

// Stored results name these matches by number.
func TestTheOrderOfARoundRobinStaysAsItIs(t *testing.T) {
	want(t, pairs(play(t, roundRobin(), 4).Matches()), "[[1 4] [2 3] [1 3] [2 4] [1 2] [3 4]]")
	want(t, pairs(play(t, roundRobin(), 5).MatchesIn(2)), "[[1 5] [2 3] [4 -1]]")
}

func TestARoundRobinsMatchOpensWhenBothAreFreeButCanBePlayedEarly(t *testing.T) {
	tournament := play(t, roundRobin(), 6, 1, 2)
	want(t, pairs(tournament.Open()), "[[3 4] [1 5]]")
	report(t, tournament, 2, 1, false)
	want(t, pairs(tournament.Open()), "[[3 4] [1 5]]")
	want(t, tournament.CurrentRound(), "1")
}

func TestARoundRobinsTieIsBrokenByTheGamesAmongThoseTied(t *testing.T) {
	tournament := play(t, roundRobin(), 4)
	for _, result := range [][2]int{{2, 1}, {1, 3}, {1, 4}, {2, 3}, {4, 2}, {3, 4}} {
		report(t, tournament, result[0], result[1], false)
	}
	want(t, table(tournament), "[1. #2 2 (1) 2. #1 2 (0) 3. #3 1 (1) 4. #4 1 (0)]")
	want(t, tournament.Champions(), "[2]")

	circle := play(t, roundRobin(), 3)
	for _, result := range [][2]int{{1, 2}, {2, 3}, {3, 1}} {
		report(t, circle, result[0], result[1], false)
	}
	want(t, table(circle), "[1. #1 1 (1) 1. #2 1 (1) 1. #3 1 (1)]") // sitting out earns nothing
	want(t, circle.Champions(), "[1 2 3]")
}

func TestSwissCountsByesAndDrawsAndBreaksTiesByOpponentsPoints(t *testing.T) {
	tournament := play(t, swissOf(2), 5)
	want(t, pairs(tournament.MatchesIn(1)), "[[1 3] [2 4] [5 -1]]")
	report(t, tournament, 1, 3, false)
	want(t, tournament.RoundsPaired(), "1")
	report(t, tournament, 2, 4, true)
	want(t, pairs(tournament.MatchesIn(2)), "[[1 2] [5 4] [3 -1]]")
	report(t, tournament, 1, 2, false)
	report(t, tournament, 5, 4, false)
	want(t, table(tournament), "[1. #1 2 (1½) 2. #5 2 (½) 3. #3 1 (2) 4. #2 ½ (2½) 4. #4 ½ (2½)]")
	want(t, tournament.Finished(), "true")
}

func TestFourPlayersOverThreeSwissRoundsAreARoundRobinWhateverTheResults(t *testing.T) {
	const outcomesOfSixMatches = 3 * 3 * 3 * 3 * 3 * 3
	for outcomes := range outcomesOfSixMatches {
		tournament := play(t, swissOf(3), 4)
		for ; !tournament.Finished(); outcomes /= 3 {
			m := tournament.Open()[0]
			step := bracket.Step{Match: m.Number, Seed: m.Seeds[outcomes%3%2], Draw: outcomes%3 == 2}
			want(t, tournament.Report(step), "<nil>")
		}
		for _, m := range play(t, roundRobin(), 4).Matches() {
			want(t, len(tournament.Meetings(m.Seeds[0], m.Seeds[1])), "1")
		}
	}
}

func TestMoreSwissRoundsThanCanBePairedAreRefused(t *testing.T) {
	for entrants, most := range map[int]int{2: 1, 3: 3, 4: 3, 5: 5, 6: 5, 13: 12, 1024: 12} {
		want(t, play(t, swissOf(most), entrants).Rounds(), fmt.Sprint(most))
		_, err := bracket.Start(swissOf(most+1), entrants, bracket.Record{})
		want(t, errors.Is(err, bracket.TooManyRoundsError{Most: most}), "true")
	}
	for entrants, rounds := range map[int]int{2: 1, 3: 2, 8: 3, 9: 4, 300: 9, 1024: 10} {
		want(t, play(t, swissOf(0), entrants).Rounds(), fmt.Sprint(rounds))
	}
}

func TestAWithdrawalOrALateEntrantDoesNotStallSwiss(t *testing.T) {
	tournament := play(t, swissOf(0), 8, 1, 2, 3)
	want(t, tournament.Forfeit(1), "<nil>") // between rounds, so the win stays
	want(t, errors.Is(tournament.Forfeit(1), bracket.ErrOut), "true")
	tournament, err := bracket.Start(tournament.Settings(), 10, tournament.Record())
	want(t, err, "<nil>")
	want(t, tournament.Rounds(), "3")
	want(t, tournament.Forfeit(4), "<nil>") // which ends the round
	want(t, pairs(tournament.MatchesIn(2)), "[[2 3] [8 5] [6 9] [7 10]]")
	playFavourites(t, tournament)
	want(t, tournament.StandingOf(1).Points, "1")
	want(t, tournament.StandingOf(10).Played(), "2")

	deserted := play(t, swissOf(3), 4, 1)
	want(t, errors.Join(deserted.Forfeit(1), deserted.Forfeit(3), deserted.Forfeit(4)), "<nil>")
	want(t, deserted.Finished(), "true")
	after, _ := deserted.Without(deserted.Steps()[1])
	want(t, pairs(after.Open()), "[[1 2]]")
}

// Whoever has not had the bye must now meet the late entrant, who so has no round to spare for anyone else.
func TestALateEntrantForcesNoRematchWhenEveryoneElseMustMeet(t *testing.T) {
	for trial := range 40 {
		random := rand.New(rand.NewPCG(2027, uint64(trial)))
		tournament := play(t, swissOf(11), 11)
		for !tournament.Finished() {
			if tournament.RoundsPaired() == 3+trial%2 {
				tournament, _ = bracket.Start(tournament.Settings(), 12, tournament.Record())
			}
			m := tournament.Open()[0]
			want(t, len(tournament.Meetings(m.Seeds[0], m.Seeds[1])), "1")
			want(t, win(tournament, m.Seeds[random.IntN(2)]), "<nil>")
		}
	}
}

func TestAnUndoTakesASwissRoundsPairingsOnlyUntilItHasAResult(t *testing.T) {
	tournament := play(t, swissOf(3), 4, 1, 2)
	first := tournament.Steps()[0]
	after, undone := tournament.Without(first)
	want(t, undone.UnpairedRound, "2")
	want(t, win(after, 3), "<nil>")
	want(t, pairs(after.Open()), "[[2 3] [1 4]]")

	want(t, win(tournament, 1), "<nil>")
	after, undone = tournament.Without(first)
	want(t, undone.UnpairedRound, "0")
	want(t, pairs(undone.Results), "[[1 3]]")
	want(t, pairs(after.Open()), "[[1 3]]") // 3 must finish this before they play 4
	want(t, win(after, 3), "<nil>")
	want(t, pairs(after.Open()), "[[3 4]]")
	want(t, after.StandingOf(1).Points, "1")
}

func TestCorrectingAResultDoesNotTurnItIntoALaterForfeit(t *testing.T) {
	for _, settings := range []bracket.Settings{roundRobin(), swissOf(3)} {
		tournament := play(t, settings, 4, 1, 2)
		want(t, tournament.Forfeit(1), "<nil>")
		after, undone := tournament.Without(tournament.Steps()[0])
		want(t, len(undone.Results), "1")
		want(t, win(after, 1), "<nil>")
		want(t, table(after), fmt.Sprint(table(tournament)))
	}
}

// BenchmarkLastResultOfARound records the result that ends round 9 of a Swiss of 1,024, and so pairs round 10.
func BenchmarkLastResultOfARound(b *testing.B) {
	tournament, _ := bracket.Start(swissOf(10), 1024, bracket.Record{})
	random := rand.New(rand.NewPCG(2027, 1))
	for tournament.RoundsPaired() < 10 {
		for _, m := range tournament.Open() {
			step := bracket.Step{Match: m.Number, Seed: m.Seeds[random.IntN(2)], Draw: random.IntN(5) == 0}
			if err := tournament.Report(step); err != nil {
				b.Fatal(err)
			}
		}
	}
	steps := tournament.Steps()
	last := steps[len(steps)-1]
	for b.Loop() {
		b.StopTimer()
		before, _ := tournament.Without(last)
		b.StartTimer()
		if err := before.Report(last); err != nil {
			b.Fatal(err)
		}
	}
}
