package tournamentart

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
)

// start starts a Cup for P1, P2 and so on. A single knockout has a third-place match.
func start(t testing.TB, format bracket.Format, entrants int) tournaments.Tournament {
	t.Helper()
	settings := bracket.Settings{Format: format, ThirdPlace: format == bracket.Single}
	cup := tournaments.Tournament{Heading: tournaments.Heading{Name: "Cup", Settings: settings}}
	for i := range entrants {
		cup.Entrants = append(cup.Entrants, tournaments.Entrant{Name: fmt.Sprint("P", i+1)})
	}
	var err error
	if cup.Bracket, err = bracket.Start(settings, entrants, bracket.Record{}); err != nil {
		t.Fatal(err)
	}
	return cup
}

// play reports up to a count of random results, with some draws, withdrawals, and short and long scores.
func play(t testing.TB, b *bracket.Tournament, results int) {
	t.Helper()
	random := rand.New(rand.NewPCG(uint64(b.Entrants()), uint64(len(b.Steps()))))
	var open []bracket.Match
	for ; results > 0 && !b.Finished(); results-- {
		for len(open) == 0 || !b.Match(open[0].Number).IsPlayable() {
			if len(open) <= 1 {
				open = b.Open()
			} else {
				open = open[1:]
			}
		}
		step := bracket.Step{Match: open[0].Number, Seed: open[0].Seeds[random.IntN(2)]}
		step.Score = []bracket.Score{"", "3–1", "2–0", "21–15", "3–2", "999999–123456"}[random.IntN(6)]
		if b.Settings().Format.IsLeague() && random.IntN(5) == 0 {
			step.Draw, step.Score = true, []bracket.Score{"", "2–2"}[random.IntN(2)]
		}
		if random.IntN(20+b.Rounds()*b.Rounds()/2) == 0 {
			must(t, b.Forfeit(step.Seed))
		} else {
			must(t, b.Report(step))
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
