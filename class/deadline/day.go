package deadline

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"recess/internal/words"
)

// A day is held as its midnight in UTC, where every day has 24 hours.

// recentMonths is how long ago a date with no year can be, and still be taken for a slip and not for next year's.
const recentMonths = 3

var (
	isoDate     = regexp.MustCompile(`^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$`)
	dayFirst    = regexp.MustCompile(`^(\d{1,2})(?:st|nd|rd|th|\.)?[ -]?([a-z]+)\.?(?:[ -](\d{4}))?$`)
	monthFirst  = regexp.MustCompile(`^([a-z]+)\.? ?(\d{1,2})(?:st|nd|rd|th)?(?: (\d{4}))?$`)
	numericDate = regexp.MustCompile(`(?:^|\s)(\d{1,2})(?:[/-](\d{1,2})(?:[/-]\d+)?|\.(\d{1,2})\.\d*)(?:[\s,]|$)`)
)

func date(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func dateOf(t time.Time) time.Time { return date(t.Date()) }

// dropFillers takes out the words that mean nothing, as in "by Friday the 15th of January, at".
func dropFillers(text string) string {
	isFiller := func(word string) bool {
		return slices.Contains([]string{"at", "@", "by", "due", "in", "of", "on", "the", "this", "until"}, word)
	}
	text = strings.ReplaceAll(text+" ", ", ", " ")
	return strings.Join(slices.DeleteFunc(strings.Fields(text), isFiller), " ")
}

// refuseNumericDate refuses a date such as 01/02, whose day and month are the other way round in other countries.
func (r reader) refuseNumericDate(text string) error {
	m := numericDate.FindStringSubmatch(text)
	if m == nil {
		return nil
	}
	const advice = "Write the month's name, as in 15 Jan, or put the year first, as in 2027-01-15."
	typed, first, second := words.Quote(strings.Trim(m[0], " ,")), number(m[1]), number(m[2]+m[3])
	isMonth := func(n int) bool { return n >= 1 && n <= 12 }
	if isMonth(first) && isMonth(second) && first != second {
		return errorf("%s is ambiguous: it could be %d %s or %d %s. %s",
			typed, first, time.Month(second), second, time.Month(first), advice)
	}
	return errorf("I don't read dates like %s, because the day and the month change places between countries. %s",
		typed, advice)
}

// readDay reads a word such as "tomorrow", a weekday, a date, or a weekday and its date.
func (r reader) readDay(text string, clock clockTime) (time.Time, error) {
	today := dateOf(r.now)
	switch text {
	case "", "today":
		return today, nil
	case "tonight":
		if clock.sinceMidnight < startOfEvening { // "tonight 1:00" more likely means after midnight
			return time.Time{}, errorf("%s is not in the evening. Write tonight alone for 23:59, "+
				"or give a day, as in tomorrow 1am.", words.Quote(r.typed))
		}
		return today, nil
	case "tomorrow":
		return today.AddDate(0, 0, 1), nil
	case "yesterday":
		return today.AddDate(0, 0, -1), nil
	}
	first, rest, _ := strings.Cut(text, " ")
	if weekday, isWeekday := weekdayNamed(rest); isWeekday && first == "next" {
		coming := r.comingWeekday(weekday, clockTime{})
		return time.Time{}, errorf("%s could be %s or %s. Write the date that you mean.", words.Quote(text),
			coming.Format("2 January"), coming.AddDate(0, 0, 7).Format("2 January"))
	}
	weekday, hasWeekday := weekdayNamed(first)
	if !hasWeekday {
		return r.readDate(text)
	}
	if rest == "" {
		return r.comingWeekday(weekday, clock), nil
	}
	day, err := r.readDate(rest)
	if err != nil {
		return time.Time{}, err
	}
	if day.Weekday() != weekday {
		return time.Time{}, errorf("%s is a %s, and not a %s. Which do you mean?",
			day.Format("2 January 2006"), day.Weekday(), weekday)
	}
	return day, nil
}

// comingWeekday returns the first day with some weekday on which a clock time is still to come.
func (r reader) comingWeekday(weekday time.Weekday, clock clockTime) time.Time {
	const week = 7
	days := int(weekday-r.now.Weekday()+week) % week
	if days == 0 && clock.sinceMidnight <= clockOf(r.now).sinceMidnight {
		days = week
	}
	return dateOf(r.now).AddDate(0, 0, days)
}

func (r reader) readDate(text string) (time.Time, error) {
	if m := isoDate.FindStringSubmatch(text); m != nil {
		return r.realDate(number(m[1]), time.Month(number(m[2])), number(m[3]))
	}
	var monthName, day, year string
	if m := dayFirst.FindStringSubmatch(text); m != nil {
		day, monthName, year = m[1], m[2], m[3]
	} else if m := monthFirst.FindStringSubmatch(text); m != nil {
		monthName, day, year = m[1], m[2], m[3]
	}
	month, isMonth := monthNamed(monthName)
	if !isMonth {
		return time.Time{}, r.unreadable()
	}
	if year != "" {
		return r.realDate(number(year), month, number(day))
	}
	earliest := dateOf(r.now).AddDate(0, -recentMonths, 0)
	likelyYear := earliest.Year()
	if date(likelyYear, month, number(day)).Before(earliest) {
		likelyYear++
	}
	return r.realDate(likelyYear, month, number(day))
}

// realDate refuses a date such as 31 April, which package time would turn into 1 May.
func (r reader) realDate(year int, month time.Month, day int) (time.Time, error) {
	found := date(year, month, day)
	if found.Month() != month || found.Day() != day {
		return time.Time{}, errorf("%s is no date: the calendar for %d has no such day.", words.Quote(r.typed), year)
	}
	return found, nil
}

func weekdayNamed(word string) (time.Weekday, bool) {
	for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
		if isShortFor(weekday.String(), word) {
			return weekday, true
		}
	}
	return 0, false
}

func monthNamed(word string) (time.Month, bool) {
	for month := time.January; month <= time.December; month++ {
		if isShortFor(month.String(), word) {
			return month, true
		}
	}
	return 0, false
}

// isShortFor reports whether a word is a name, or at least its first three letters.
func isShortFor(name, word string) bool {
	word = strings.TrimSuffix(word, ".")
	return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word)
}
