package tournamentcmd

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/words"
)

// suggestion is an entrant with one of their matches, as in "Ada · against #4" or "Ada · 2nd game against #4".
// It ties a command to the match that was meant while it was typed, which someone else may report before it is sent.
type suggestion struct {
	entrant string
	// opponent is a seed, or 0 if the text names no match.
	opponent int
	meeting  int
}

// The entrant's name is as long as it can be, because it may itself look like a suggestion.
var suggestionPattern = regexp.MustCompile(`^(.*) · (?:(\d{1,2})[a-z]{2} game )?against #(\d{1,4})(?: |$)`)

// parseSuggestion reads a suggestion's value, or its label, which Discord sends if it was edited.
func parseSuggestion(typed string) suggestion {
	found := suggestionPattern.FindStringSubmatch(typed)
	if found == nil {
		return suggestion{entrant: typed}
	}
	game, _ := strconv.Atoi(found[2]) // the first game has no number
	opponent, _ := strconv.Atoi(found[3])
	return suggestion{entrant: found[1], opponent: opponent, meeting: max(game-1, 0)}
}

// findSuggestedMatch reports false unless some text names an entrant and one of their matches.
func findSuggestedMatch(t tournaments.Tournament, typed string) (seed int, m bracket.Match, found bool) {
	s := parseSuggestion(typed)
	if s.opponent == 0 {
		return 0, m, false
	}
	seed, err := findSeed(t, s.entrant)
	if err != nil {
		return 0, m, false
	}
	m, found = t.MatchFor(tournaments.Result{Winner: seed, Loser: s.opponent, Meeting: s.meeting})
	return seed, m, found
}

// suggestionsFor makes an eligible entrant's suggestions for a subcommand, the likeliest first. There is at least one.
func suggestionsFor(t tournaments.Tournament, subcommand string, seed int) (choices []*ui.Choice) {
	switch {
	case subcommand == "report":
		for _, m := range t.Bracket.MatchesOf(seed) {
			if m.IsPlayable() {
				choices = append(choices, matchChoice(t, seed, m))
			}
		}
	case subcommand == "undo" && t.Settings.Format.IsLeague(): // where any result can be undone by itself
		if t.Bracket.Withdrew(seed) {
			choices = append(choices, entrantChoice(t, seed, "", ""))
		}
		for _, m := range slices.Backward(t.Bracket.MatchesOf(seed)) {
			if m.Decided() && m.PointsOf(seed) > 0 {
				choices = append(choices, matchChoice(t, seed, m))
			}
		}
	default:
		choices = append(choices, entrantChoice(t, seed, "", ""))
	}
	return choices
}

func matchChoice(t tournaments.Tournament, seed int, m bracket.Match) *ui.Choice {
	result := t.WinFor(m, seed)
	var game string
	if result.Meeting > 0 {
		game = words.Ordinal(result.Meeting+1) + " game "
	}
	detail := " " + t.Entrant(result.Loser).Name
	if m.Status != bracket.Open {
		detail += " (" + roundText(t, m) + ")"
	}
	return entrantChoice(t, seed, fmt.Sprintf(" · %sagainst #%d", game, result.Loser), detail)
}

// entrantChoice makes a suggestion of an entrant's name and a suffix. Only its label has the detail.
// Its value has the seed in place of a name that is too long, or that looks like a seed.
func entrantChoice(t tournaments.Tournament, seed int, suffix, detail string) *ui.Choice {
	entrant := t.Entrant(seed)
	value := entrant.Name + suffix
	if spec.Length(value) > spec.MaxChoiceLength || strings.HasPrefix(entrant.Key(), bot.IDMark) {
		value = bot.IDMark + strconv.Itoa(seed) + suffix
	}
	label := bot.Shorten(entrant.Name, spec.MaxChoiceLength-spec.Length(suffix)) + suffix + detail
	return &ui.Choice{Name: bot.Shorten(label, spec.MaxChoiceLength), Value: value}
}
