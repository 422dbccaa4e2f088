package bracket_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/bracket"
)

func TestScoresAsPeopleTypeThem(t *testing.T) {
	for _, typed := range []string{"3-1", "3:1", "3 – 1", " 3 : 1 ", "3—1", "3−1", "3\u00a0-\u00a01", "03-01", "３：１"} {
		score, err := bracket.ParseScore(typed)
		want(t, score, "3–1")
		want(t, err, "<nil>")
	}
	for _, typed := range []string{"3", "3 1", "3-1-2", "-3-1", "2.5-1", "one-nil", "1234567-1", "3-", "3-1\n2"} {
		_, err := bracket.ParseScore(typed)
		want(t, errors.Is(err, bracket.ErrScoreForm), "true")
	}
}

func TestAScoreMustAgreeWithTheOutcome(t *testing.T) {
	for _, c := range []struct {
		settings bracket.Settings
		isDraw   bool
		score    bracket.Score
		wanted   error
	}{
		{double(), false, bracket.NewScore(10, 9), nil},
		{double(), false, bracket.NewScore(9, 10), bracket.ErrScoreLoses},
		{double(), false, bracket.NewScore(2, 2), bracket.ErrScoreLevel},
		{double(), true, "", bracket.ErrNoDraws},
		{singleWith(false), true, bracket.NewScore(2, 2), bracket.ErrNoDraws},
		{roundRobin(), true, bracket.NewScore(0, 0), nil},
		{swissOf(1), true, bracket.NewScore(1, 0), bracket.ErrScoreNotLevel},
	} {
		tournament := play(t, c.settings, 2)
		step := bracket.Step{Match: tournament.Open()[0].Number, Seed: 2, Draw: c.isDraw, Score: c.score}
		err := tournament.Report(step)
		if !errors.Is(err, c.wanted) || (err == nil) != (len(tournament.Steps()) == 1) {
			t.Errorf("%+v: %v, with the steps %v", c, err, tournament.Steps())
		}
	}
}

// checkAnyFormat checks what must be true of a tournament in any format, whatever has happened in it.
func checkAnyFormat(t *testing.T, tournament *bracket.Tournament) {
	t.Helper()
	fail := func(problem string) {
		t.Helper()
		t.Fatalf("%+v of %d %s: %+v", tournament.Settings(), tournament.Entrants(), problem, tournament.Record())
	}
	var playing []int
	for _, m := range tournament.Open() {
		playing = append(playing, m.Seeds[:]...)
	}
	slices.Sort(playing)
	if count := len(playing); len(slices.Compact(playing)) != count {
		fail("has someone in two open matches")
	}
	if tournament.Finished() != (len(playing) == 0) {
		fail("has stalled, or finished too soon")
	}
	withResults := slices.DeleteFunc(tournament.Matches(), func(m bracket.Match) bool { return !m.Decided() })
	decided, undecided := tournament.Progress()
	if decided != len(withResults) || decided+undecided != len(tournament.Matches()) {
		fail("miscounts its matches")
	}
	lacksAPlace := slices.Contains(places(tournament, tournament.Entrants()), 0)
	if tournament.Finished() && (len(tournament.Champions()) == 0 || lacksAPlace) {
		fail("has finished without its places")
	}
	restored, err := bracket.Start(tournament.Settings(), tournament.Entrants(), tournament.Record())
	if err != nil || !slices.Equal(restored.Matches(), tournament.Matches()) ||
		restored.RoundsPaired() != tournament.RoundsPaired() {
		fail(fmt.Sprint("is not restored by its record (", err, ")"))
	}
}

// undoAnyStep takes a step back, and checks that every result which Without does not list is still there.
func undoAnyStep(t *testing.T, tournament *bracket.Tournament, step bracket.Step) *bracket.Tournament {
	t.Helper()
	after, undone := tournament.Without(step)
	for _, m := range tournament.Matches() {
		if m.Decided() && !slices.Contains(undone.Results, m) && after.Match(m.Number) != m {
			t.Fatalf("without %+v, %+v became %+v", step, m, after.Match(m.Number))
		}
	}
	if tournament.Settings().Format.IsLeague() && len(after.Steps()) != len(tournament.Steps())-1 {
		t.Fatalf("undoing %+v from %+v took other steps too", step, tournament.Record())
	}
	return after
}

func TestEveryFormatPlaysOutUnderRandomResultsUndosForfeitsAndLateEntrants(t *testing.T) {
	for trial := range 1200 {
		random := rand.New(rand.NewPCG(2027, uint64(trial)))
		settings, entrants := bracket.Settings{Format: bracket.Formats()[trial%4]}, 2+random.IntN(11)
		if settings.Format == bracket.Swiss {
			settings.SwissRounds = random.IntN(bracket.MostSwissRounds(entrants) + 1)
		}
		tournament := play(t, settings, entrants)
		for undos := 6; !tournament.Finished() || undos > 0; checkAnyFormat(t, tournament) {
			seed, steps := 1+random.IntN(tournament.Entrants()), tournament.Steps()
			switch roll := random.IntN(20); {
			case undos > 0 && len(steps) > 0 && (roll < 2 || tournament.Finished()):
				tournament, undos = undoAnyStep(t, tournament, steps[random.IntN(len(steps))]), undos-1
			case roll < 4:
				isStillIn := tournament.IsStillIn(seed)
				want(t, tournament.Forfeit(seed) == nil, fmt.Sprint(isStillIn))
			case roll == 4 && tournament.HasRoundsToPair():
				tournament, _ = bracket.Start(tournament.Settings(), tournament.Entrants()+1, tournament.Record())
			default:
				isUnplayable := func(m bracket.Match) bool { return !m.IsPlayable() }
				playable := slices.DeleteFunc(tournament.Matches(), isUnplayable)
				m := playable[random.IntN(min(len(playable), 8))]
				isDraw := settings.Format.IsLeague() && roll > 16
				step := bracket.Step{Match: m.Number, Seed: m.Seeds[roll%2], Draw: isDraw}
				want(t, tournament.Report(step), "<nil>")
			}
		}
	}
}

func TestTheLatestResultsComeInTheOrderThatTheyWereDecided(t *testing.T) {
	tournament := play(t, singleWith(false), 5, 3)
	want(t, errors.Join(tournament.Forfeit(1), win(tournament, 4)), "<nil>")
	want(t, pairs(tournament.LatestResults(2)), "[[1 4] [5 4]]")
	want(t, len(tournament.LatestResults(9)), "3")
}

func TestASimulationCountsWhatTheFormulasSay(t *testing.T) {
	for format, wanted := range map[bracket.Format]string{
		bracket.Single: "10 4 1 false", bracket.Double: "20 8 2 true",
		bracket.RoundRobin: "55 11 10 false", bracket.Swiss: "20 4 3 false",
	} {
		o, err := bracket.Simulate(bracket.Settings{Format: format}, 11, 100, rand.New(rand.NewPCG(1, 2)))
		want(t, err, "<nil>")
		want(t, fmt.Sprint(o.Matches, o.Rounds, o.FewestGames, o.MayReplayFinal), wanted)
	}
}

// For two entrants, the chances can be worked out exactly.
func TestASimulationFindsTheBestEntrantsChance(t *testing.T) {
	p := bracket.ChanceOfBestOverSecond(2)
	for format, wanted := range map[bracket.Format]float64{bracket.Single: p, bracket.Double: p*p + 2*p*p*(1-p)} {
		o, _ := bracket.Simulate(bracket.Settings{Format: format}, 2, 20_000, rand.New(rand.NewPCG(1, 2)))
		if math.Abs(o.BestWins-wanted) > 0.004 {
			t.Errorf("%s: the best won %.4f of the runs, want %.4f", format, o.BestWins, wanted)
		}
	}
}
