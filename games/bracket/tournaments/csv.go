package tournaments

import (
	"strconv"

	"recess/games/bracket"
	"recess/internal/textfile"
)

// ResultsCSV returns a file with a row for each match, played or not. A Swiss round has rows once it is paired.
// The tournament must have started.
func (t Tournament) ResultsCSV() ([]byte, error) {
	status := map[bracket.Status]string{
		bracket.Waiting:   "waiting",
		bracket.Open:      "open",
		bracket.Played:    "played",
		bracket.Drawn:     "draw",
		bracket.Forfeited: "forfeit",
	}
	standings := t.Bracket.StandingsBySeed()
	rows := [][]string{
		{"Round", "Seed A", "Entrant A", "Seed B", "Entrant B", "Winner", "Status", "Loser's place", "Score"},
	}
	for _, m := range t.Bracket.Matches() {
		row := []string{t.Bracket.RoundName(m)}
		for _, seed := range m.Seeds {
			row = append(row, numberCell(seed), t.nameCell(seed))
		}
		place := 0
		for _, seed := range m.Seeds {
			if m.Decided() && seed != m.Winner && !t.Settings.Format.IsLeague() && t.Bracket.Latest(seed) == m {
				place = standings[seed].Place
			}
		}
		rows = append(rows, append(row, t.nameCell(m.Winner), status[m.Status], numberCell(place), string(m.Score)))
	}
	return textfile.CSV(rows)
}

// StandingsCSV returns a file with a row for each entrant, the best first. The tournament must have started.
func (t Tournament) StandingsCSV() ([]byte, error) {
	rows := [][]string{
		{"Place", "Seed", "Entrant", "Played", "Won", "Drawn", "Lost", "Byes", "Points", "Tie-break", "Withdrew"},
	}
	for _, s := range t.Bracket.Standings() {
		row := []string{numberCell(s.Place), numberCell(s.Seed), t.nameCell(s.Seed)}
		for _, count := range []int{s.Played(), s.Wins, s.Draws, s.Losses, s.Byes} {
			row = append(row, strconv.Itoa(count))
		}
		var points, tieBreak, withdrew string
		if t.Settings.Format.IsLeague() {
			points, tieBreak = s.Points.Decimal(), s.TieBreak.Decimal()
		}
		if t.Bracket.Withdrew(s.Seed) {
			withdrew = "yes"
		}
		rows = append(rows, append(row, points, tieBreak, withdrew))
	}
	return textfile.CSV(rows)
}

func numberCell(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (t Tournament) nameCell(seed int) string {
	if seed == bracket.Undecided {
		return ""
	}
	return t.Entrant(seed).Name
}
