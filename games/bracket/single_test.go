package bracket_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/bracket"
)

func singleWith(thirdPlace bool) bracket.Settings {
	return bracket.Settings{Format: bracket.Single, ThirdPlace: thirdPlace}
}

func start(t *testing.T, entrants int, thirdPlace bool, winners ...int) *bracket.Tournament {
	t.Helper()
	return play(t, singleWith(thirdPlace), entrants, winners...)
}

func everySize() []int {
	sizes := []int{300, 1024}
	for entrants := 2; entrants <= 130; entrants++ {
		sizes = append(sizes, entrants)
	}
	return sizes
}

func TestTheTopSeedsGetTheByes(t *testing.T) {
	for entrants, byes := range map[int]int{2: 0, 3: 1, 5: 3, 37: 27, 64: 0, 300: 212, 1023: 1, 1024: 0} {
		tournament := start(t, entrants, false)
		for seed := 1; seed <= entrants; seed++ {
			if m, _ := tournament.Next(seed); (m.Round == 2) != (seed <= byes) {
				t.Errorf("of %d, seed %d starts in round %d", entrants, seed, m.Round)
			}
		}
	}
	want(t, pairs(start(t, 5, false).Open()), "[[5 4] [3 2]]")
}

func TestImpossibleThingsAreRefused(t *testing.T) {
	for _, entrants := range []int{-1, 0, 1, 1025} {
		_, err := bracket.Start(singleWith(false), entrants, bracket.Record{})
		if !errors.Is(err, bracket.ErrEntrants) {
			t.Errorf("%d entrants: %v", entrants, err)
		}
	}
	tournament := start(t, 5, false, 2)
	refusals := map[int]error{
		1: bracket.ErrWaiting, 2: bracket.ErrWaiting,
		3: bracket.ErrOut, 0: bracket.ErrOut, -1: bracket.ErrOut, 6: bracket.ErrOut,
	}
	for seed, refusal := range refusals {
		if err := win(tournament, seed); !errors.Is(err, refusal) {
			t.Errorf("a win for %d: %v", seed, err)
		}
	}
	want(t, errors.Is(tournament.Forfeit(3), bracket.ErrOut), "true")
	want(t, len(tournament.Steps()), "1")
	tooSoon := bracket.Record{Steps: []bracket.Step{{Match: bracket.Final, Seed: 2}}}
	_, err := bracket.Start(singleWith(false), 5, tooSoon)
	want(t, err, "step 1 does not follow from those before it: {Match:1 Seed:2 Forfeit:false Draw:false Score:}")
}

func TestWhenFavouritesWinSeedsOneAndTwoMeetOnlyInTheFinal(t *testing.T) {
	for _, entrants := range everySize() {
		tournament := start(t, entrants, true)
		for !tournament.Finished() {
			for _, m := range tournament.Open() {
				if (m.Has(1) && m.Has(2)) != (m.Number == bracket.Final) {
					t.Fatalf("of %d: %+v", entrants, m)
				}
				want(t, win(tournament, slices.Min(m.Seeds[:])), "<nil>")
			}
		}
		top := min(entrants, 5)
		want(t, places(tournament, top), fmt.Sprint([]int{1, 2, 3, 4, 5}[:top]))
	}
}

func TestTheFinalAndTheThirdPlaceMatchGoInEitherOrder(t *testing.T) {
	for _, last := range [][]int{{2, 4}, {4, 2}} {
		tournament := start(t, 4, true, 1, 2, last[0])
		want(t, tournament.Finished(), "false")
		want(t, win(tournament, last[1]), "<nil>")
		want(t, tournament.Finished(), "true")
		want(t, places(tournament, 4), "[2 1 4 3]")
	}
	want(t, places(start(t, 6, false, 5, 3, 1, 2, 1), 6), "[1 2 3 5 3 5]")
	want(t, start(t, 3, true).HasThirdPlace(), "false")
}

func TestAForfeitWaitsForTheOpponentAndReachesTheThirdPlaceMatch(t *testing.T) {
	tournament := start(t, 5, true)
	want(t, tournament.Forfeit(1), "<nil>")
	want(t, pairs(tournament.Open()), "[[5 4] [3 2]]")
	want(t, errors.Join(win(tournament, 4), win(tournament, 2)), "<nil>")
	want(t, pairs(tournament.Open()), "[[4 2]]")
	want(t, places(tournament, 5), "[4 0 3 0 5]")

	both := start(t, 4, true)
	want(t, errors.Join(both.Forfeit(3), both.Forfeit(4), win(both, 1)), "<nil>")
	want(t, both.Finished(), "true")
	want(t, places(both, 4), "[1 2 3 3]")
}

func TestUndoTakesOnlyWhatDependedOnTheResult(t *testing.T) {
	tournament := start(t, 7, true, 5, 3, 2, 1, 2, 2, 3)
	step, _ := tournament.LastWin(5)
	after, undone := tournament.Without(step)
	want(t, pairs(undone.Results), "[[5 4] [1 5] [5 3] [1 2]]")
	want(t, pairs(after.Open()), "[[5 4]]")
	want(t, len(after.Steps()), "3")
	_, found := after.LastWin(1)
	want(t, found, "false")
}

// checkInvariants checks what must be true of a tournament, whatever has happened in it.
func checkInvariants(t *testing.T, tournament *bracket.Tournament, entrants int) {
	t.Helper()
	inTree, losses, toPlay := 0, make([]int, entrants+1), make([]int, entrants+1)
	for _, m := range tournament.Matches() {
		known := m.Seeds[0] > 0 && m.Seeds[1] > 0
		absent := tournament.Withdrew(m.Seeds[0]) || tournament.Withdrew(m.Seeds[1])
		hasBye := slices.Contains(m.Seeds[:], bracket.Bye)
		if hasBye || known == (m.Status == bracket.Waiting) || m.Status == bracket.Open && absent {
			t.Fatalf("of %d: %+v", entrants, m)
		}
		for side, seed := range m.Seeds {
			if seed > 0 && !m.Decided() {
				toPlay[seed]++
			}
			if m.Number != bracket.ThirdPlace && m.Round > 1 && seed != tournament.Match(2*m.Number+side).Winner {
				t.Fatalf("of %d: %+v is not between the winners before it", entrants, m)
			}
		}
		if m.Number != bracket.ThirdPlace {
			inTree++
			if m.Decided() {
				losses[m.Loser()]++
			}
		}
	}
	if tournament.Finished() != (len(tournament.Open()) == 0) {
		t.Fatalf("of %d: finished is %t with %d open matches", entrants, tournament.Finished(), len(tournament.Open()))
	}
	if inTree != entrants-1 || slices.Max(losses) > 1 || slices.Max(toPlay) > 1 {
		t.Fatalf("of %d: %d matches, with the losses %v and still to play %v", entrants, inTree, losses, toPlay)
	}
}

// undoAndCheck takes back a step, and checks that exactly the results that Without lists have gone, and
// that those are the results on the way from the step's match to the end.
func undoAndCheck(t *testing.T, tournament *bracket.Tournament, step bracket.Step) *bracket.Tournament {
	t.Helper()
	after, undone := tournament.Without(step)
	for _, m := range tournament.Matches() {
		above := step.Match
		for above > m.Number {
			above /= 2
		}
		followsStep := above == m.Number && (m.Number != bracket.ThirdPlace || step.Match != bracket.Final)
		gone := slices.Contains(undone.Results, m)
		if gone != (m.Decided() && followsStep) {
			t.Fatalf("without %+v, %+v has gone: %t", step, m, gone)
		}
		if m.Decided() && gone == (after.Match(m.Number) == m) {
			t.Fatalf("without %+v, %+v became %+v", step, m, after.Match(m.Number))
		}
	}
	if slices.Contains(after.Steps(), step) || !step.Forfeit && after.Match(step.Match).Status != bracket.Open {
		t.Fatalf("%+v was not taken back", step)
	}
	return after
}

func TestEverySizePlaysOutUnderRandomResultsUndosAndForfeits(t *testing.T) {
	for _, entrants := range everySize() {
		for _, thirdPlace := range []bool{false, true} {
			random := rand.New(rand.NewPCG(2026, uint64(entrants)))
			tournament := start(t, entrants, thirdPlace)
			undos := 5 + entrants/8
			for !tournament.Finished() || undos > 0 {
				seed, steps := 1+random.IntN(entrants), tournament.Steps()
				switch roll := random.IntN(12); {
				case undos > 0 && len(steps) > 0 && (roll == 0 || tournament.Finished()):
					step, won := tournament.LastWin(seed)
					if !won {
						step = steps[len(steps)-1]
					}
					tournament, undos = undoAndCheck(t, tournament, step), undos-1
				case roll < 3:
					_, hasMatch := tournament.Next(seed)
					want(t, tournament.Forfeit(seed) == nil, fmt.Sprint(hasMatch))
				default:
					open := tournament.Open()
					want(t, win(tournament, open[random.IntN(len(open))].Seeds[roll%2]), "<nil>")
				}
				checkInvariants(t, tournament, entrants)
			}

			restored, err := bracket.Start(singleWith(thirdPlace), entrants, tournament.Record())
			if err != nil {
				t.Fatalf("of %d: %v", entrants, err)
			}
			if !slices.Equal(restored.Matches(), tournament.Matches()) {
				t.Fatalf("of %d: the steps do not restore the tournament", entrants)
			}
			ranked := slices.Sorted(slices.Values(places(tournament, entrants)))
			for ahead, place := range ranked {
				if place != ahead+1 && (ahead == 0 || place != ranked[ahead-1]) {
					t.Fatalf("of %d: the places are %v", entrants, ranked)
				}
			}
		}
	}
}
