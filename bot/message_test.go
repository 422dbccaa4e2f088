package bot_test

import (
	"testing"

	"recess/bot"
)

func TestShortenCountsAsDiscordDoesAndKeepsCharactersWhole(t *testing.T) {
	for text, want := range map[string]string{
		"abcdef":                 "abcdef",
		"abcdefg":                "abcde…",
		"🐯🐯🐯":                    "🐯🐯🐯",
		"🐯🐯🐯!":                   "🐯🐯…",
		"ab🇳🇿c":                  "ab…",
		"👨\u200d👩\u200d👧\u200d👦": "…",
	} {
		if got := bot.Shorten(text, 6); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
