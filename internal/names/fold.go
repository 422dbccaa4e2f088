package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns a name as somebody might type it in a hurry: its Key, without accents or apostrophes, and with spaces
// for hyphens. Zoë O’Dell-Núñez becomes "zoe odell nunez".
//
// It is for finding a name. Zoe and Zoë are two names, so only Key decides whether names clash.
func Fold(text string) string {
	// Punctuation goes before Key too, which would turn the apostrophe ´ into a space and an accent.
	text = strings.Map(foldPunctuation, text)
	if isASCII(text) {
		return singleSpaced(strings.ToLower(text))
	}
	return singleSpaced(strings.Map(foldPunctuation, withoutAccents(Key(text))))
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// foldPunctuation drops an apostrophe and turns a dash into a space, for strings.Map.
func foldPunctuation(r rune) rune {
	switch {
	case strings.ContainsRune("'’‘‛ʼʻʽʹʾʿ`´′ꞌ׳", r):
		return -1
	case r == '-', r >= utf8.RuneSelf && unicode.Is(unicode.Dash, r):
		return ' '
	}
	return r
}

// withoutAccents spells a key in plain letters.
func withoutAccents(key string) string {
	var plain strings.Builder
	var letter rune
	for _, r := range norm.NFD.String(key) {
		if !unicode.IsMark(r) {
			letter = r
		} else if isAccent(r, letter) {
			continue
		}
		if spelling := plainSpelling(r); spelling != "" {
			plain.WriteString(spelling)
		} else {
			plain.WriteRune(r)
		}
	}
	return norm.NFC.String(plain.String())
}

// isAccent reports whether people often leave a mark off a letter.
// In most scripts they do not, because the mark makes another letter: が is not か, and й is not и.
func isAccent(mark, letter rune) bool {
	const cyrillicE, diaeresis = '\u0435', '\u0308'
	isArabicVowel := mark >= '\u064b' && mark <= '\u0652'
	return unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Hebrew) ||
		isArabicVowel || letter == cyrillicE && mark == diaeresis
}

// plainSpelling spells the small Latin letters that Unicode does not split into a plain letter and an accent.
// It returns "" for any other character. Key has already dealt with ß and ı.
func plainSpelling(letter rune) string {
	switch letter {
	case 'æ':
		return "ae"
	case 'ɓ':
		return "b"
	case 'đ', 'ð', 'ɗ', 'ɖ':
		return "d"
	case 'ə', 'ǝ', 'ɛ':
		return "e"
	case 'ǥ':
		return "g"
	case 'ħ':
		return "h"
	case 'ɨ':
		return "i"
	case 'ƙ':
		return "k"
	case 'ł':
		return "l"
	case 'ŋ', 'ɲ':
		return "n"
	case 'ø', 'ɔ':
		return "o"
	case 'œ':
		return "oe"
	case 'ŧ':
		return "t"
	case 'þ':
		return "th"
	case 'ʉ':
		return "u"
	case 'ƴ':
		return "y"
	}
	return ""
}
