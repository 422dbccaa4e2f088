// Package names checks and compares the names that users give to things.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxLength counts characters as a reader does, so an emoji or a letter with its accents is one.
	MaxLength = 32
	// MaxFullLength is the same for CleanFull.
	MaxFullLength = 80
	// One such character can be any number of bytes long. This leaves room for 32 of
	// any script, or 32 flags, and lets ten names fit in one embed.
	maxBytes = 12 * MaxLength
)

// Error tells a user why a name will not do. It never quotes the name.
type Error string

func (e Error) Error() string { return string(e) }

// Clean returns a name without its outer spaces, or an Error.
func Clean(typed string) (string, error) { return clean(typed, MaxLength) }

// CleanFull is Clean for a person's full name, which they cannot be asked to shorten.
func CleanFull(typed string) (string, error) { return clean(typed, MaxFullLength) }

func clean(typed string, most int) (string, error) {
	name := strings.TrimSpace(typed)
	if !utf8.ValidString(name) {
		return "", Error("That name is not valid Unicode text. Please type it again.")
	}
	if length := uniseg.GraphemeClusterCount(name); length > most {
		return "", Error(fmt.Sprintf("A name can have at most %d characters, and that one has %d.", most, length))
	}
	if len(name) > maxBytes {
		return "", Error(fmt.Sprintf("That name takes %d bytes, and the limit is %d. Use fewer accents or combined emoji.", len(name), maxBytes))
	}
	for _, r := range name {
		if isControl(r) {
			return "", Error(fmt.Sprintf("That name holds a line break or an invisible control character (%U). Please type it again.", r))
		}
	}
	if strings.TrimFunc(Key(name), func(r rune) bool { return r == ' ' || isTag(r) }) == "" {
		return "", Error("A name needs at least one visible character.")
	}
	return name, nil
}

// Line makes any text safe to store and to show on one line: valid Unicode, with single spaces for line breaks and control characters.
func Line(text string) string {
	separates := func(r rune) bool { return unicode.IsSpace(r) || isControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), separates), " ")
}

// isControl includes the codes that change the direction of the text after them.
// It leaves the direction marks and the joiners, which Hebrew, Persian and emoji need.
func isControl(r rune) bool {
	isMark := r == '\u200e' || r == '\u200f' || r == '\u061c'
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || unicode.Is(unicode.Bidi_Control, r) && !isMark
}

// isTag tells the invisible letters that make a black flag England's or Scotland's.
func isTag(r rune) bool { return r >= 0xe0020 && r <= 0xe007f }

// Key is equal for names that differ only in letter case, spacing, invisible
// characters, or the way that Unicode spells them.
func Key(name string) string {
	const brailleBlank = '\u2800'
	visible := strings.Map(func(r rune) rune {
		if r == brailleBlank || !isTag(r) && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
	// Turkish pairs I with ı and İ with i, and folding knows only I and i.
	folded = strings.ReplaceAll(strings.ReplaceAll(folded, "ı", "i"), "i\u0307", "i")
	return strings.Join(strings.Fields(folded), " ")
}
