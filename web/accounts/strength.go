package accounts

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/trustelem/zxcvbn"
	"github.com/trustelem/zxcvbn/match"
	"golang.org/x/text/unicode/norm"
)

const (
	// minScore is zxcvbn's grade for a password that takes over 100 million guesses.
	minScore = 3
	// maxJudgedLength is how many characters zxcvbn is given, since its work grows with the cube of their number.
	maxJudgedLength = 32
)

// checkStrength refuses a password that is easy to guess, and says why. It can take as long as a few hashes.
func checkStrength(password, username string) error {
	judged := toASCII(password)
	result := zxcvbn.PasswordStrength(judged[:min(len(judged), maxJudgedLength)], obviousWords(username))
	if result.Score >= minScore {
		return nil
	}
	longest := slices.MaxFunc(result.Sequence, func(a, b *match.Match) int {
		return cmp.Compare(len(a.Token), len(b.Token))
	})
	return InvalidError("That password is too easy to guess, because " + describeWeakness(longest) +
		". Try three or four unrelated words.")
}

// obviousWords returns the words that a classmate would try first.
func obviousWords(username string) []string {
	parts := strings.FieldsFunc(username, func(r rune) bool { return !unicode.IsLetter(r) })
	obvious := slices.Concat([]string{"recess", "discord", username, strings.Join(parts, "")}, parts)
	for i, word := range obvious {
		obvious[i] = toASCII(word)
	}
	return obvious
}

// toASCII replaces each character that zxcvbn cannot read with a letter.
// zxcvbn can then find repeats and runs in any script.
func toASCII(text string) string {
	const letters = 'z' - 'a' + 1
	return strings.Map(func(r rune) rune {
		if ' ' <= r && r <= '~' {
			return r
		}
		return 'a' + unicode.ToLower(r)%letters
	}, norm.NFKC.String(text)) // the form that is hashed
}

// describeWeakness describes a part of a password without quoting it.
func describeWeakness(part *match.Match) string {
	switch {
	case part.DictionaryName == "user_inputs":
		return "it is built on your username, or on the name Recess or Discord"
	case part.DictionaryName == "passwords":
		return "it is a common password, or close to one"
	case part.Pattern == "dictionary":
		return "it is little more than a common word or name"
	case part.Pattern == "repeat":
		return "it repeats itself"
	case part.Pattern == "sequence":
		return "it is mostly a run, such as abcd or 1234"
	case part.Pattern == "spatial":
		return "it follows a pattern on the keyboard"
	case part.Pattern == "date":
		return "it is mostly a date"
	}
	return "too much of it follows a common pattern"
}
