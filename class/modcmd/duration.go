package modcmd

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"recess/bot"
	"recess/bot/define"
	"recess/internal/durations"
)

const (
	longestBan = 365 * durations.Day
	// longestDuration is in characters, and has room for any ban that durations.Spell writes.
	longestDuration = 60
)

// banLength reads the duration of a mute or a pause. It fails with a bot.UserError.
func banLength(typed string) (time.Duration, error) {
	if utf8.RuneCountInString(typed) > longestDuration {
		return 0, bot.UserError(fmt.Sprintf("A duration can have at most %d characters. A reason goes in the option `reason`.", longestDuration))
	}
	length, err := durations.Parse(typed)
	if err != nil {
		return 0, bot.UserError(bot.EscapeQuoted(err.Error()))
	}
	if length < time.Second || length > longestBan {
		return 0, bot.UserError(fmt.Sprintf("A duration must be from 1 second to %d days.", longestBan/durations.Day))
	}
	return length.Round(time.Second), nil
}

// suggestDurations offers the ways in which what has been typed can be read.
func suggestDurations(_ context.Context, req *bot.Request) ([]*define.Choice, error) {
	var choices []*define.Choice
	for _, reading := range readingsOf(strings.TrimSpace(req.Text(req.Focused))) {
		if _, err := banLength(reading); err == nil {
			choices = append(choices, &define.Choice{Name: reading, Value: reading})
		}
	}
	return choices, nil
}

func readingsOf(typed string) []string {
	length, err := durations.Parse(typed)
	ambiguous, isAmbiguous := errors.AsType[durations.AmbiguousError](err)
	switch {
	case typed == "":
		return []string{"10 minutes", "1 hour", "3 hours", "1 day", "1 week"}
	case err == nil:
		return []string{durations.Spell(length.Round(time.Second))}
	case isAmbiguous:
		return []string{durations.Spell(ambiguous.AsHours), durations.Spell(ambiguous.AsMinutes)}
	case typed == "1":
		return []string{"1 minute", "1 hour", "1 day", "1 week"}
	default:
		return []string{typed + " minutes", typed + " hours", typed + " days", typed + " weeks"}
	}
}
