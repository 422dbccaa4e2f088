package modcmd

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"recess/bot"
	"recess/bot/ui"
	"recess/internal/words"
)

const (
	longestBan = 365 * words.Day
	// maxDurationText is in characters, and has room for any ban that words.SpellDuration writes.
	maxDurationText = 60
)

// parseBanLength reads the duration of a mute or a pause. It fails with a bot.UserError.
func parseBanLength(typed string) (time.Duration, error) {
	if utf8.RuneCountInString(typed) > maxDurationText {
		limit := fmt.Sprintf("A duration can have at most %d characters.", maxDurationText)
		return 0, bot.UserError(limit + " A reason goes in the option `reason`.")
	}
	length, err := words.ParseDuration(typed)
	if err != nil {
		return 0, bot.UserError(bot.EscapeQuoted(err.Error()))
	}
	if length < time.Second || length > longestBan {
		return 0, bot.UserError(fmt.Sprintf("A duration must be from 1 second to %d days.", longestBan/words.Day))
	}
	return length.Round(time.Second), nil
}

// suggestDurations offers the valid durations that a TA may mean by what they have typed so far.
func suggestDurations(_ context.Context, req *bot.Request) ([]*ui.Choice, error) {
	var choices []*ui.Choice
	for _, reading := range possibleDurations(strings.TrimSpace(req.Text(req.Focused))) {
		if _, err := parseBanLength(reading); err == nil {
			choices = append(choices, &ui.Choice{Name: reading, Value: reading})
		}
	}
	return choices, nil
}

// possibleDurations spells out each way to read, or to finish, a typed duration.
func possibleDurations(typed string) []string {
	length, err := words.ParseDuration(typed)
	ambiguous, isAmbiguous := errors.AsType[words.AmbiguousDurationError](err)
	switch {
	case typed == "":
		return []string{"10 minutes", "1 hour", "3 hours", "1 day", "1 week"}
	case err == nil:
		return []string{words.SpellDuration(length.Round(time.Second))}
	case isAmbiguous:
		return []string{words.SpellDuration(ambiguous.AsHours), words.SpellDuration(ambiguous.AsMinutes)}
	case typed == "1":
		return []string{"1 minute", "1 hour", "1 day", "1 week"}
	default:
		return []string{typed + " minutes", typed + " hours", typed + " days", typed + " weeks"}
	}
}
