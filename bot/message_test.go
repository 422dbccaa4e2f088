package bot_test

import (
	"testing"

	"recess/bot"
)

func TestShortenCountsAsDiscordDoesAndKeepsCharactersWhole(t *testing.T) {
	for text, want := range map[string]string{"abcdef": "abcdef", "abcdefg": "abcde…", "🐯🐯🐯": "🐯🐯🐯", "🐯🐯🐯!": "🐯🐯…", "ab🇳🇿c": "ab…", "👨‍👩‍👧‍👦": "…"} {
		if got := bot.Shorten(text, 6); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
