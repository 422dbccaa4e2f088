package tournamentcmd

import (
	"fmt"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// longestName is in Discord's characters, after escaping. It cuts only a long name that is mostly punctuation or emoji.
const longestName = 110

func plain(name string) string {
	escaped := bot.Escape(name)
	for most := longestName; spec.Length(escaped) > longestName; most -= 5 {
		escaped = bot.Escape(bot.Shorten(name, most))
	}
	return escaped
}

func bold(name string) string { return "**" + plain(name) + "**" }

func mention(userID string) string { return "<@" + userID + ">" }

func mentions(userIDs []string) string { return "<@" + strings.Join(userIDs, "> <@") + ">" }

func entrant(t tournaments.Tournament, seed int) string {
	return fmt.Sprintf("`#%d` %s", seed, plain(t.Entrant(seed).Name))
}

func boldEntrant(t tournaments.Tournament, seed int) string {
	return fmt.Sprintf("`#%d` %s", seed, bold(t.Entrant(seed).Name))
}

// withMention adds the member behind an entrant, if there is one.
func withMention(t tournaments.Tournament, seed int) string {
	if userID := t.Entrant(seed).UserID; userID != "" {
		return boldEntrant(t, seed) + " (" + mention(userID) + ")"
	}
	return boldEntrant(t, seed)
}

func pairing(t tournaments.Tournament, m bracket.Match) string {
	return entrant(t, m.Seeds[0]) + " vs " + entrant(t, m.Seeds[1])
}

// round follows "in": "round 2", "a semi-final", "the final".
func round(t tournaments.Tournament, m bracket.Match) string {
	switch name := strings.ToLower(t.RoundName(m)); {
	case m.Number == bracket.ThirdPlace:
		return "the third-place match"
	case m.Number == bracket.Final:
		return "the final"
	case strings.HasSuffix(name, "final"):
		return "a " + name
	default:
		return name
	}
}

// result is for a match that is decided.
func result(t tournaments.Tournament, m bracket.Match) string {
	switch {
	case m.Winner == bracket.Undecided:
		return entrant(t, m.Seeds[0]) + " and " + entrant(t, m.Seeds[1]) + " both forfeited " + round(t, m)
	case m.Status == bracket.Forfeited:
		return boldEntrant(t, m.Winner) + " beat " + entrant(t, m.Loser()) + " by forfeit in " + round(t, m)
	}
	return boldEntrant(t, m.Winner) + " beat " + entrant(t, m.Loser()) + " in " + round(t, m)
}

// opponentToCome names who will fill the empty side of a match that an entrant has reached.
func opponentToCome(t tournaments.Tournament, m bracket.Match, seed int) string {
	side, outcome, number := 0, "the winner of ", m.Number
	if m.Seeds[0] == seed {
		side = 1
	}
	if number == bracket.ThirdPlace {
		outcome, number = "the loser of ", bracket.Final
	}
	earlier := t.Bracket.Match(2*number + side)
	if earlier.Status == bracket.Open {
		return outcome + pairing(t, earlier)
	}
	return "earlier matches to decide the opponent"
}

// standing is a sentence on where an entrant is.
func standing(t tournaments.Tournament, seed int) string {
	who := boldEntrant(t, seed)
	switch m, in := t.Bracket.Next(seed); {
	case in && m.Status == bracket.Open:
		return who + " plays " + entrant(t, m.Opponent(seed)) + " in " + round(t, m) + "."
	case in:
		return who + " is in " + round(t, m) + ", and waits for " + opponentToCome(t, m, seed) + "."
	case seed == t.Bracket.Champion():
		return who + " is the Champion."
	case t.Bracket.Place(seed) == 0:
		return who + " has forfeited, so their opponent in " + round(t, t.Bracket.Latest(seed)) + " will win without playing."
	}
	return who + " finished " + placeText(t, t.Bracket.Place(seed)) + ": " + result(t, t.Bracket.Latest(seed)) + "."
}

// placeText is "2nd", or "joint 5th".
func placeText(t tournaments.Tournament, place int) string {
	decidedByMatch := t.Bracket.Match(bracket.ThirdPlace).Winner != bracket.Undecided
	if place <= 2 || place <= 4 && decidedByMatch || place == len(t.Entrants) {
		return words.Ordinal(place)
	}
	return "joint " + words.Ordinal(place)
}

func entrantCount(n int) string { return words.Count(n, "entrant", "entrants") }

func matchCount(n int) string { return words.Count(n, "match", "matches") }

// byesText is for at least two entrants.
func byesText(entrants int) string {
	switch byes := bracket.Byes(entrants); byes {
	case 0:
		return "no byes"
	case 1:
		return "a bye for seed 1"
	default:
		return fmt.Sprintf("byes for seeds 1 to %d", byes)
	}
}
