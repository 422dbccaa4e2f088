package tournamentcmd

import (
	"fmt"
	"strings"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

func pairingText(t tournaments.Tournament, m bracket.Match) string {
	return entrantText(t, m.Seeds[0]) + " vs " + entrantText(t, m.Seeds[1])
}

// roundText names a match's round so that it can follow "in": "round 2", "a semi-final" or "the final".
func roundText(t tournaments.Tournament, m bracket.Match) string {
	round := strings.ToLower(t.Bracket.RoundName(m))
	switch {
	case round == "third place":
		return "the third-place match"
	case strings.HasSuffix(round, "-final"):
		return "a " + round
	case strings.Contains(round, "final"):
		return "the " + round
	}
	return round
}

// resultText says how a decided match ended. It has no full stop.
func resultText(t tournaments.Tournament, m bracket.Match) string {
	round := roundText(t, m)
	upper, lower := entrantText(t, m.Seeds[0]), entrantText(t, m.Seeds[1])
	switch {
	case m.Status == bracket.Drawn:
		return upper + " drew with " + lower + scoreText(m.Score) + " in " + round
	case m.Winner == bracket.Undecided:
		return upper + " and " + lower + " both forfeited " + round
	case m.Status == bracket.Forfeited:
		return boldEntrantText(t, m.Winner) + " beat " + entrantText(t, m.Loser()) + " by forfeit in " + round
	}
	return boldEntrantText(t, m.Winner) + " beat " + entrantText(t, m.Loser()) + scoreText(m.Score) + " in " + round
}

// scoreText puts a score in brackets, so that it cannot run into a name such as Team 3. It is empty for no score.
func scoreText(score bracket.Score) string {
	if score == "" {
		return ""
	}
	return " (" + string(score) + ")"
}

// futureOpponentText says who will fill the empty side of a knockout's match that an entrant has reached.
func futureOpponentText(t tournaments.Tournament, m bracket.Match, seed int) string {
	emptySide := 0
	if m.Seeds[0] == seed {
		emptySide = 1
	}
	source, _ := t.Bracket.SourceOf(m, emptySide)
	switch earlier := t.Bracket.Match(source.Match); {
	case earlier.Status != bracket.Open:
		return "earlier matches to decide the opponent"
	case source.IsLoser:
		return "the loser of " + pairingText(t, earlier)
	default:
		return "the winner of " + pairingText(t, earlier)
	}
}

// standingText is a sentence that gives an entrant's next match, or says how they finished.
func standingText(t tournaments.Tournament, seed int) string {
	who := boldEntrantText(t, seed)
	m, hasMatch := t.Bracket.Next(seed)
	switch {
	case m.IsPaired():
		opponent := entrantText(t, m.Opponent(seed))
		return who + " plays " + opponent + " in " + roundText(t, m) + turnText(t, m, seed) + "."
	case hasMatch:
		return who + " is in " + roundText(t, m) + ", and waits for " + futureOpponentText(t, m, seed) + "."
	case t.Settings.Format.IsLeague():
		return who + " " + idleText(t, seed) + "."
	}
	last, standing := t.Bracket.Latest(seed), t.Bracket.StandingOf(seed)
	switch standing.Place {
	case 0:
		return who + " has forfeited, so their next opponent will win without playing."
	case 1:
		return who + " is the Champion."
	}
	return who + " finished " + placeText(standing) + ": " + resultText(t, last) + "."
}

// progressText counts the results so far, as in "3 of 7 matches decided". In Swiss, it counts the rounds too.
func progressText(t tournaments.Tournament) string {
	decided, undecided := t.Bracket.Progress()
	text := words.Commas(decided) + " of " + matchCount(decided+undecided) + " decided"
	if t.Bracket.HasRoundsToPair() {
		text += fmt.Sprintf(", with %d of %d rounds paired", t.Bracket.RoundsPaired(), t.Bracket.Rounds())
	}
	return text
}
