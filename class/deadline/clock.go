package deadline

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"recess/internal/words"
)

const (
	startOfEvening = 17 * time.Hour
	endOfDay       = 23*time.Hour + 59*time.Minute
)

var (
	twelveHourTime = regexp.MustCompile(`\b(\d{1,2})(?:[:.](\d\d)(?::(\d\d))?)? ?([ap])\.?m\b\.?`)
	// The t is that of 2027-01-15T17:00.
	plainTime = regexp.MustCompile(`(^|[ ,@]|\dt)(\d{1,2}):(\d\d)(?::(\d\d))?\b`)
	namedTime = regexp.MustCompile(`\b(?:12 ?)?(noon|midday|midnight)\b`)
)

// clockTime is a time of day, as a clock on the wall shows it.
type clockTime struct {
	sinceMidnight time.Duration
	isTyped       bool
	// mayBeEvening is set for a time such as 5:00 or 11:59, which people often write without its pm.
	mayBeEvening bool
}

func clockOf(t time.Time) clockTime {
	return clockTime{sinceMidnight: sinceMidnight(t.Clock())}
}

func sinceMidnight(hour, minute, second int) time.Duration {
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute + time.Duration(second)*time.Second
}

// cutClock takes the clock time out of some text. If there is none, the time is 23:59.
func (r reader) cutClock(text string) (clock clockTime, rest string, err error) {
	if m := twelveHourTime.FindStringSubmatch(text); m != nil {
		hour := number(m[1])
		if hour < 1 || hour > 12 {
			return clock, "", errorf("%s is no time of day: with am or pm, the hour is from 1 to 12.",
				words.Quote(m[0]))
		}
		hour %= 12
		if m[4] == "p" {
			hour += 12
		}
		clock, err = newClock(m[0], hour, number(m[2]), number(m[3]))
		return clock, strings.Replace(text, m[0], " ", 1), err
	}
	if m := plainTime.FindStringSubmatch(text); m != nil {
		hour, minute := number(m[2]), number(m[3])
		if strings.Contains(text, "tonight") && hour >= 1 && hour < 12 {
			hour += 12
		}
		clock, err = newClock(strings.TrimPrefix(m[0], m[1]), hour, minute, number(m[4]))
		clock.mayBeEvening = len(m[2]) == 1 && hour >= 1 && hour <= 7 || isJustBeforeNoon(hour, minute)
		return clock, strings.Replace(text, m[0], strings.TrimSuffix(m[1], "t")+" ", 1), err
	}
	if m := namedTime.FindStringSubmatch(text); m != nil {
		clock = clockTime{sinceMidnight: 12 * time.Hour, isTyped: true}
		if m[1] == "midnight" { // "due Friday at midnight" means the end of Friday
			clock.sinceMidnight = endOfDay
		}
		return clock, strings.Replace(text, m[0], " ", 1), nil
	}
	return clockTime{sinceMidnight: endOfDay}, text, nil
}

// isJustBeforeNoon is true of 11:55 and the like, by which people usually mean just before midnight.
func isJustBeforeNoon(hour, minute int) bool { return hour == 11 && minute >= 45 }

func newClock(typed string, hour, minute, second int) (clockTime, error) {
	if hour > 23 || minute > 59 || second > 59 {
		return clockTime{}, errorf("%s is no time of day: a day runs from 00:00 to 23:59.", words.Quote(typed))
	}
	return clockTime{sinceMidnight: sinceMidnight(hour, minute, second), isTyped: true}, nil
}

// number reads digits that a pattern has matched. A part that was left out is 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
