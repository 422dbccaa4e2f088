package nonfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"recess/internal/textfile"
)

// line is a line of the file, without its outer spaces.
type line struct {
	number int
	text   string
}

// readLines decodes a file into numbered lines.
func readLines(data []byte) ([]line, error) {
	if len(data) > MaxBytes {
		return nil, textfile.Refuse(0, "it is over the limit of %d KiB", MaxBytes>>10)
	}
	if bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return nil, textfile.Refuse(0, "it is rich text, and must be saved as plain text")
	}
	text, err := decode(data)
	if err != nil {
		return nil, textfile.Refuse(0, notText)
	}
	if textfile.IsBinary(text) {
		return nil, textfile.Refuse(0, notText)
	}
	var lines []line
	for i, text := range textfile.SplitLines(text) {
		lines = append(lines, line{number: i + 1, text: strings.TrimFunc(text, isInvisible)})
	}
	return lines, nil
}

const notText = "it is not a text file, or is UTF-16 with no byte order mark. Save it as UTF-8 text"

func decode(data []byte) (string, error) {
	// charset judges by 1,024 bytes, and ignores a last character that is not ASCII. So the sample starts
	// after the plain ASCII, in case the title comes below a long list of clues, and ends with a line break.
	afterASCII := bytes.TrimLeftFunc(data, func(r rune) bool { return r <= unicode.MaxASCII })
	encoding, _, _ := charset.DetermineEncoding(slices.Concat(afterASCII, []byte("\n")), "text/plain")
	return encoding.NewDecoder().String(string(data))
}

func isInvisible(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc) }

// startsWithNumber reports whether the line could be a clue that is not blank.
func (l line) startsWithNumber() bool {
	return strings.IndexFunc(unquote(l.text), unicode.IsDigit) == 0
}

// unquote takes off one pair of quotes, which a word processor may have curled.
func unquote(text string) string {
	first, firstSize := utf8.DecodeRuneInString(text)
	last, lastSize := utf8.DecodeLastRuneInString(text[firstSize:])
	inDoubleQuotes := strings.ContainsRune(`"“”„`, first) && strings.ContainsRune(`"“”`, last)
	inSingleQuotes := first == '\'' && last == '\''
	if inDoubleQuotes || inSingleQuotes {
		return text[firstSize : len(text)-lastSize]
	}
	return text
}

// stripCommentAndQuotes tidies a value that should hold only numbers.
func stripCommentAndQuotes(text string) string {
	text, _, _ = strings.Cut(text, "#")
	return unquote(strings.TrimSpace(text))
}
