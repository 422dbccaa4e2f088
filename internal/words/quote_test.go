package words_test

import (
	"strings"
	"testing"

	"recess/internal/words"
)

func TestQuoteGivesOneShortLineOfPlainText(t *testing.T) {
	const accented = "e\u0301"
	for _, test := range []struct{ name, typed, want string }{
		{"a word", "Ada", "“Ada”"},
		{"nothing", " \n", "“”"},
		{"markdown is left for the caller", "**@everyone**", "“**@everyone**”"},
		{"line breaks and control characters", " a\r\n\tb\u202ec ", "“a b c”"},
		{"invalid UTF-8", "a\xffb", "“a\ufffdb”"},
		{"the longest text", strings.Repeat("é", 40), "“" + strings.Repeat("é", 40) + "”"},
		{"longer text", strings.Repeat("é", 41), "“" + strings.Repeat("é", 40) + "…”"},
		{"an accent at the cut", strings.Repeat("a", 39) + accented, "“" + strings.Repeat("a", 39) + "…”"},
		{"one endless character", "e" + strings.Repeat("\u0301", 5000), "“…”"},
	} {
		if got := words.Quote(test.typed); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
