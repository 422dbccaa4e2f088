package modcmd

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class/moderation"
	"recess/class/timezone"
	"recess/internal/words"
)

func (c command) showStatus(ctx context.Context, req *bot.Request) (bot.Message, error) {
	rules, err := c.store.Rules(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	setting, err := timezone.Of(ctx, c.db, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	mutes, err := moderation.MutesIn(ctx, c.db.Reports, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	week, err := c.store.Activity.Week(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Message{Embeds: []*discordgo.MessageEmbed{{
		Title: "Moderation status", Color: bot.Colour, Description: rulesInForce(req, rules, setting.Zone),
		Fields: []*discordgo.MessageEmbedField{
			{Name: "Muted", Value: muteList(mutes)},
			{Name: "Last 7 days", Value: recentPlay(week)},
			{Name: "My permissions here", Value: missingPermissions(req)},
		},
	}}}, nil
}

func rulesInForce(req *bot.Request, rules moderation.Rules, zone timezone.Zone) string {
	games, where, quiet, logChannel := "on", whereGamesRun(rules.Channels), "off", "none"
	if rules.Pause.InForce {
		games = "⏸️ paused " + untilText(rules.Pause, req.Style()) + reasonLine(rules.Pause.Reason, req.Style())
	}
	if len(rules.Channels.Allowed) > 0 && len(rules.Channels.Denied) > 0 {
		where += "; never in " + listChannels(rules.Channels.Denied)
	}
	where += howToOpenChannels(req, rules.Channels)
	if rules.Quiet {
		quiet = "on, so every solo game is private"
	}
	if rules.LogChannelID != "" {
		logChannel = mentionChannel(rules.LogChannelID)
	}
	return strings.Join([]string{
		"**Games:** " + games,
		"**Where:** " + where,
		"**Quiet mode:** " + quiet,
		"**TAs:** " + whoMayModerate(rules),
		"**Log channel:** " + logChannel,
		"**Time zone:** " + describeZone(req, zone),
	}, "\n")
}

func describeZone(req *bot.Request, zone timezone.Zone) string {
	if !zone.IsSet() {
		return "not set, so days end at midnight UTC. Set it with " + req.Mention("class timezone") + "."
	}
	return bot.Escape(zone.Name()) + ", where it is " + zone.Clock(time.Now())
}

func muteList(mutes []moderation.Muted) string {
	const maxListed = 15
	if len(mutes) == 0 {
		return "Nobody"
	}
	var lines []string
	for _, mute := range mutes[:min(len(mutes), maxListed)] {
		lines = append(lines, mentionUser(mute.UserID)+" until "+timestamp(mute.Until))
	}
	if more := len(mutes) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

func recentPlay(week moderation.Week) string {
	total := 0
	var kinds []string
	for _, count := range week.Games {
		total += count.Started
		kinds = append(kinds, count.Game+" "+words.Commas(count.Started))
	}
	text := words.Count(week.Players, "player", "players") + ", " + words.Count(total, "game", "games") + " started"
	if total > 0 {
		text += " (" + strings.Join(kinds, ", ") + ")"
	}
	return text
}

func missingPermissions(req *bot.Request) string {
	var missing []string
	for _, needed := range bot.NeededPermissions() {
		// A thread has a permission of its own for sending.
		irrelevant := needed.Bit == discordgo.PermissionSendMessages && req.ThreadParentID() != ""
		if !irrelevant && !bot.Grants(req.BotPermissions, needed.Bit) {
			missing = append(missing, "**"+needed.Name+"**")
		}
	}
	if len(missing) == 0 {
		return "I have all that I need."
	}
	return "⚠️ I lack " + strings.Join(missing, ", ") + ". " +
		"Alerts, log entries or pictures may not get through until you allow that in the channel's settings."
}
