package modcmd

import (
	"fmt"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
	"recess/internal/names"
	"recess/internal/words"
)

// user has no id for a member whom the log has forgotten.
func user(id string) string {
	if id == "" {
		return moderation.Forgotten
	}
	return "<@" + id + ">"
}

func channel(id string) string { return "<#" + id + ">" }

func role(id string) string { return "<@&" + id + ">" }

func boldServer(name string) string { return ui.Bold(names.OneLine(name)) }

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
	case rules.OnlyAllowed:
		return "in no channel of this server"
	case len(rules.Denied) > 0:
		return "in every channel except " + channels(rules.Denied)
	default:
		return "in every channel"
	}
}

func whoMayModerate(rules moderation.Rules) string {
	if rules.RoleID == "" {
		return "members with Manage Messages in the whole server"
	}
	return "members with Manage Messages in the whole server, or the role " + role(rules.RoleID)
}

// howToOpenChannels is a line for a TA whose rules close every channel that is not allowed, or else nothing.
func howToOpenChannels(req *bot.Request, rules moderation.Channels) string {
	allow, reset := req.Mention("mod channel allow"), req.Mention("mod channel reset")
	switch {
	case !rules.OnlyAllowed:
		return ""
	case len(rules.Allowed) == 0:
		return "\n⚠️ No allowed channel is left. Use " + allow + " to open one, or " + reset + " to open them all."
	default:
		return "\nUse " + allow + " to open another, or " + reset + " to open them all."
	}
}
