package names_test

import (
	"slices"
	"testing"

	"recess/internal/names"
)

func itself(name string) string { return name }

func TestEachRuleIsNoLooserThanItSays(t *testing.T) {
	for _, test := range []struct {
		rule            names.Rule
		name            string
		matches, misses []string
	}{
		{names.SameName, "Herb bed", []string{" HERB  bed"}, []string{"herbbed", "herb", ""}},
		{names.SameSpelling, "Herb bed", []string{"herb-beds", "herbs bed", "herbbed"}, []string{"herb", ""}},
		{names.SameSpelling, "Holly", []string{"hollies"}, []string{"holl"}},
		{names.SameSpelling, "A", []string{"a"}, []string{"as"}},
		{names.SameSpelling, "---", []string{"---"}, []string{"-", ""}},
		{names.Phrase, "Big ball-pit", []string{"big", "ballpits", "big ball pit"}, []string{"big pit", "bal", ""}},
		{names.PartOfPhrase, "Pine tree", []string{"", "ine", "pinet", "trees", "e t"}, []string{"net", "oak"}},
		{names.AllWords, "Lovelace, Ada", []string{"ada lovelace", "ADA"}, []string{"love", "ada byron", ",", ""}},
		{names.AllWords, "Mary-Jane Lee", []string{"mary-jane"}, []string{"mary", "lees"}},
		{names.WordStarts, "Winter Cup 12", []string{"cup win", "cup 12"}, []string{"cup 1", "inter", ""}},
		{names.Substring, "Winter Cup", []string{"", "TER c"}, []string{"wintercup"}},
	} {
		for _, typed := range slices.Concat(test.matches, test.misses) {
			found := names.Find([]string{test.name}, typed, itself, test.rule)
			got, want := len(found) == 1, slices.Contains(test.matches, typed)
			if got != want {
				t.Errorf("rule %d, %q for %q: got %v, want %v", test.rule, typed, test.name, got, want)
			}
		}
	}
}

func TestFindStopsAtTheFirstRuleThatMatches(t *testing.T) {
	all := []string{"Rose bed", "Roses", "Rose", "Herb bed"}
	for typed, want := range map[string][]string{
		"rose":     {"Rose"},
		"rosebeds": {"Rose bed"},
		"bed":      {"Rose bed", "Herb bed"},
		"her":      nil,
	} {
		got := names.Find(all, typed, itself, names.SameName, names.SameSpelling, names.Phrase)
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}
