package words

import (
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"recess/internal/names"
)

// maxQuoted is how many code points of typed text Quote repeats.
const maxQuoted = 40

// Quote repeats what a user typed: on one line, shortened, and in curly quotes.
// The result is plain text, so escape it before putting it in markdown or HTML.
func Quote(typed string) string {
	return "“" + shorten(names.OneLine(typed), maxQuoted) + "”"
}

// shorten keeps at most limit code points, and marks a cut with an ellipsis.
// The cut never splits an emoji or an accented letter.
func shorten(text string, limit int) string {
	length := 0
	characters := uniseg.NewGraphemes(text)
	for characters.Next() {
		length += utf8.RuneCountInString(characters.Str())
		if length > limit {
			start, _ := characters.Positions()
			return text[:start] + "…"
		}
	}
	return text
}
