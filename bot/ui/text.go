package ui

import (
	"fmt"
	"strings"
	"time"

	"recess/bot"
	"recess/internal/words"
)

// PhoneColumns is the widest line of a code block that a phone shows whole.
const PhoneColumns = 32

// Bold formats a user's text for a message: escaped, so that it shows as typed, and in bold.
func Bold(text string) string { return "**" + bot.Escape(text) + "**" }

// ShortenName cuts a name so that a list of names fits in a message. The result is not escaped.
func ShortenName(name string) string { return bot.ShortenName(name) }

// Name formats a user's name for a message: escaped, in bold, and cut to fit in a list.
func Name(name string) string { return bot.FormatName(name) }

// Quote repeats typed text in a message: on one line, shortened, in curly quotes, and escaped.
// Use Quote for text that has not been checked as a name has.
func Quote(typed string) string { return bot.Escape(words.Quote(typed)) }

// Mention formats a user's id so that Discord shows their name. It notifies them only if they are in the Pings.
func Mention(userID string) string { return "<@" + userID + ">" }

// Bar draws a count for a chart in a code block, where most fills width columns. Any count over 0 shows.
func Bar(count, most, width int) string {
	most = max(most, 1)
	return strings.Repeat("█", (count*width+most-1)/most)
}

// Time formats a moment, which Discord shows with its weekday in each reader's own time zone.
func Time(t time.Time) string { return fmt.Sprintf("<t:%d:F>", t.Unix()) }

// RelativeTime formats a moment that Discord shows as "in 2 hours" or "2 hours ago".
func RelativeTime(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }
