package names

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rule is one way in which typed text can match a name. Every rule forgives what Fold does.
type Rule int

const (
	// SameName matches the whole name, with or without its spaces: "annemarie" for Anne-Marie.
	// An exact match, by Key, hides the others, so that Zoe and Zoë can each be found.
	SameName Rule = iota
	// SameSpelling also ignores punctuation and English plurals: "flower-beds" for Flowerbed.
	SameSpelling
	// Phrase is SameSpelling for any neighbouring words of the name: "oaks" for Common Oak.
	Phrase
	// PartOfPhrase matches what Phrase or Substring does, and also an unfinished phrase: "flower b" for Flowerbed.
	PartOfPhrase
	// AllWords matches if each typed word is a word of the name, in any order: "lovelace ada" for Ada Lovelace.
	AllWords
	// WordStarts matches if each typed word starts a word of the name: "win cup" for Winter Cup.
	// A number must be whole, because Cup 1 is not Cup 12.
	WordStarts
	// Substring matches text anywhere in the name. Empty text matches every name, as an autocomplete needs.
	Substring
)

// Find returns the things whose names match some typed text, in their original order.
// It tries the rules in turn, and stops at the first rule that matches anything, so list the strictest first.
// If it returns several things, a command must ask which one is meant.
//
// The caller chooses the rules, because the caller knows what a wrong guess would cost.
// An autocomplete can afford a loose rule, and a command that deletes something cannot.
func Find[Thing any](things []Thing, typed string, nameOf func(Thing) string, rules ...Rule) []Thing {
	return thingsOf(findAmong(candidatesOf(things, nameOf), formsOf(typed), rules))
}

// Suggest is Find for an autocomplete, where Enter picks the first choice. It puts an exact match first, then any
// other match of a whole name, and then the names that start with the typed text.
func Suggest[Thing any](things []Thing, typed string, nameOf func(Thing) string, rules ...Rule) []Thing {
	text := formsOf(typed)
	found := findAmong(candidatesOf(things, nameOf), text, rules)
	slices.SortStableFunc(found, func(a, b candidate[Thing]) int {
		return cmp.Compare(a.distanceFrom(text), b.distanceFrom(text))
	})
	return thingsOf(found)
}

// forms are the ways to read a name or some typed text, from the strictest to the loosest.
type forms struct{ key, folded, joined string }

func formsOf(text string) forms {
	key := Key(text)
	// A name such as "---" folds to nothing, and must not match like empty text.
	folded := cmp.Or(Fold(text), key)
	return forms{key: key, folded: folded, joined: join(strings.Fields(folded))}
}

// join runs words together. It keeps two numbers apart, because Room 1-2 is not Room 12.
func join(words []string) string {
	var joined strings.Builder
	for i, word := range words {
		first, _ := utf8.DecodeRuneInString(word)
		if i > 0 && endsInDigit(words[i-1]) && unicode.IsDigit(first) {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
	}
	return joined.String()
}

// distanceFrom ranks a name as a suggestion for some typed text. The best rank is 0.
func (name forms) distanceFrom(typed forms) int {
	switch {
	case name.key == typed.key:
		return 0
	case name.joined == typed.joined:
		return 1
	case strings.HasPrefix(name.joined, typed.joined):
		return 2
	}
	return 3
}

// candidate is a thing, with the forms of its name.
type candidate[Thing any] struct {
	thing Thing
	forms
}

func candidatesOf[Thing any](things []Thing, nameOf func(Thing) string) []candidate[Thing] {
	all := make([]candidate[Thing], len(things))
	for i, thing := range things {
		all[i] = candidate[Thing]{thing, formsOf(nameOf(thing))}
	}
	return all
}

func thingsOf[Thing any](candidates []candidate[Thing]) (things []Thing) {
	for _, c := range candidates {
		things = append(things, c.thing)
	}
	return things
}

func findAmong[Thing any](all []candidate[Thing], typed forms, rules []Rule) (found []candidate[Thing]) {
	for _, matches := range testsFor(typed, rules) {
		for _, c := range all {
			if matches(c.forms) {
				found = append(found, c)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// testsFor turns rules into the tests of a name that Find tries in turn.
// Only a whole name can match exactly: "zoe" is as likely to mean Zoë Adams as Zoe Smith.
func testsFor(typed forms, rules []Rule) (tests []func(name forms) bool) {
	q := newQuery(typed)
	for _, rule := range rules {
		if rule == SameName {
			tests = append(tests, func(name forms) bool { return name.key == typed.key })
		}
		tests = append(tests, func(name forms) bool { return q.matches(name, rule) })
	}
	return tests
}
