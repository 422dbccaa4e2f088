package modcmd

import (
	"fmt"
	"time"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
	"recess/internal/names"
	"recess/internal/refusal"
	"recess/internal/words"
)

// mentionUser formats a mention. The id is empty for a member whom the log has forgotten.
func mentionUser(id string) string {
	if id == "" {
		return moderation.Forgotten
	}
	return ui.Mention(id)
}

func mentionChannel(id string) string { return "<#" + id + ">" }

func mentionRole(id string) string { return "<@&" + id + ">" }

func boldServerName(name string) string { return ui.Bold(names.OneLine(name)) }

// timestamp formats a date and time, which Discord shows in the reader's own time zone.
func timestamp(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// untilText says when a mute or a pause ends.
func untilText(ban moderation.Ban, style refusal.Style) string {
	if ban.Until.IsZero() {
		return "until a TA resumes them"
	}
	return "until " + style.Time(ban.Until)
}

// reasonLine puts a TA's reason on a line of its own. It is empty if the TA gave no reason.
func reasonLine(reason string, style refusal.Style) string {
	if reason == "" {
		return ""
	}
	return "\nReason: " + style.Typed(reason)
}

// listChannels writes "#a, #b and #c", and only counts the channels that would not fit in an embed's field.
func listChannels(ids []string) string {
	const maxListed = 30
	return words.ShortList(ids, maxListed, mentionChannel)
}

// whereGamesRun finishes a sentence that starts "Games run".
func whereGamesRun(rules moderation.Channels) string {
	switch {
	case len(rules.Allowed) > 0:
		return "only in " + listChannels(rules.Allowed)
	case rules.OnlyAllowed:
		return "in no channel of this server"
	case len(rules.Denied) > 0:
		return "in every channel except " + listChannels(rules.Denied)
	default:
		return "in every channel"
	}
}

func whoMayModerate(rules moderation.Rules) string {
	if rules.RoleID == "" {
		return "members with Manage Messages in the whole server"
	}
	return "members with Manage Messages in the whole server, or the role " + mentionRole(rules.RoleID)
}

// howToOpenChannels returns a line of advice if games run only in the allowed channels, and otherwise nothing.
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
