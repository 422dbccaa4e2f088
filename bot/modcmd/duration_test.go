package modcmd

import (
	"strings"
	"testing"
	"time"

	"recess/bot"
)

func TestDurationsAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[time.Duration][]string{
		30 * time.Second: {"30s", "30 secs", ".5 min"},
		10 * time.Minute: {"10m", "10M", " 10 Minutes. ", "10\u00a0min", "１０ｍ", "010m"},
		90 * time.Minute: {"90 min", "1h30m", "1h 30m", "1.5h", "1,5 h", "1h,30m", "1h.30m", "1 hr.30 min", "1h .5h", "1 hr, 30 mins", "an hour and 30 minutes", "30m1h"},
		2 * time.Hour:    {"2h", "2 hours", "2hrs"},
		3 * day:          {"3 days", "3d", "72h"},
		7 * day:          {"1w", "1 week", "a week"},
		365 * day:        {"365d"},
	} {
		for _, typed := range spellings {
			if got, err := parseDuration(typed); got != want || err != nil {
				t.Errorf("%q: got %v, %v; want %v", typed, got, err, want)
			}
		}
	}
}

func TestABadDurationNamesItsCause(t *testing.T) {
	for want, spellings := range map[string][]string{
		"add the unit":      {"10", "1h30", "1 30m", "1.5"},
		"give a duration":   {"", " ", ",", "a"},
		"as a number":       {"forever", "-5m", "10m spamming", "1,000m", "1.000 h", "1.2.3h", "1½h", "inf h", "nan m", "h"},
		"don't know the un": {"1 month", "1y", "5ms", "1:30", "1e3s", "10 *"},
		"from 1 second":     {"0m", "0.1s", "366 days", "99999999999999999999999w"},
		"at most 60":        {strings.Repeat("1m", 31)},
	} {
		for _, typed := range spellings {
			if got, err := parseDuration(typed); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v; want %q", typed, got, err, want)
			}
		}
	}
}

func FuzzADurationIsRefusedOrReadsBackAsSpelt(f *testing.F) {
	for _, seed := range []string{"1h30m", "51w6d23h59m59s", "1,5 h", "a", "\xff1", strings.Repeat("ﷺ", 60)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		d, err := parseDuration(typed)
		if err != nil {
			if err := bot.Note(err.Error()).Check(); err != nil {
				t.Fatal(err)
			}
			return
		}
		if again, err := parseDuration(spell(d)); again != d || err != nil || d < time.Second || d > longestBan {
			t.Fatalf("%q is %v, and %q is %v (%v)", typed, d, spell(d), again, err)
		}
	})
}
