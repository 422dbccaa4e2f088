package modcmd

import (
	"fmt"
	"time"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/internal/moderation"
	"recess/internal/names"
	"recess/internal/words"
)

func user(id string) string { return "<@" + id + ">" }

func channel(id string) string { return "<#" + id + ">" }

func role(id string) string { return "<@&" + id + ">" }

func boldServer(name string) string { return ui.Bold(names.Line(name)) }

// moment shows in the reader's own time zone, and fromNow as "in 2 hours" or "2 hours ago".
func moment(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

func fromNow(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

func until(t time.Time) string {
	if t.IsZero() {
		return "until a TA resumes them"
	}
	return "until " + moment(t) + " (" + fromNow(t) + ")"
}

// because is a line of its own, or nothing.
func because(reason string) string {
	if reason == "" {
		return ""
	}
	return "\nReason: " + bot.Escape(reason)
}

// channels writes "#a, #b and #c", and counts those that would not fit in an embed's field.
func channels(ids []string) string {
	const mostListed = 30
	return words.ShortList(ids, mostListed, channel)
}

// whereGamesRun follows "Games run".
func whereGamesRun(rules moderation.Channels) string {
	switch {
	case len(rules.Allowed) > 0:
		return "only in " + channels(rules.Allowed)
	case len(rules.Denied) > 0:
		return "in every channel except " + channels(rules.Denied)
	default:
		return "in every channel"
	}
}

func whoMayModerate(rules moderation.Rules) string {
	if rules.RoleID == "" {
		return "members with Manage Messages"
	}
	return "members with Manage Messages or the role " + role(rules.RoleID)
}
