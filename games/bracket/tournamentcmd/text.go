package tournamentcmd

import (
	"fmt"
	"strings"
	"time"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

const (
	// maxNameLength is in Discord's characters, after escaping.
	// It cuts only a long name that is mostly punctuation or emoji.
	maxNameLength = 110
	// maxListed is how many items a sentence lists before it counts the rest.
	maxListed = 8
)

// escapeName formats a name for a message: escaped, so that it shows as typed, and cut to maxNameLength.
func escapeName(name string) string {
	escaped := bot.Escape(name)
	for limit := maxNameLength; spec.Length(escaped) > maxNameLength; limit -= 5 {
		escaped = bot.Escape(bot.Shorten(name, limit))
	}
	return escaped
}

// boldName formats a name as escapeName does, in bold.
func boldName(name string) string { return "**" + escapeName(name) + "**" }

func mentionAll(userIDs []string) string { return "<@" + strings.Join(userIDs, "> <@") + ">" }

// tournamentLabel is a tournament's name, unescaped. A finished tournament may share its name, so it adds the date.
func tournamentLabel(h tournaments.Heading) string {
	if h.IsOpen() {
		return h.Name
	}
	suffix := " · finished " + h.Changed.UTC().Format(time.DateOnly)
	return bot.Shorten(h.Name, spec.MaxChoiceLength-len(suffix)) + suffix
}

// creatorText names a tournament's creator. It is empty if the creator has deleted their data.
func creatorText(h tournaments.Heading) string {
	if h.CreatorID == "" {
		return ""
	}
	return "created by " + ui.Mention(h.CreatorID)
}

// entrantText gives an entrant's seed and name, as in "#3 Ada".
func entrantText(t tournaments.Tournament, seed int) string {
	return fmt.Sprintf("`#%d` %s", seed, escapeName(t.Entrant(seed).Name))
}

// boldEntrantText gives an entrant's seed, and their name in bold.
func boldEntrantText(t tournaments.Tournament, seed int) string {
	return fmt.Sprintf("`#%d` %s", seed, boldName(t.Entrant(seed).Name))
}

// entrantWithMention names an entrant in bold, and mentions the member if the entrant is a member who joined.
func entrantWithMention(t tournaments.Tournament, seed int) string {
	if userID := t.Entrant(seed).UserID; userID != "" {
		return boldEntrantText(t, seed) + " (" + ui.Mention(userID) + ")"
	}
	return boldEntrantText(t, seed)
}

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
	matches := t.Bracket.Matches()
	decided := 0
	for _, m := range matches {
		if m.Decided() {
			decided++
		}
	}
	text := words.Commas(decided) + " of " + matchCount(len(matches)) + " decided"
	if t.Bracket.HasRoundsToPair() {
		text += fmt.Sprintf(", with %d of %d rounds paired", t.Bracket.RoundsPaired(), t.Bracket.Rounds())
	}
	return text
}

// shortLines joins as many lines of a list as fit in a length, and counts the rest.
func shortLines(lines []string, maxLength int) string {
	if len(lines) == 0 {
		return ""
	}
	shown := ui.Paginate(lines, len(lines), maxLength, func(line string) int { return spec.Length(line) + 1 })[0]
	text := strings.Join(shown, "\n")
	if more := len(lines) - len(shown); more > 0 {
		text += "\nand " + words.Commas(more) + " more"
	}
	return text
}

func roundCount(n int) string { return words.Count(n, "round", "rounds") }

func entrantCount(n int) string { return words.Count(n, "entrant", "entrants") }

func matchCount(n int) string { return words.Count(n, "match", "matches") }

// byesText says which seeds skip the first round. There must be at least two entrants.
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
