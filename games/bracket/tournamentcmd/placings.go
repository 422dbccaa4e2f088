package tournamentcmd

import (
	"strings"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// lastNamedPlace is the lowest place whose holders are named. The four losers of the quarter-finals share it.
const lastNamedPlace = 5

// placingsText names the best eight entrants of a finished tournament. Before the end it names only the champion,
// who is known early if the final is played before the third-place match.
func placingsText(t tournaments.Tournament) string {
	if !t.Bracket.Finished() {
		return championLine(t)
	}
	var byPlace [lastNamedPlace + 1][]string
	unnamed := 0
	for seed := 1; seed <= len(t.Entrants); seed++ {
		if place := t.Bracket.Place(seed); place <= lastNamedPlace {
			byPlace[place] = append(byPlace[place], entrantText(t, seed))
		} else {
			unnamed++
		}
	}
	lines := []string{championLine(t)}
	for place, holders := range byPlace {
		if place > 1 && len(holders) > 0 {
			lines = append(lines, "**"+words.Capitalised(placeText(t, place))+":** "+strings.Join(holders, " · "))
		}
	}
	if unnamed > 0 {
		lines = append(lines, "-# `/tournament export` has the places of the other "+words.Commas(unnamed)+".")
	}
	return strings.Join(lines, "\n")
}

// championLine names the champion. It is empty until the final has a winner.
func championLine(t tournaments.Tournament) string {
	if t.Bracket.Champion() == bracket.Undecided {
		return ""
	}
	return "🏆 **Champion:** " + boldEntrantText(t, t.Bracket.Champion())
}

// placeText words a place, as in "2nd" or "joint 5th".
func placeText(t tournaments.Tournament, place int) string {
	thirdPlaceDecided := t.Bracket.Match(bracket.ThirdPlace).Winner != bracket.Undecided
	hasOneHolder := place <= 2 || (place <= 4 && thirdPlaceDecided) || place == len(t.Entrants)
	if hasOneHolder {
		return words.Ordinal(place)
	}
	return "joint " + words.Ordinal(place)
}
