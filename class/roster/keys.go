package roster

import (
	"strings"
	"unicode"

	"recess/internal/names"
)

// ExactKey is the same for two values that differ only in letter case or spacing.
func ExactKey(value string) string { return removeSpaces(names.Key(value)) }

// looseKey is the same for all the ways in which a student or a spreadsheet may write one value.
// It is empty for an empty value.
func looseKey(kind Kind, value string) string {
	switch kind {
	case Name:
		return keepLettersAndDigits(names.Fold(value))
	case StudentID, GradebookID:
		return strings.TrimLeft(keepLettersAndDigits(names.Key(value)), "0")
	default:
		return ExactKey(value)
	}
}

// typedKeys returns the loose keys that typed text may stand for. A name may be typed with the family name first.
func typedKeys(kind Kind, typed string) []string {
	const maxWords = 8
	words := strings.Fields(strings.ReplaceAll(typed, ",", " "))
	if kind != Name || len(words) > maxWords {
		return []string{looseKey(kind, typed)}
	}
	keys := make([]string, len(words))
	for i := range words {
		keys[i] = looseKey(Name, strings.Join(words[i:], "")+strings.Join(words[:i], ""))
	}
	return keys
}

func removeSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

func keepLettersAndDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) {
			return r
		}
		return -1
	}, text)
}

// keepExactMatches narrows the students who match typed text loosely to those who match it exactly, if any do.
func keepExactMatches(found List, kind Kind, typed string) List {
	exact := found.filter(func(s Student) bool { return ExactKey(s.Value(kind)) == ExactKey(typed) })
	if len(exact) > 0 {
		return exact
	}
	return found
}
