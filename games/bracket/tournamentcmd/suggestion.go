package tournamentcmd

import (
	"fmt"
	"regexp"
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

// findSuggested finds the entrant whom some text names. If the text is a suggestion, it finds their match too.
// Otherwise the match is empty. Its error is for the user.
func findSuggested(t tournaments.Tournament, typed string) (seed int, m bracket.Match, err error) {
	s := parseSuggestion(typed)
	seed, err = findSeed(t, s.entrant)
	m, hasMatch := t.MatchFor(tournaments.Result{Winner: seed, Loser: s.opponent, Meeting: s.meeting})
	if hasMatch || s.opponent == 0 {
		return seed, m, err
	}
	if named := t.SeedNamed(typed); named != 0 { // it is a name that only looks like a suggestion
		return named, m, nil
	}
	if err != nil {
		return 0, m, err
	}
	return 0, m, bot.UserError(fmt.Sprintf("%s has no such match in %s. Pick one of the suggestions again.",
		boldEntrantText(t, seed), boldName(t.Name)))
}

// suggestionsFor makes an eligible entrant's suggestions for a request, the likeliest first. There is at least one.
func suggestionsFor(t tournaments.Tournament, req *bot.Request, seed int) (choices []*ui.Choice) {
	var matches []bracket.Match
	switch {
	case req.Subcommand() == "report":
		matches = matchesToReport(t, req.UserID, seed)
	case req.Subcommand() == "undo" && t.Settings.Format.IsLeague(): // where any result can be undone by itself
		if t.Bracket.Withdrew(seed) {
			choices = append(choices, entrantChoice(t, seed, "", ""))
		}
		matches = t.Bracket.WinsAndDraws(seed)
	default:
		choices = append(choices, entrantChoice(t, seed, "", ""))
	}
	for _, m := range matches {
		choices = append(choices, matchChoice(t, seed, m))
	}
	return choices
}

// matchesToReport lists an entrant's matches that can be given a result. Any against the member comes first,
// since a round robin can have more than Discord shows.
func matchesToReport(t tournaments.Tournament, userID string, seed int) []bracket.Match {
	ownSeed := t.SeedOf(userID)
	var own, others []bracket.Match
	for _, m := range t.Bracket.MatchesOf(seed) {
		switch {
		case m.IsPlayable() && m.Has(ownSeed):
			own = append(own, m)
		case m.IsPlayable():
			others = append(others, m)
		}
	}
	return append(own, others...)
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
