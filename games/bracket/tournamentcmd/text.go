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
