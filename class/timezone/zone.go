// Package timezone keeps each server's time zone, and finds a zone by the name of a city.
//
// A zone is one of a server's settings. It outlasts /mod reset-term, and goes when the bot is removed.
//
// Go cannot list the zones that it knows, so places.txt names them, with their larger university cities.
// Abbreviations and offsets are left out on purpose. CST is in use in Chicago, Havana and Beijing, and UTC+2 does not
// say when the clocks change.
package timezone

import (
	"fmt"
	"time"
	_ "time/tzdata" // Windows and a scratch image have no zone files
)

// MidnightStep divides the offset of every zone, so a day can end only at a multiple of it.
const MidnightStep = 15 * time.Minute

// Zone is a time zone. The zero value is the zone of a server that has set none, and keeps the time of UTC.
type Zone struct {
	location *time.Location
}

// load returns the zone that has a name in the tz database.
func load(name string) (Zone, error) {
	location, err := time.LoadLocation(name)
	if err != nil {
		return Zone{}, fmt.Errorf("load a time zone: %w", err)
	}
	return Zone{location: location}, nil
}

// IsSet tells a zone that was chosen, even if that is UTC, from the zero Zone.
func (z Zone) IsSet() bool { return z.location != nil }

// Location returns the zone for use with package time.
func (z Zone) Location() *time.Location {
	if !z.IsSet() {
		return time.UTC
	}
	return z.location
}

// Name is the zone's name in the tz database, such as America/New_York.
func (z Zone) Name() string { return z.Location().String() }

// Date returns the date in the zone at a moment, as in 2026-12-25. Later dates sort after earlier ones.
func (z Zone) Date(t time.Time) string { return t.In(z.Location()).Format(time.DateOnly) }

// Clock returns the weekday and the time in the zone at a moment, as in "Friday 14:05".
func (z Zone) Clock(t time.Time) string { return t.In(z.Location()).Format("Monday 15:04") }

// NextMidnight returns the first moment after t at which the zone has a later date.
// It searches, because time.Date may be an hour out where a change of the clocks skips or repeats 00:00.
func (z Zone) NextMidnight(t time.Time) time.Time {
	today := z.Date(t)
	midnight := t.Truncate(MidnightStep)
	for z.Date(midnight) <= today {
		midnight = midnight.Add(MidnightStep)
	}
	return midnight
}
