// Package names checks and compares the names that users give to things.
//
// A name is stored and shown as it was typed, in any script. Two names are compared by their keys, so that
// names which read alike count as the same name. Some keys are stored, as for usernames, so a change to Key
// needs a migration.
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
	// MaxLength is the most characters that Clean allows.
	// Characters are counted as a reader counts them, so an emoji or a letter with its accents is one.
	MaxLength = 32
	// MaxFullLength is the most characters that CleanFull allows.
	MaxFullLength = 80
	// maxBytes is needed because one character can be any number of bytes long.
	// It leaves room for 32 characters of any script, or 32 flags, and lets ten names fit in one embed.
	maxBytes = 12 * MaxLength
)

// Error tells a user why a name is refused. It never quotes the name.
type Error string

func (e Error) Error() string { return string(e) }

func errorf(format string, args ...any) error { return Error(fmt.Sprintf(format, args...)) }

// Clean returns a name without its outer spaces, or an Error.
func Clean(typed string) (string, error) { return clean(typed, MaxLength) }

// CleanFull is like Clean, but allows a person's full name, which they cannot be asked to shorten.
func CleanFull(typed string) (string, error) { return clean(typed, MaxFullLength) }

func clean(typed string, maxLength int) (string, error) {
	name := strings.TrimSpace(typed)
	if !utf8.ValidString(name) {
		return "", Error("That name is not valid Unicode text. Please type it again.")
	}
	if length := uniseg.GraphemeClusterCount(name); length > maxLength {
		return "", errorf("A name can have at most %d characters, and that one has %d.", maxLength, length)
	}
	if len(name) > maxBytes {
		return "", errorf("That name takes %d bytes, and the limit is %d. Use fewer accents or combined emoji.",
			len(name), maxBytes)
	}
	for _, r := range name {
		if isControl(r) {
			return "", errorf("That name holds a line break or an invisible control character (%U). "+
				"Please type it again.", r)
		}
	}
	if strings.TrimFunc(Key(name), func(r rune) bool { return r == ' ' || isTag(r) }) == "" {
		return "", Error("A name needs at least one visible character.")
	}
	return name, nil
}

// OneLine makes any text safe to store and to show on one line.
// The result is valid Unicode, with single spaces for line breaks and control characters.
func OneLine(text string) string {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || isControl(r) }
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), isSeparator), " ")
}

// isControl reports whether r is a control character, a line break, or a code that changes the direction
// of the text after it. Direction marks and joiners are not controls: Hebrew, Persian and emoji need them.
func isControl(r rune) bool {
	isDirectionMark := r == '\u200e' || r == '\u200f' || r == '\u061c'
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || unicode.Is(unicode.Bidi_Control, r) && !isDirectionMark
}

func isInvisible(r rune) bool {
	const brailleBlank = '\u2800'
	if r < utf8.RuneSelf {
		return false
	}
	return r == brailleBlank ||
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// isTag reports whether r is one of the invisible letters that make a black flag England's or Scotland's.
func isTag(r rune) bool { return r >= 0xe0020 && r <= 0xe007f }

// Key returns the form in which names are compared. It is equal for names that differ only in
// letter case, spacing, invisible characters, or the way that Unicode spells them.
func Key(name string) string {
	if isASCII(name) { // this gives the same key, with much less work
		return singleSpaced(strings.ToLower(name))
	}
	visible := strings.Map(func(r rune) rune {
		if isInvisible(r) && !isTag(r) {
			return -1
		}
		return r
	}, name)
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(visible)))
	// Turkish pairs I with ı and İ with i, and folding knows only I and i.
	folded = strings.ReplaceAll(strings.ReplaceAll(folded, "ı", "i"), "i\u0307", "i")
	return singleSpaced(folded)
}
