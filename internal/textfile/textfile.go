// Package textfile turns the bytes of a file into lines, says why a file is refused, and writes CSV that is
// safe to open in a spreadsheet. It never guesses an encoding.
package textfile

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ContentType is the media type of the text files that Recess writes.
const ContentType = "text/plain; charset=utf-8"

// Decode reads a file as UTF-8, or as UTF-16 if a byte order mark says so. Bytes in any other encoding
// are not an error: the caller checks the text that it uses with IsBinary and HasLostCharacter.
func Decode(data []byte) (string, error) {
	var text strings.Builder
	text.Grow(len(data))
	_, err := io.Copy(&text, transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	return text.String(), err
}

// WithLineFeeds replaces every kind of line end with a line feed.
func WithLineFeeds(text string) string {
	// A CRLF file that has been converted a second time has CR CR LF.
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	return text
}

// SplitLines splits text at any kind of line end.
func SplitLines(text string) []string { return strings.Split(WithLineFeeds(text), "\n") }

// IsBinary reports whether decoded text holds a zero byte, as a picture does, or UTF-16 with no byte order mark.
func IsBinary(text string) bool { return strings.Contains(text, "\x00") }

// HasLostCharacter reports whether text holds a character that could not be decoded.
func HasLostCharacter(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }
