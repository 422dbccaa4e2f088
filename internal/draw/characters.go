package draw

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// missingCharacter is drawn in place of a character that no font has.
	missingCharacter = "□"
	// longestCharacter is in runes. No script needs more, and a taller pile of marks would squash its line.
	longestCharacter = 8
)

// ReplaceMissingCharacters rewrites a user's text with only the characters that can be drawn. A letter that no font
// has loses its accents if that helps, and otherwise becomes a box. Invisible characters are dropped.
func (p *Pool) ReplaceMissingCharacters(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text // printable ASCII needs no checking
	}
	var legible strings.Builder
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		if clusters.Width() > 0 {
			legible.WriteString(p.nearestCharacter(clusters.Str()))
		}
	}
	return legible.String()
}

// nearestCharacter returns as much of a character, which is a letter with any marks on it, as some font has.
func (p *Pool) nearestCharacter(character string) string {
	runes := []rune(norm.NFC.String(character))
	letter, script := runes[0], language.LookupScript(runes[0])
	switch {
	case p.glyphs.has(letter):
		return string(letter)
	case unicode.Is(unicode.So, letter) && uniseg.StringWidth(character) == 2:
		return missingCharacter // an emoji, for which the font map would load a large font of bitmaps in vain
	case p.typesetter.canDraw(letter, script):
		// An ignorable rune has no outline, but may say whether letters join.
		isMissing := func(r rune) bool { return !harfbuzz.IsDefaultIgnorable(r) && !p.typesetter.canDraw(r, script) }
		return string(letter) + string(slices.DeleteFunc(runes[1:min(len(runes), longestCharacter)], isMissing))
	}
	if plain := []rune(norm.NFKD.String(character))[0]; p.glyphs.has(plain) {
		return string(plain)
	}
	return missingCharacter
}
