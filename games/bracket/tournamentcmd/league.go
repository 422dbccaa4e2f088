package tournamentcmd

import (
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// maxLeadersLength leaves room in an embed for a page of matches and the place requests.
const maxLeadersLength = 700

func pointsText(points bracket.Points) string {
	if points == bracket.WinPoints || points == bracket.DrawPoints {
		return points.String() + " point"
	}
	return points.String() + " points"
}

// turnText says what a paired match is waiting for, to follow a sentence about it. It is empty for an open match.
func turnText(t tournaments.Tournament, m bracket.Match, seed int) string {
	if m.Status == bracket.Open {
		return ""
	}
	earlier, _ := t.Bracket.Next(m.Opponent(seed))
	return ", once that opponent has played " + roundText(t, earlier)
}

// idleText says why an entrant of a league has no match to play. It follows their name.
func idleText(t tournaments.Tournament, seed int) string {
	standing, last := t.Bracket.StandingOf(seed), t.Bracket.Latest(seed)
	points := pointsText(standing.Points)
	switch {
	case t.Bracket.Withdrew(seed):
		return "has withdrawn, with " + points
	case t.Bracket.Finished() && standing.Place == 1 && !standing.IsShared:
		return "is the Champion, with " + points
	case t.Bracket.Finished():
		return "finished " + placeText(standing) + ", with " + points
	case last.Status == bracket.Skipped && last.Round == t.Bracket.RoundsPaired():
		return fmt.Sprintf("has the bye in round %d, which is worth a win", last.Round)
	case t.Bracket.HasRoundsToPair():
		return fmt.Sprintf("plays next in round %d", t.Bracket.RoundsPaired()+1)
	}
	return "has no match left"
}

// nextRoundText says what the next Swiss round is waiting for.
func nextRoundText(t tournaments.Tournament) string {
	_, waitedFor := t.Bracket.Progress()
	return fmt.Sprintf("Round %d will be paired after %s.",
		t.Bracket.RoundsPaired()+1, words.Count(waitedFor, "more result", "more results"))
}

// leagueProgressText tells an entrant where they stand in a league that is under way.
func leagueProgressText(t tournaments.Tournament, seed int) string {
	if !t.Settings.Format.IsLeague() || t.Bracket.Finished() {
		return ""
	}
	standing := t.Bracket.StandingOf(seed)
	var place, nextRound string
	if len(t.Bracket.Steps()) > 0 {
		place = fmt.Sprintf("So far you are %s of %s, with %s and a tie-break of %s (%s).",
			placeText(standing), words.Commas(len(t.Entrants)), pointsText(standing.Points), standing.TieBreak,
			tournaments.TieBreakMeaning(t.Settings.Format))
	}
	if t.Bracket.HasRoundsToPair() {
		nextRound = nextRoundText(t)
	}
	return words.Join(" ", place, nextRound)
}

// leadersFields has the top of a league's standings, from its first result until the placings take over.
func leadersFields(t tournaments.Tournament) []*discordgo.MessageEmbedField {
	if !t.Settings.Format.IsLeague() || t.Bracket.Finished() || len(t.Bracket.Steps()) == 0 {
		return nil
	}
	standings := t.Bracket.Standings()
	var lines []string
	for _, standing := range standings[:min(len(standings), maxPlacings)] {
		lines = append(lines, "**"+words.Capitalised(placeText(standing))+"** "+standingLine(t, standing))
	}
	lines = ui.Paginate(lines, maxPlacings, maxLeadersLength, spec.Length)[0]
	heading := "Standings"
	if len(lines) < len(standings) {
		heading = "Top of the standings"
	}
	text := strings.Join(lines, "\n") + "\n" + tieBreakNote(t)
	return []*discordgo.MessageEmbedField{{Name: heading, Value: text}}
}

// standingLine gives an entrant with their points and tie-break, as in "#3 Ada · 2½ points (4)".
func standingLine(t tournaments.Tournament, standing bracket.Standing) string {
	text := fmt.Sprintf("%s · %s (%s)", entrantText(t, standing.Seed), pointsText(standing.Points), standing.TieBreak)
	if t.Bracket.Withdrew(standing.Seed) {
		text += " · withdrew"
	}
	return text
}

func tieBreakNote(t tournaments.Tournament) string {
	return "-# In brackets is the tie-break: " + tournaments.TieBreakMeaning(t.Settings.Format) + "."
}
