package bracket_test

import (
	"errors"
	"fmt"
	"testing"

	"recess/games/bracket"
)

// play starts a tournament, and has each of some entrants in turn win their next match.
func play(t *testing.T, settings bracket.Settings, entrants int, winners ...int) *bracket.Tournament {
	t.Helper()
	tournament, err := bracket.Start(settings, entrants, bracket.Record{})
	for _, winner := range winners {
		err = errors.Join(err, win(tournament, winner))
	}
	if err != nil {
		t.Fatal(err)
	}
	return tournament
}

func win(tournament *bracket.Tournament, seed int) error {
	m, _ := tournament.Next(seed)
	return tournament.Report(bracket.Step{Match: m.Number, Seed: seed})
}

// playFavourites has the better seed win every match that is left.
func playFavourites(t *testing.T, tournament *bracket.Tournament) {
	t.Helper()
	for !tournament.Finished() {
		for _, m := range tournament.Open() {
			want(t, win(tournament, min(m.Seeds[0], m.Seeds[1])), "<nil>")
		}
	}
}

func want[T any](t *testing.T, got T, wanted string) {
	t.Helper()
	if fmt.Sprint(got) != wanted {
		t.Errorf("got %v, want %s", got, wanted)
	}
}

func pairs(matches []bracket.Match) (all [][2]int) {
	for _, m := range matches {
		all = append(all, m.Seeds)
	}
	return all
}

// places lists the places of the first seeds.
func places(tournament *bracket.Tournament, seeds int) []int {
	all := make([]int, tournament.Entrants())
	for _, standing := range tournament.Standings() {
		all[standing.Seed-1] = standing.Place
	}
	return all[:seeds]
}

// table lists a league's standings as "place. #seed points (tie-break)".
func table(tournament *bracket.Tournament) (rows []string) {
	for _, s := range tournament.Standings() {
		rows = append(rows, fmt.Sprintf("%d. #%d %s (%s)", s.Place, s.Seed, s.Points, s.TieBreak))
	}
	return rows
}
