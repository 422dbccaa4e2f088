package tournamentcmd

import (
	"strings"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// maxPlacings is how many of the best entrants a message names. In a knockout, that ends with a whole place.
const maxPlacings = 8

// placingsText names the best entrants of a finished tournament. Before the end it names only the champion,
// who is known early if the final is played before the third-place match.
func placingsText(t tournaments.Tournament) string {
	if len(t.Bracket.Champions()) == 0 {
		return ""
	}
	standings := t.Bracket.Standings()
	if !t.Bracket.Finished() {
		return placingLines(t, standings[:1])
	}
	text := placingLines(t, standings[:min(len(standings), maxPlacings)])
	if t.Settings.Format.IsLeague() {
		text += "\n" + tieBreakNote(t)
	}
	if unnamed := len(standings) - maxPlacings; unnamed > 0 {
		text += "\n-# `/tournament export` has the places of the other " + words.Commas(unnamed) + "."
	}
	return text
}

// placingLines has a line for each place of a knockout, or for each entrant of a league.
func placingLines(t tournaments.Tournament, standings []bracket.Standing) string {
	var lines []string
	for i, standing := range standings {
		label, who := "**"+words.Capitalised(placeText(standing))+":** ", entrantText(t, standing.Seed)
		switch {
		case standing.Place == 1 && standing.IsShared:
			label = "🏆 **Joint champion:** "
		case standing.Place == 1:
			label, who = "🏆 **Champion:** ", boldEntrantText(t, standing.Seed)
		}
		switch {
		case t.Settings.Format.IsLeague():
			lines = append(lines, label+standingLine(t, standing))
		case i > 0 && standing.Place == standings[i-1].Place:
			lines[len(lines)-1] += " · " + who
		default:
			lines = append(lines, label+who)
		}
	}
	return strings.Join(lines, "\n")
}

// placeText words a place, as in "2nd" or "joint 5th".
func placeText(standing bracket.Standing) string {
	if standing.IsShared {
		return "joint " + words.Ordinal(standing.Place)
	}
	return words.Ordinal(standing.Place)
}
