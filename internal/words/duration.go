package words

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
)

// Day is 24 hours, whatever the clocks do.
const Day = 24 * time.Hour

const durationExamples = "such as 10m, 2h, 1h30m, 3 days or 1w"

// DurationError says, in plain sentences with no markup, why a text is not a duration, and what to type.
type DurationError string

func (e DurationError) Error() string { return string(e) }

// ErrEmptyDuration means that the text has no number in it.
const ErrEmptyDuration DurationError = "Please give a duration, " + durationExamples + "."

// AmbiguousDurationError is for a text like 1:30, which may start with hours or with minutes.
type AmbiguousDurationError struct{ AsHours, AsMinutes time.Duration }

func (e AmbiguousDurationError) Error() string {
	return fmt.Sprintf("Do you mean %s, or %s? Please write it with its units.",
		SpellDuration(e.AsHours), SpellDuration(e.AsMinutes))
}

func durationErrorf(format string, args ...any) error {
	return DurationError(fmt.Sprintf(format, args...))
}

var (
	// A point or a comma after a unit is not a decimal mark, as in 1h,30m or 1 hr.30 min.
	punctuatedUnit = regexp.MustCompile(`(\pL)[.,]+`)
	clockTime      = regexp.MustCompile(`^(\d{1,4}):([0-5]?\d)(?::([0-5]\d))?$`)
	clockWithUnit  = regexp.MustCompile(`^(\d+):([0-5]\d) ?([hm]\pL*)$`)
	numberOrWord   = regexp.MustCompile(`[\d.,⁄]+|[^\d.,⁄\s]+`)
)

// ParseDuration reads numbers with their units, such as "90s", "1.5h", "1h30", "30 min" or "2 weeks", and
// whatever time.ParseDuration takes. That includes zero and less, so the caller checks the range.
// It fails with a DurationError or an AmbiguousDurationError.
func ParseDuration(text string) (time.Duration, error) {
	span, err := ParseSpan(text)
	return time.Duration(span.Days)*Day + span.Rest, err
}

// Span is a duration whose whole days are kept apart, since a day on the calendar can have 23 or 25 hours.
type Span struct {
	// Days counts only what was typed as days or weeks, so 48h has none.
	Days int
	Rest time.Duration
}

// ParseSpan reads what ParseDuration does, and fails in the same ways.
func ParseSpan(text string) (Span, error) {
	// NFKC makes wide digits plain. It makes 1½ into 11⁄2, which stays one token and is refused.
	text = strings.ToLower(norm.NFKC.String(text))
	text = strings.TrimSpace(punctuatedUnit.ReplaceAllString(text, "$1 "))
	if d, err := time.ParseDuration(text); err == nil {
		return Span{Rest: d}, nil
	}
	if match := clockTime.FindStringSubmatch(text); match != nil {
		d, err := parseClockTime(match[1], match[2], match[3])
		return Span{Rest: d}, err
	}
	// 1:30h is 1h30.
	return sumTokens(tokenize(clockWithUnit.ReplaceAllString(text, "$1 $3 $2")))
}

// parseClockTime takes the digits of 1:30:00, or of 1:30 with an empty third part.
func parseClockTime(first, second, third string) (time.Duration, error) {
	if third != "" {
		return time.ParseDuration(first + "h" + second + "m" + third + "s")
	}
	asHours, err := time.ParseDuration(first + "h" + second + "m")
	if err != nil {
		return 0, err
	}
	if asHours == 0 { // 0:00 is the same either way
		return 0, nil
	}
	return 0, AmbiguousDurationError{AsHours: asHours, AsMinutes: asHours / 60}
}

// tokenize splits "1h and 30 min" into 1, h, 30 and min.
func tokenize(text string) []string {
	var tokens []string
	for _, token := range numberOrWord.FindAllString(text, -1) {
		token = strings.TrimRight(token, ".,")
		if token != "" && token != "and" {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// sumTokens reads the tokens in pairs, each a number and its unit, and adds the pairs up.
func sumTokens(tokens []string) (Span, error) {
	if len(tokens) == 0 || len(tokens) == 1 && isArticle(tokens[0]) {
		return Span{}, ErrEmptyDuration
	}
	var total float64 // in nanoseconds, since a time.Duration could overflow
	var days float64
	var unit time.Duration
	for pair := range slices.Chunk(tokens, 2) {
		n, err := parseNumber(pair[0])
		if err != nil {
			return Span{}, err
		}
		switch {
		case len(pair) == 1 && (unit == time.Hour || unit == time.Minute) && isWholeUnder60(pair[0]):
			unit /= 60 // the 30 means minutes in 1h30, and seconds in 1m30
		case len(pair) == 1 || strings.ContainsAny(pair[1], "0123456789"):
			return Span{}, durationErrorf(
				"%[1]s what? Please add the unit, as in %[1]s minutes, %[1]s hours or %[1]s days.", pair[0])
		default:
			if unit, err = parseUnit(pair[1]); err != nil {
				return Span{}, err
			}
		}
		total += n * float64(unit)
		days += n * float64(unit/Day)
	}
	if total >= math.MaxInt64 {
		return Span{}, DurationError("That duration is too long. Please give a shorter one.")
	}
	return Span{Days: int(days), Rest: time.Duration(math.Round(total)) - time.Duration(days)*Day}, nil
}

func isArticle(token string) bool { return token == "a" || token == "an" }

func isWholeUnder60(token string) bool {
	n, err := strconv.Atoi(token)
	if err != nil {
		return false
	}
	return n < 60
}

// parseNumber takes a point or a comma for decimals.
// It refuses 1,000 and 1.000, which could mean either of two numbers.
func parseNumber(token string) (float64, error) {
	if isArticle(token) {
		return 1, nil
	}
	digits := strings.Replace(token, ",", ".", 1)
	_, decimals, _ := strings.Cut(digits, ".")
	const notNumber = "I can't read %s as a number. Please give only a duration, %s."
	if len(decimals) == 3 || strings.Trim(digits, "0123456789.") != "" {
		return 0, durationErrorf(notNumber, Quote(token), durationExamples)
	}
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return 0, durationErrorf(notNumber, Quote(token), durationExamples)
	}
	return n, nil
}

type timeUnit struct {
	length        time.Duration
	name          string
	abbreviations string // with spaces between them
}

// timeUnits lists the units, longest first.
func timeUnits() []timeUnit {
	return []timeUnit{
		{7 * Day, "week", "w wk wks"},
		{Day, "day", "d"},
		{time.Hour, "hour", "h hr hrs"},
		{time.Minute, "minute", "m min mins"},
		{time.Second, "second", "s sec secs"},
		{time.Millisecond, "millisecond", "ms msec"},
	}
}

func parseUnit(token string) (time.Duration, error) {
	for _, u := range timeUnits() {
		if token == u.name || token == u.name+"s" || slices.Contains(strings.Fields(u.abbreviations), token) {
			return u.length, nil
		}
	}
	return 0, durationErrorf("I don't know the unit %s. Please use seconds, minutes, hours, days or weeks, %s.",
		Quote(token), durationExamples)
}

// SpellDuration writes out a duration of a millisecond or more, as in "1 hour 30 minutes".
// ParseDuration can read the result back, if it is under 1,000 days.
func SpellDuration(d time.Duration) string {
	var parts []string
	for _, u := range timeUnits() {
		if u.length > Day && d%u.length != 0 {
			continue // 30 days is clearer than 4 weeks 2 days
		}
		if n := int(d / u.length); n > 0 {
			parts = append(parts, Count(n, u.name, u.name+"s"))
		}
		d %= u.length
	}
	return strings.Join(parts, " ")
}
