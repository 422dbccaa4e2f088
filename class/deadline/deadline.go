// Package deadline reads a deadline as a TA types it, in the class's time zone.
//
// A deadline is either a length of time, such as "3d" or "1 week 2h", or a day and a clock time, such as
// "friday 17:00", "tomorrow 9am", "2027-01-15 17:00" or "15 Jan". A day alone means 23:59, and a time alone is today's.
//
// Days and weeks are counted on the calendar, so they keep the time of day across a change of the clocks.
// Hours are counted exactly. Text that could mean two moments, or none, is refused and never guessed at.
package deadline

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"recess/class/timezone"
	"recess/internal/names"
	"recess/internal/words"
)

const (
	// MaxLength is the most characters that a deadline can have.
	MaxLength = 60
	// MaxYears is how far ahead a deadline can be.
	MaxYears = 2

	examples = "Write it like 3d, friday 17:00, tomorrow 9am, 15 Jan or 2027-01-15 17:00."
)

// ErrNoZone refuses a day or a clock time in a class that has set no time zone.
var ErrNoZone = errors.New("the class has no time zone")

// Error says, in plain sentences with no markup, why some text is no deadline, and what to type.
// Only its curly quotes can hold typed text.
type Error string

func (e Error) Error() string { return string(e) }

func errorf(format string, args ...any) error { return Error(fmt.Sprintf(format, args...)) }

// Parse reads a new deadline. A length of time counts from now. It fails with an Error or ErrNoZone.
func Parse(typed string, now time.Time, zone timezone.Zone) (time.Time, error) {
	return ParseExtension(typed, now, now, zone)
}

// ParseExtension is like Parse, but a length of time counts from the present deadline. The result of that may be in
// the past, which accepts work that is late by no more than the length.
func ParseExtension(typed string, present, now time.Time, zone timezone.Zone) (time.Time, error) {
	if utf8.RuneCountInString(typed) > MaxLength {
		return time.Time{}, errorf("A deadline can have at most %d characters. %s", MaxLength, examples)
	}
	r := reader{
		typed:   typed,
		hasZone: zone.IsSet(),
		now:     now.In(zone.Location()),
		from:    present.In(zone.Location()).Truncate(time.Second),
	}
	due, err := r.read(strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(typed))), " "))
	if err != nil {
		return time.Time{}, err
	}
	if due.After(now.AddDate(MaxYears, 0, 0)) {
		return time.Time{}, errorf("%s is over %d years away, which is the limit.", spell(due), MaxYears)
	}
	return due, nil
}

// Reading says how a deadline is understood, in a text that Parse and ParseExtension read in the same way.
// It reports false if the deadline would be refused.
func Reading(typed string, now time.Time, zone timezone.Zone) (string, bool) {
	due, err := Parse(typed, now, zone)
	if err != nil {
		return "", false
	}
	// Only a length of time moves when what it is added to does. It must stay one, for an extension.
	if shifted, _ := ParseExtension(typed, now.AddDate(0, 0, -1), now, zone); !shifted.Equal(due) {
		return spellLength(typed), true
	}
	return spell(due), true
}

// spellLength writes "3m" as "3 minutes". It leaves 72h as it is, since that is not always 3 days.
func spellLength(typed string) string {
	span, err := words.ParseSpan(typed)
	if err != nil {
		return names.OneLine(typed)
	}
	if span.Rest >= words.Day {
		return names.OneLine(typed)
	}
	return words.SpellDuration(time.Duration(span.Days)*words.Day + span.Rest.Truncate(time.Second))
}

// spell writes a moment in its own zone, in a way that Parse reads: "Friday 15 January 2027 17:00".
func spell(due time.Time) string {
	layout := "Monday 2 January 2006 15:04"
	if due.Second() != 0 {
		layout += ":05"
	}
	if isJustBeforeNoon(due.Hour(), due.Minute()) {
		layout += "pm" // this stands for am or pm
	}
	return due.Format(layout)
}

// reader holds what one typed deadline is read against. Its times are in the class's zone.
type reader struct {
	typed   string
	hasZone bool
	// from is what a length of time is added to.
	now, from time.Time
}

func (r reader) unreadable() error {
	return errorf("I can't read %s as a deadline. %s A time needs a colon, or am or pm, and takes no zone: "+
		"it is always in the class's.", words.Quote(r.typed), examples)
}

func (r reader) read(text string) (time.Time, error) {
	if err := r.refuseNumericDate(text); err != nil {
		return time.Time{}, err
	}
	clock, dayText, err := r.cutClock(text)
	if err != nil {
		return time.Time{}, err
	}
	dayText = dropFillers(dayText)
	span, err := words.ParseSpan(strings.TrimPrefix(dayText, "+"))
	if err == nil {
		return r.addSpan(span, clock)
	}
	if dayText == "" && !clock.isTyped {
		return time.Time{}, r.unreadable()
	}
	day, err := r.readDay(dayText, clock)
	if err != nil {
		return time.Time{}, err
	}
	return r.futureMoment(day, clock)
}

// addSpan reads "3d" or "90m", and also "3 days 5pm".
func (r reader) addSpan(span words.Span, clock clockTime) (time.Time, error) {
	day := dateOf(r.from).AddDate(0, 0, span.Days)
	switch {
	case clock.isTyped && span.Rest == 0:
		return r.futureMoment(day, clock)
	case clock.isTyped:
		return time.Time{}, r.unreadable()
	case span.Days == 0 && span.Rest < time.Second:
		return time.Time{}, errorf("%s is not in the future. A length of time must be more than 0.",
			words.Quote(r.typed))
	case span.Days == 0:
		return r.from.Add(span.Rest).Truncate(time.Second), nil
	}
	sameTime, err := r.moment(day, clockOf(r.from))
	return sameTime.Add(span.Rest).Truncate(time.Second), err
}

// futureMoment returns the one moment that has a date and a clock time, if it is still to come.
func (r reader) futureMoment(day time.Time, clock clockTime) (time.Time, error) {
	if !r.hasZone {
		return time.Time{}, ErrNoZone
	}
	due, err := r.moment(day, clock)
	if err != nil {
		return time.Time{}, err
	}
	if clock.mayBeEvening {
		return time.Time{}, errorf("Is %[1]s in the morning, or later? Write %[1]sam or %[1]spm.", due.Format("3:04"))
	}
	if !due.After(r.now) {
		return time.Time{}, errorf("%s is in the past: in %s it is now %s.",
			spell(due), r.now.Location(), spell(r.now.Truncate(time.Minute)))
	}
	return due, nil
}

// moment finds when the class's clocks show a date and a time. A change of the clocks can skip that time or repeat
// it, and time.Date would then pick a moment without saying so.
func (r reader) moment(day time.Time, clock clockTime) (time.Time, error) {
	wall := day.Add(clock.sinceMidnight)
	zone := r.now.Location()
	var found []time.Time
	// Clocks never change twice in two days, so the offsets of the days before and after are the only ones possible.
	for _, nearby := range []time.Time{wall.Add(-words.Day), wall.Add(words.Day)} {
		_, offset := nearby.In(zone).Zone()
		candidate := wall.Add(-time.Duration(offset) * time.Second).In(zone)
		if _, actual := candidate.Zone(); actual == offset {
			found = append(found, candidate)
		}
	}
	switch {
	case len(found) == 0:
		return time.Time{}, errorf("%s does not exist in %s: the clocks go forward then, and skip it. "+
			"Give another time of day.", spell(wall), zone)
	case !found[0].Equal(found[len(found)-1]):
		return time.Time{}, errorf("%s happens twice in %s: the clocks go back then, and repeat it. "+
			"Give another time of day.", spell(wall), zone)
	}
	return found[0], nil
}
