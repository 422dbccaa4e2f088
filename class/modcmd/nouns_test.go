package modcmd

import (
	"testing"

	"recess/class"
)

func TestSentencesReadWellWithAnyNumberOfNouns(t *testing.T) {
	for _, c := range []struct {
		games          []class.Feature
		sentence, list string
	}{
		{[]class.Feature{{Name: "guess"}}, "", "idle timers"},
		{[]class.Feature{{Keeps: "pets"}}, "Pets stay.", "pets and idle timers"},
		{[]class.Feature{{Keeps: "pets"}, {Keeps: "maps"}}, "Pets and maps stay.", "pets, maps and idle timers"},
	} {
		nouns := nounsOf(c.games)
		if got := nouns.keptSentence("%s stay."); got != c.sentence {
			t.Errorf("got %q, want %q", got, c.sentence)
		}
		if got := listWith(nouns.kept, "idle timers"); got != c.list {
			t.Errorf("got %q, want %q", got, c.list)
		}
		if got := nouns.ageingSentence("%s don't age."); got != "" {
			t.Errorf("no game has a clock, but got %q", got)
		}
	}
}
