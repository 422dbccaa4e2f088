package modcmd

import (
	"slices"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/internal/words"
)

func TestABanOfABadLengthNamesTheCause(t *testing.T) {
	for want, spellings := range map[string][]string{
		"from 1 second": {"0m", "-5m", "5ms", "0.1s", "366 days"},
		"at most 60":    {strings.Repeat("1m", 31)},
		`unit “\*”`:     {"10 *"},
		"Do you mean":   {"1:30"},
	} {
		for _, typed := range spellings {
			got, err := parseBanLength(typed)
			if err == nil {
				t.Fatalf("%q: got %v, want an error", typed, got)
			}
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %q, want %q", typed, err, want)
			}
		}
	}
}

func TestBothReadingsOfAColonAreOffered(t *testing.T) {
	got, want := possibleDurations("1:30"), []string{"1 hour 30 minutes", "1 minute 30 seconds"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func FuzzADurationIsRefusedOrReadsBackAsSpelt(f *testing.F) {
	for _, seed := range []string{"1h30m", "51w6d23h59m59s", "1,5 h", "a", "\xff1", strings.Repeat("ﷺ", 60)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		d, err := parseBanLength(typed)
		if err != nil {
			if err := bot.Note(err.Error()).Check(); err != nil {
				t.Fatal(err)
			}
			return
		}
		spelt := words.SpellDuration(d)
		again, err := parseBanLength(spelt)
		if err != nil {
			t.Fatalf("%q is %v, but %q is refused: %v", typed, d, spelt, err)
		}
		if again != d || d < time.Second || d > longestBan {
			t.Fatalf("%q is %v, and %q is %v", typed, d, spelt, again)
		}
	})
}
