package modcmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"recess/bot"
	"recess/bot/internal/define"
	"recess/internal/words"
)

const (
	day        = 24 * time.Hour
	longestBan = 365 * day
	// longestDuration is in characters, and has room for any duration that spell writes.
	longestDuration = 60

	examples                    = "such as `10m`, `2h`, `1h30m`, `3 days` or `1w`"
	errNoDuration bot.UserError = "Please give a duration, " + examples + "."
)

type unit struct {
	length        time.Duration
	name          string
	abbreviations string
}

func units() []unit {
	return []unit{
		{7 * day, "week", "w wk wks"},
		{day, "day", "d"},
		{time.Hour, "hour", "h hr hrs"},
		{time.Minute, "minute", "m min mins"},
		{time.Second, "second", "s sec secs"},
	}
}

// parseDuration reads numbers, each with its unit, as people type them. It fails with a bot.UserError.
func parseDuration(typed string) (time.Duration, error) {
	if len([]rune(typed)) > longestDuration {
		return 0, bot.UserError(fmt.Sprintf("A duration can have at most %d characters. Please give one %s.", longestDuration, examples))
	}
	tokens := tokenize(typed)
	if len(tokens) == 0 {
		return 0, errNoDuration
	}
	var seconds float64 // a time.Duration could overflow
	for pair := range slices.Chunk(tokens, 2) {
		n, isNumber := parseNumber(pair[0])
		if !isNumber {
			return 0, bot.UserError(fmt.Sprintf("I can't read “%s” as a number. Please give a duration %s. A reason goes in the option `reason`.", bot.Escape(pair[0]), examples))
		}
		if len(pair) == 1 && unicode.IsLetter(rune(pair[0][0])) {
			return 0, errNoDuration
		}
		if len(pair) == 1 || unicode.IsDigit(rune(pair[1][0])) {
			return 0, bot.UserError(fmt.Sprintf("%[1]s what? Please add the unit, as in `%[1]s minutes`, `%[1]s hours` or `%[1]s days`.", pair[0]))
		}
		length, isUnit := parseUnit(pair[1])
		if !isUnit {
			return 0, bot.UserError(fmt.Sprintf("I don't know the unit “%s”. Please use seconds, minutes, hours, days or weeks, %s.", bot.Escape(pair[1]), examples))
		}
		seconds += n * length.Seconds()
	}
	if seconds < 1 || seconds > longestBan.Seconds() {
		return 0, bot.UserError(fmt.Sprintf("A duration must be from 1 second to %d days.", longestBan/day))
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Second), nil
}

// tokenize splits "1h, and 30 Min." into 1, h, 30 and min.
func tokenize(typed string) (tokens []string) {
	inNumber := func(r rune) bool { return r >= '0' && r <= '9' || r == '.' || r == ',' || r == '⁄' }
	// NFKC makes wide digits plain, and would make 1½ into 11⁄2, which is kept whole to be refused.
	for word := range strings.FieldsSeq(strings.ToLower(norm.NFKC.String(typed))) {
		for first := true; word != ""; first = false {
			startsNumber := inNumber([]rune(word)[0])
			end := strings.IndexFunc(word, func(r rune) bool { return inNumber(r) != startsNumber })
			if end < 0 {
				end = len(word)
			}
			token := strings.TrimRight(word[:end], ".,")
			if !first {
				token = strings.TrimLeft(token, ".,") // after a unit it marks no decimals, as in 1h,30m or 1 hr.30 min
			}
			if word = word[end:]; token != "" && token != "and" {
				tokens = append(tokens, token)
			}
		}
	}
	return tokens
}

// parseNumber takes a point or a comma for decimals. It refuses 1,000 and 1.000, which could mean either of two numbers.
func parseNumber(token string) (float64, bool) {
	if token == "a" || token == "an" {
		return 1, true
	}
	token = strings.Replace(token, ",", ".", 1)
	_, decimals, _ := strings.Cut(token, ".")
	n, err := strconv.ParseFloat(token, 64)
	return n, err == nil && len(decimals) < 3 && strings.Trim(token, "0123456789.") == ""
}

func parseUnit(token string) (time.Duration, bool) {
	for _, u := range units() {
		if token == u.name || token == u.name+"s" || slices.Contains(strings.Fields(u.abbreviations), token) {
			return u.length, true
		}
	}
	return 0, false
}

// spell writes a duration out, as in "1 hour 30 minutes". parseDuration reads it back.
func spell(d time.Duration) string {
	var parts []string
	for _, u := range units() {
		if u.length > day && d%u.length != 0 {
			continue // 30 days is clearer than 4 weeks 2 days
		}
		if n := int(d / u.length); n > 0 {
			parts = append(parts, words.Count(n, u.name, u.name+"s"))
		}
		d %= u.length
	}
	return strings.Join(parts, " ")
}

// suggestDurations shows how what has been typed will be read, or the units that a bare number could have.
func suggestDurations(_ context.Context, req *bot.Request) ([]*define.Choice, error) {
	typed := strings.TrimSpace(req.Text(req.Focused))
	var candidates []string
	switch d, err := parseDuration(typed); {
	case typed == "":
		candidates = []string{"10 minutes", "1 hour", "3 hours", "1 day", "1 week"}
	case err == nil:
		candidates = []string{spell(d)}
	case typed == "1":
		candidates = []string{"1 minute", "1 hour", "1 day", "1 week"}
	default:
		candidates = []string{typed + " minutes", typed + " hours", typed + " days", typed + " weeks"}
	}
	var choices []*define.Choice
	for _, candidate := range candidates {
		if _, err := parseDuration(candidate); err == nil {
			choices = append(choices, &define.Choice{Name: candidate, Value: candidate})
		}
	}
	return choices, nil
}
