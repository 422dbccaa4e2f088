package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rule is one way in which typed text can match a name. Every rule compares both by their Key.
type Rule int

const (
	// SameName matches the whole name.
	SameName Rule = iota
	// SameSpelling also ignores spaces, punctuation and English plurals: "flower-beds" for Flowerbed.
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
//
// The caller chooses the rules, because the caller knows what a wrong guess would cost.
// An autocomplete can afford a loose rule, and a command that deletes something cannot.
func Find[Thing any](things []Thing, typed string, nameOf func(Thing) string, rules ...Rule) []Thing {
	q := newQuery(typed)
	keys := make([]string, len(things))
	for i, thing := range things {
		keys[i] = Key(nameOf(thing))
	}
	for _, rule := range rules {
		var found []Thing
		for i, key := range keys {
			if q.matches(key, rule) {
				found = append(found, things[i])
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// query is typed text, ready to be compared with many names.
type query struct {
	key       string
	spellings []string
	// length counts the bytes of the typed words, without spaces or punctuation.
	length int
}

func newQuery(typed string) query {
	key := Key(typed)
	words := splitAtPunctuation(key)
	return query{key: key, spellings: spellingsOf(words), length: len(strings.Join(words, ""))}
}

func (q query) matches(key string, rule Rule) bool {
	switch rule {
	case SameName:
		return key == q.key
	case SameSpelling:
		return key == q.key || q.spells(splitAtPunctuation(key))
	case Phrase:
		return q.matches(key, SameSpelling) || q.isPhraseIn(splitAtPunctuation(key))
	case PartOfPhrase:
		return q.matches(key, Substring) || q.matches(key, Phrase) || q.isPartOf(splitAtPunctuation(key))
	case AllWords:
		return q.hasEveryWordIn(key, strings.EqualFold)
	case WordStarts:
		return q.hasEveryWordIn(key, startsWith)
	case Substring:
		return strings.Contains(key, q.key)
	}
	return false
}

// spells reports whether the query and some words have a spelling in common.
func (q query) spells(words []string) bool {
	return slices.ContainsFunc(spellingsOf(words), func(spelling string) bool {
		return slices.Contains(q.spellings, spelling)
	})
}

// isPhraseIn reports whether the query spells some neighbouring words.
// To stay quick, it tries only the phrases of about the query's own length.
func (q query) isPhraseIn(words []string) bool {
	const longestEnding = len("es")
	for start := range words {
		missing := q.length
		for end := start; end < len(words) && missing > -longestEnding; end++ {
			missing -= len(words[end])
			if missing <= longestEnding && q.spells(words[start:end+1]) {
				return true
			}
		}
	}
	return false
}

// isPartOf reports whether the query is inside one of some words, or runs on from the start of a word.
// It may not run on from the middle of a word, or "net" would find a pine tree.
func (q query) isPartOf(words []string) bool {
	rest := strings.Join(words, "")
	for _, word := range words {
		for _, spelling := range q.spellings {
			if strings.Contains(word, spelling) || strings.HasPrefix(rest, spelling) {
				return true
			}
		}
		rest = rest[len(word):]
	}
	return false
}

// hasEveryWordIn reports whether each typed word matches some word of a name's key.
func (q query) hasEveryWordIn(key string, matches func(word, typedWord string) bool) bool {
	words, typedWords := splitAtCommas(key), splitAtCommas(q.key)
	for _, typedWord := range typedWords {
		if !slices.ContainsFunc(words, func(word string) bool { return matches(word, typedWord) }) {
			return false
		}
	}
	return len(typedWords) > 0
}

// startsWith reports whether a word has a given start. A start that ends in a digit must be the whole word.
func startsWith(word, start string) bool {
	last, _ := utf8.DecodeLastRuneInString(start)
	if unicode.IsDigit(last) {
		return word == start
	}
	return strings.HasPrefix(word, start)
}

// splitAtCommas splits a key at spaces and commas, so that Mary-Jane stays one word.
func splitAtCommas(key string) []string {
	return strings.Fields(strings.ReplaceAll(key, ",", " "))
}

// splitAtPunctuation splits a key at spaces, hyphens and all other punctuation.
func splitAtPunctuation(key string) []string {
	return strings.FieldsFunc(key, func(r rune) bool { return r == ' ' || unicode.IsPunct(r) })
}

// spellingsOf joins some words together, and adds each singular of which they could be the English plural.
func spellingsOf(words []string) []string {
	// This limit keeps "as" from being the plural of "a".
	const shortestSingular = 3

	if len(words) == 0 {
		return nil
	}
	joined := strings.Join(words, "")
	spellings := []string{joined}
	for _, ending := range []struct{ plural, singular string }{
		{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"ies", "y"}, {"ves", "f"},
	} {
		stem, isPlural := strings.CutSuffix(joined, ending.plural)
		if isPlural && len(stem+ending.singular) >= shortestSingular {
			spellings = append(spellings, stem+ending.singular)
		}
	}
	// The plural may also come first, as in "herbs bed".
	stem, isPlural := strings.CutSuffix(words[0], "s")
	if isPlural && len(words) > 1 {
		spellings = append(spellings, stem+strings.Join(words[1:], ""))
	}
	return spellings
}
