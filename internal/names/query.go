package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// query is typed text, ready to be compared with many names.
type query struct {
	forms
	spellings []string
	// length counts the bytes of the typed words, without spaces or punctuation.
	length int
}

func newQuery(typed forms) query {
	words := splitAtPunctuation(typed.folded)
	return query{forms: typed, spellings: spellingsOf(words), length: len(strings.Join(words, ""))}
}

func (q query) matches(name forms, rule Rule) bool {
	switch rule {
	case SameName:
		return name.joined == q.joined
	case SameSpelling:
		return q.matches(name, SameName) || q.spells(splitAtPunctuation(name.folded))
	case Phrase:
		return q.matches(name, SameSpelling) || q.isPhraseIn(splitAtPunctuation(name.folded))
	case PartOfPhrase:
		return q.matches(name, Substring) || q.matches(name, Phrase) || q.isPartOf(splitAtPunctuation(name.folded))
	case AllWords:
		return q.hasEveryWordIn(name, strings.EqualFold)
	case WordStarts:
		return q.hasEveryWordIn(name, startsWith)
	case Substring:
		return strings.Contains(name.key, q.key) || strings.Contains(name.folded, q.folded) ||
			strings.HasPrefix(name.joined, q.joined)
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

// hasEveryWordIn reports whether each typed word matches some word of a name.
// Two neighbouring words also count as one, so that "annemarie" finds Anne-Marie Roy.
func (q query) hasEveryWordIn(name forms, matches func(word, typedWord string) bool) bool {
	words, typedWords := splitAtCommas(name.folded), splitAtCommas(q.folded)
	for i := range len(words) - 1 {
		words = append(words, join(words[i:i+2]))
	}
	for _, typedWord := range typedWords {
		if !slices.ContainsFunc(words, func(word string) bool { return matches(word, typedWord) }) {
			return false
		}
	}
	return len(typedWords) > 0
}

// startsWith reports whether a word has a given start. A start that ends in a digit must be the whole word.
func startsWith(word, start string) bool {
	if endsInDigit(start) {
		return word == start
	}
	return strings.HasPrefix(word, start)
}

func endsInDigit(word string) bool {
	last, _ := utf8.DecodeLastRuneInString(word)
	return unicode.IsDigit(last)
}

// splitAtCommas splits a name at spaces and commas, so that C# stays one word.
func splitAtCommas(name string) []string {
	return strings.Fields(strings.ReplaceAll(name, ",", " "))
}

// splitAtPunctuation splits a name at spaces and all punctuation.
func splitAtPunctuation(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || unicode.IsPunct(r) })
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
