package words_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"recess/internal/proptest"
	"recess/internal/words"
)

const day = words.Day

func TestDurationsAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[time.Duration][]string{
		0:                      {"0", "0m", "0 days", "0:00"},
		-5 * time.Minute:       {"-5m"},
		5 * time.Microsecond:   {"5us", "5µs", "5000ns"},
		500 * time.Millisecond: {"500ms", "500 ms", "0.500s", "500 milliseconds"},
		30 * time.Second:       {"30s", "30 secs", ".5 min"},
		90 * time.Second:       {"90s", "1m30", "1 min 30", "1:30 min", "0:01:30"},
		10 * time.Minute:       {"10m", "+10m", "10M", " 10 Minutes. ", "10\u00a0min", "１０ｍ", "010m"},
		30 * time.Minute:       {"30 min"},
		65 * time.Minute:       {"1h05", "1h5"},
		90 * time.Minute: {
			"90 min", "1h30m", "1h 30m", "1h30", "1H30", "1 hour 30", "1:30:00", "1:30h", "1:30 hours",
			"1.5h", "1,5 h", "1h,30m", "1h.30m",
			"1 hr.30 min", "1h .5h", "1 hr, 30 mins", "an hour and 30 minutes", "30m1h",
		},
		2 * time.Hour: {"2h", "2 hours", "2hrs"},
		day:           {"1d", "a day", "24h"},
		3 * day:       {"3 days", "3d", "72h", "2d23h60m"},
		14 * day:      {"2w", "2 weeks", "14d", "1 week 7 days"},
		365 * day:     {"365d"},
	} {
		for _, typed := range spellings {
			got, err := words.ParseDuration(typed)
			if err != nil {
				t.Errorf("%q: %v", typed, err)
			}
			if got != want {
				t.Errorf("%q: got %v, want %v", typed, got, want)
			}
		}
	}
}

func TestABadDurationNamesItsCause(t *testing.T) {
	for want, spellings := range map[string][]string{
		"add the unit":    {"10", "1 30m", "1.5", "1d12", "1h90", "1h 2.5", "1h30 5"},
		"give a duration": {"", " ", ",", "a"},
		"as a number": {
			"forever", "-5 days", "10m spamming", "1,000m", "1.000 h", "1.2.3h", "1½h", "inf h", "nan m", "h",
		},
		"don't know the unit": {"1 month", "1y", "1:99", "1e3s", "10 *"},
		"too long":            {"99999999999999999999999w", "2562048h"},

		"Do you mean 1 hour 30 minutes, or 1 minute 30 seconds?": {"1:30", "01:30", "１：３０"},
	} {
		for _, typed := range spellings {
			got, err := words.ParseDuration(typed)
			if !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("%q: got %v, %v; want %q", typed, got, err, want)
			}
		}
	}
}

func TestWhatGoOrSpellWritesIsReadBack(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		exact := time.Duration(rapid.Int64().Draw(t, "nanoseconds"))
		seconds := time.Duration(rapid.Int64Range(1, 999*24*60*60).Draw(t, "seconds")) * time.Second
		written := map[string]time.Duration{exact.String(): exact, words.SpellDuration(seconds): seconds}
		for text, want := range written {
			got, err := words.ParseDuration(text)
			if err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			if got != want {
				t.Fatalf("%q: got %v, want %v", text, got, want)
			}
		}
	})
}
