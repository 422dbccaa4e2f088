// Package textfile reads text files as editors and shells really save them.
package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ContentType is that of the text files that Recess writes.
const ContentType = "text/plain; charset=utf-8"

// Guess is Lines for a file that a user sends. What is not valid UTF-8 is taken for Latin-1, as Windows extends it.
func Guess(data []byte) (lines []string, isText bool) {
	usual := encoding.Nop
	if !utf8.Valid(data) {
		usual = charmap.Windows1252
	}
	lines, err := Lines(data, usual)
	return lines, err == nil && !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, "\x00") })
}

// Lines decodes a file and splits it at any kind of line end. A byte order mark decides the encoding.
// Without one, UTF-16 shows itself by the zero half of its first character, and the rest is read as usual.
func Lines(data []byte, usual encoding.Encoding) ([]string, error) {
	switch bytes.IndexByte(data, 0) {
	case 0:
		usual = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		usual = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(usual.NewDecoder()), data)
	// A CRLF file that has been converted a second time has CR CR LF.
	return strings.Split(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(text)), "\n"), err
}
