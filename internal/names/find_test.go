package names_test

import (
	"fmt"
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
		{names.SameName, "Herb bed", []string{" HERB  bed", "herbbed"}, []string{"herb beds", "herb", ""}},
		{names.SameName, "José Núñez", []string{"jose nunez", "JOSÈ-NUNEZ"}, []string{"jose"}},
		{names.SameName, "Anne-Marie", []string{"Anne Marie", "annemarie", "anne–marie"}, []string{"anne"}},
		{names.SameName, "O’Dell", []string{"O'Dell", "O´Dell", "odell", "o dell"}, []string{"dell"}},
		{names.SameName, "Room 1-2", []string{"room1 2"}, []string{"room 12"}},
		{names.SameName, "---", []string{"---"}, []string{"-", "'", ""}},
		{names.SameName, "がく", []string{"がく"}, []string{"かく"}},
		{names.SameSpelling, "Herb bed", []string{"herb-beds", "herbs bed", "herbbed"}, []string{"herb", ""}},
		{names.SameSpelling, "Holly", []string{"hollies"}, []string{"holl"}},
		{names.SameSpelling, "A", []string{"a"}, []string{"as"}},
		{names.SameSpelling, "---", []string{"---"}, []string{"-", ""}},
		{names.Phrase, "Big ball-pit", []string{"big", "ballpits", "big ball pit"}, []string{"big pit", "bal", ""}},
		{names.PartOfPhrase, "Pine tree", []string{"", "ine", "pinet", "trees", "e t"}, []string{"net", "oak"}},
		{names.AllWords, "Lovelace, Ada", []string{"ada lovelace", "ADA"}, []string{"love", "ada byron", ",", ""}},
		{names.AllWords, "Mary-Jane Lee", []string{"mary-jane", "jane", "lee maryjane"}, []string{"lees", "-"}},
		{names.AllWords, "Zoë O’Dell", []string{"zoe", "o'dell zoe"}, []string{"zo"}},
		{names.WordStarts, "Winter Cup 12", []string{"cup win", "cup 12"}, []string{"cup 1", "inter", ""}},
		{names.Substring, "Winter Cup", []string{"", "TER c", "winterc"}, []string{"terc", "-"}},
		{names.Substring, "José Núñez", []string{"nun", "sé n"}, []string{"josh"}},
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

func TestAnExactNameWinsAndThenAWholeName(t *testing.T) {
	all := []string{"Zoe Smith", "Zoë Adams", "Zoë", "René", "Rene", "Léa", "Lèa", "Chloe Roy", "Chloé Kim"}
	for typed, want := range map[string][]string{
		"zoe":   {"Zoë"},
		"rene":  {"Rene"},
		"RENÉ":  {"René"},
		"lea":   {"Léa", "Lèa"},
		"chloe": {"Chloe Roy", "Chloé Kim"},
	} {
		got := names.Find(all, typed, itself, names.SameName, names.AllWords)
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}

func TestTheClosestSuggestionComesFirst(t *testing.T) {
	all := []string{"Big Zoe", "Zoey", "Ada", "Zoe", "Zoë"}
	for typed, want := range map[string][]string{
		"zoe": {"Zoe", "Zoë", "Zoey", "Big Zoe"},
		"zoë": {"Zoë", "Zoe", "Zoey", "Big Zoe"},
		"":    all,
	} {
		got := names.Suggest(all, typed, itself, names.Substring)
		if !slices.Equal(got, want) {
			t.Errorf("%q is offered %q, want %q", typed, got, want)
		}
	}
}

func BenchmarkFindAmong5000(b *testing.B) {
	var all []string
	for n := range 2500 {
		all = append(all, fmt.Sprint("Ada Lovelace ", n), fmt.Sprint("José Núñez ", n))
	}
	for b.Loop() {
		if found := names.Find(all, "nunez 7", itself, names.SameName, names.AllWords); len(found) != 1 {
			b.Fatalf("got %q", found)
		}
	}
}
