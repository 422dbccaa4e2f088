package tournaments

import (
	"strconv"

	"recess/games/bracket"
	"recess/internal/textfile"
)

// CSV returns a file with a row for each match, played or not. The tournament must have started.
func (t Tournament) CSV() ([]byte, error) {
	status := map[bracket.Status]string{
		bracket.Waiting:   "waiting",
		bracket.Open:      "open",
		bracket.Played:    "played",
		bracket.Forfeited: "forfeit",
	}
	rows := [][]string{{"Round", "Seed A", "Entrant A", "Seed B", "Entrant B", "Winner", "Status", "Loser's place"}}
	for _, m := range t.Bracket.Matches() {
		row := []string{t.RoundName(m)}
		for _, seed := range m.Seeds {
			row = append(row, numberCell(seed), t.nameCell(seed))
		}
		place := 0
		if m.Decided() && t.Bracket.Latest(m.Loser()) == m {
			place = t.Bracket.Place(m.Loser())
		}
		rows = append(rows, append(row, t.nameCell(m.Winner), status[m.Status], numberCell(place)))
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
