package gardencmd

import (
	"slices"
	"strings"
	"unicode"

	"recess/games/garden"
	"recess/internal/names"
)

// closeness says how well some typed text fits a name. Each level is better than the one before.
type closeness int

const (
	unrelated  closeness = iota
	partOfName           // "flower" for Flowerbed
	wholeWords           // "oak" for Common Oak
	respelled            // "flower-beds" for Flowerbed
	sameName             // but for letter case and extra spaces
)

// closest returns the things that some text fits best, if it fits them at least so well.
func closest[T any](things []T, least closeness, fit func(T) closeness) (found []T) {
	for _, thing := range things {
		switch c := fit(thing); {
		case c > least:
			least, found = c, []T{thing}
		case c == least:
			found = append(found, thing)
		}
	}
	return found
}

// query is typed text, ready to be compared with many names.
type query struct {
	key       string
	spellings []string
	length    int // of its words together
}

func newQuery(typed string) query {
	key := names.Key(typed)
	words := wordsOf(key)
	return query{key: key, spellings: spellings(words), length: len(strings.Join(words, ""))}
}

// fitsItem lets a tree also answer to "tree", as in "apple tree".
func (q query) fitsItem(it garden.Item) closeness {
	if it.Tree {
		return max(q.fits(it.Name), min(q.fits(it.Name+" tree"), wholeWords))
	}
	return q.fits(it.Name)
}

func (q query) fits(name string) closeness {
	key := names.Key(name)
	if key == q.key {
		return sameName
	}
	words := wordsOf(key)
	if q.spells(words) {
		return respelled
	}
	for start := range words {
		if q.spellsFirstOf(words[start:]) {
			return wholeWords
		}
	}
	// A part may run on into the next word only from the start of one, or "net" would find a pine tree.
	rest := strings.Join(words, "")
	for _, word := range words {
		if slices.ContainsFunc(q.spellings, func(s string) bool { return strings.Contains(word, s) || strings.HasPrefix(rest, s) }) {
			return partOfName
		}
		rest = rest[len(word):]
	}
	if strings.Contains(key, q.key) {
		return partOfName
	}
	return unrelated
}

func (q query) spells(words []string) bool {
	return slices.ContainsFunc(spellings(words), func(s string) bool { return slices.Contains(q.spellings, s) })
}

// spellsFirstOf reports whether the text is the first few of some words. It tries only those of about its own length.
func (q query) spellsFirstOf(words []string) bool {
	const longestEnding = len("es")
	missing := q.length
	for i := 0; i < len(words) && missing > -longestEnding; i++ {
		if missing -= len(words[i]); missing <= longestEnding && q.spells(words[:i+1]) {
			return true
		}
	}
	return false
}

// wordsOf splits at spaces, hyphens and other punctuation.
func wordsOf(key string) []string {
	return strings.FieldsFunc(key, func(r rune) bool { return r == ' ' || unicode.IsPunct(r) })
}

// spellings runs some words together, and adds what they could be the English plural of.
func spellings(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	joined := strings.Join(words, "")
	all := []string{joined}
	for _, ending := range []struct{ plural, singular string }{
		{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"ies", "y"}, {"ves", "f"},
	} {
		if stem, isPlural := strings.CutSuffix(joined, ending.plural); isPlural && len(stem+ending.singular) >= shortestSingular {
			all = append(all, stem+ending.singular)
		}
	}
	// The plural may also come first, as in "herbs bed".
	if stem, isPlural := strings.CutSuffix(words[0], "s"); isPlural && len(words) > 1 {
		all = append(all, stem+strings.Join(words[1:], ""))
	}
	return all
}

// shortestSingular keeps "as" from being the plural of "a".
const shortestSingular = 3
