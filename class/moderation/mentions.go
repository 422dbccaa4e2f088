package moderation

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// memberNames finds the ways in which a reason can name one member.
type memberNames struct{ pattern *regexp.Regexp }

// newMemberNames matches a mention, the bare id, and the username in any letter case. The username may
// be empty.
func newMemberNames(userID, username string) memberNames {
	// Forgotten replaces itself, so that a username like "member" leaves it whole.
	ways := []string{regexp.QuoteMeta(Forgotten), `<@!?` + regexp.QuoteMeta(userID) + `>`, regexp.QuoteMeta(userID)}
	if username != "" {
		ways = append(ways, `@?`+regexp.QuoteMeta(username))
	}
	return memberNames{regexp.MustCompile(`(?i)` + strings.Join(ways, "|"))}
}

// hide puts Forgotten wherever a text names the member. A part of a longer word does not count.
func (m memberNames) hide(text string) string {
	var hidden strings.Builder
	copied := 0
	for _, match := range m.pattern.FindAllStringIndex(text, -1) {
		if start, end := match[0], match[1]; !splitsWord(text, start) && !splitsWord(text, end) {
			hidden.WriteString(text[copied:start] + Forgotten)
			copied = end
		}
	}
	return hidden.String() + text[copied:]
}

// splitsWord reports whether a byte offset is inside a word. Only the characters of usernames count as
// parts of a word, because some scripts put no space between words.
func splitsWord(text string, at int) bool {
	inWord := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Digit) || r == '_' }
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return inWord(before) && inWord(after)
}
