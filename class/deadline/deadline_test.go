package deadline_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"recess/class/deadline"
	"recess/class/timezone"
	"recess/internal/proptest"
)

const layout = "2006-01-02 15:04:05 -07:00"

func zoneOf(t interface{ Fatal(...any) }, name string) timezone.Zone {
	zone, err := timezone.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

func moment(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse(layout, text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// thursday is New Year's Eve in New York, where the clocks change on 14 March and 7 November 2027.
const thursday = "2026-12-31 14:05:30 -05:00"

func TestDeadlinesAsPeopleTypeThem(t *testing.T) {
	now, zone := moment(t, thursday), zoneOf(t, "America/New_York")
	for want, typings := range map[string][]string{
		"2027-01-03 14:05:30 -05:00": {"3d", "3 days", "in 3 days", "+3d", "72h", " 3D "},
		"2027-01-07 16:05:30 -05:00": {"1w 2h", "1 week, 2 hours", "a week and 2 hours"},
		"2027-01-02 02:05:30 -05:00": {"1.5d", "1,5 days", "1d12h"},
		"2026-12-31 14:05:35 -05:00": {"5s"},
		"2027-01-01 17:00:00 -05:00": {
			"friday 17:00", "Fri 5pm", "5pm friday", "this Friday at 5 p.m.", "by Friday, 5:00PM", "fri. 5.00pm",
			"tomorrow 17:00", "1 day 5pm", "Friday 1 January 17:00", "ｆｒｉｄａｙ\u00a0１７：００", "friday @ 17:00",
		},
		"2027-01-01 09:00:00 -05:00": {"tomorrow 9am", "tomorrow 9:00", "Tomorrow at 09:00"},
		"2027-01-01 00:00:00 -05:00": {"tomorrow 12am", "1 Jan 0:00"},
		"2027-01-01 12:00:00 -05:00": {"tomorrow 12pm", "friday noon", "friday 12 noon"},
		"2027-01-15 17:00:00 -05:00": {"2027-01-15 17:00", "2027-01-15T17:00", "2027/1/15 5pm", "2027-01-15 17:00:00"},
		"2027-01-15 23:59:00 -05:00": {
			"15 Jan", "jan 15", "January 15th, 2027", "15th of January", "15-Jan-2027", "15jan", "2027-01-15",
			"Fri 15 Jan 11:59pm", "15 jan midnight", "Jan. 15",
		},
		"2026-12-31 23:59:00 -05:00": {"today", "tonight", "thursday", "31 Dec", "23:59"},
		"2026-12-31 23:30:00 -05:00": {"tonight at 11:30", "tonight 23:30"},
		"2026-12-31 17:00:00 -05:00": {"tonight 5:00", "5pm tonight"},
		"2027-01-07 09:00:00 -05:00": {"thursday 9am", "Thurs 9am"},
		"2027-09-01 23:59:00 -04:00": {"1 Sept"},
		"2027-03-14 03:00:00 -04:00": {"14 March 3am"},
		"2027-11-07 02:00:00 -05:00": {"2027-11-07 02:00"},
	} {
		for _, typed := range typings {
			due, err := deadline.Parse(typed, now, zone)
			if got := due.Format(layout); got != want {
				t.Errorf("%q is %s (%v), want %s", typed, got, err, want)
			}
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	now, zone := moment(t, thursday), zoneOf(t, "America/New_York")
	for cause, typings := range map[string][]string{
		"could be 1 February or 2 January": {"01/02", "1/2/2027 17:00", "1.2.2027", "1-2", "friday 01/02"},
		"change places":                    {"15/01", "01/15/2027"},
		"in the past":                      {"today 9am", "14:00", "yesterday", "30 Dec", "2026-01-15", "Jan 15 2026"},
		"not in the future":                {"0d", "0s", "-3h"},
		"clocks go forward":                {"2027-03-14 02:30", "14 Mar 2:30", "14 March 2am"},
		"clocks go back":                   {"2027-11-07 01:30", "7 Nov 2027 1am"},
		"5:00am or 5:00pm":                 {"friday 5:00"},
		"11:59am or 11:59pm":               {"friday 11:59", "friday 11:59:59"},
		"11:55am or 11:55pm":               {"friday 11:55"},
		"not in the evening":               {"tonight 12:00", "tonight 12am", "tonight 1:00", "tonight 3:30"},
		"1 January or 8 January":           {"next friday"},
		"is a Friday, and not a Monday":    {"monday 15 jan"},
		"no such day":                      {"31 April", "2027-02-29", "2027-13-01", "0 jan"},
		"no time of day":                   {"friday 25:00", "friday 17:60", "friday 13pm"},
		"over 2 years":                     {"2030-01-01", "200w"},
		"at most 60":                       {strings.Repeat("1d ", 21)},
		"can't read": {
			"", "soon", "3", "friday 5", "friday 5pm EST", "3h 5pm", "1 month", "9999999w",
		},
	} {
		for _, typed := range typings {
			due, err := deadline.Parse(typed, now, zone)
			if !errors.As(err, new(deadline.Error)) || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q gave %v and %v, want %q", typed, due, err, cause)
			}
		}
	}
}

func TestOnlyALengthOfTimeWorksWithNoZone(t *testing.T) {
	now := moment(t, thursday)
	for _, typed := range []string{"friday 17:00", "15 Jan", "tomorrow", "3d 5pm"} {
		if _, err := deadline.Parse(typed, now, timezone.Zone{}); !errors.Is(err, deadline.ErrNoZone) {
			t.Errorf("%q gave %v", typed, err)
		}
	}
	if due, _ := deadline.Parse("3d", now, timezone.Zone{}); due.Sub(now) != 72*time.Hour {
		t.Errorf("3d is %v", due)
	}
}

func TestWholeDaysKeepTheTimeOfDayAcrossAChangeOfTheClocks(t *testing.T) {
	for _, c := range []struct{ zone, from, typed, want string }{
		{"America/New_York", "2027-03-12 17:00:00 -05:00", "3d", "2027-03-15 17:00:00 -04:00"},
		{"America/New_York", "2027-03-12 17:00:00 -05:00", "72h", "2027-03-15 18:00:00 -04:00"},
		{"America/New_York", "2027-11-05 23:59:00 -04:00", "1 week", "2027-11-12 23:59:00 -05:00"},
		{"Australia/Lord_Howe", "2027-04-03 09:00:00 +11:00", "1d", "2027-04-04 09:00:00 +10:30"},
		{"America/New_York", "2027-03-13 02:30:00 -05:00", "1d", "does not exist"},
		{"Europe/London", "2027-10-30 01:30:00 +01:00", "1d", "happens twice"},
		{"America/Santiago", "2027-04-02 23:59:00 -03:00", "1d", "happens twice"},
	} {
		from, zone := moment(t, c.from), zoneOf(t, c.zone)
		// The second time is an extension, given long before the deadline.
		for _, now := range []time.Time{from, from.AddDate(0, 0, -20).Add(-5 * time.Hour)} {
			due, err := deadline.ParseExtension(c.typed, from, now, zone)
			if got := fmt.Sprint(due.Format(layout), err); !strings.Contains(got, c.want) {
				t.Errorf("%s after %s in %s is %s, want %s", c.typed, c.from, c.zone, got, c.want)
			}
		}
	}
}

func TestAReadingMeansWhatWasTyped(t *testing.T) {
	start := moment(t, thursday)
	proptest.Check(t, func(t *rapid.T) {
		zones := []string{"Europe/Berlin", "Asia/Kathmandu", "America/Havana"}
		zone := zoneOf(t, rapid.SampledFrom(zones).Draw(t, "zone"))
		now := start.Add(time.Duration(rapid.IntRange(0, 365*24*60).Draw(t, "minutes")) * time.Minute)
		day := rapid.SampledFrom([]string{"", "tomorrow", "sunday", "28 mar", "2d", "1w", "36h"}).Draw(t, "day")
		typed := day + " " + rapid.SampledFrom([]string{"", "2am", "11:59am", "17:00", "05:00:30"}).Draw(t, "clock")
		reading, isRead := deadline.Reading(typed, now, zone)
		if _, err := deadline.Parse(typed, now, zone); isRead != (err == nil) {
			t.Fatalf("%q has the reading %q, but gives %v", typed, reading, err)
		}
		if !isRead {
			return
		}
		for _, present := range []time.Time{now, now.Add(100 * time.Hour)} {
			want, _ := deadline.ParseExtension(typed, present, now, zone)
			got, err := deadline.ParseExtension(reading, present, now, zone)
			if !got.Equal(want) {
				t.Fatalf("%q is %v, but its reading %q is %v (%v)", typed, want, reading, got, err)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, typed := range []string{"3d", "friday 17:00", "15 Jan", "01/02", "2027-01-15T17:00", "-1h"} {
		f.Add(typed)
	}
	now, zone := time.Date(2027, time.March, 13, 7, 30, 0, 0, time.UTC), zoneOf(f, "America/New_York")
	f.Fuzz(func(t *testing.T, typed string) {
		due, err := deadline.Parse(typed, now, zone)
		if errors.As(err, new(deadline.Error)) {
			return
		}
		if !due.After(now) || due.After(now.AddDate(deadline.MaxYears, 0, 0)) {
			t.Errorf("%q gave %v and %v", typed, due, err)
		}
	})
}
