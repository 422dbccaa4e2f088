package modcmd

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/moderation"
)

// report mirrors an action's entry, and tells the TA what happened. The action
// has been committed, so whatever fails from here on is only a warning.
func (c command) report(ctx context.Context, req *bot.Request, done moderation.Done, lines ...string) bot.Message {
	entry := bot.Message{Embeds: []*discordgo.MessageEmbed{{Title: heading(done.Entry), Description: describe(done.Entry), Color: bot.Colour}}}
	if mirror := done.Rules.LogChannelID; mirror != "" {
		if err := c.discord.Post(ctx, mirror, req.ID, entry); err != nil {
			lines = append(lines, "\n⚠️ This took effect and is in "+req.Mention("mod log")+", but "+whyNotMirrored(req, mirror, err))
		}
	}
	// A channel's last entry says who stopped or moved the copies. That it is gone may be why they did.
	if old := done.Before.LogChannelID; old != "" && old != done.Rules.LogChannelID {
		_ = c.discord.Post(ctx, old, "old"+req.ID, entry)
	}
	return bot.Message{Content: strings.Join(lines, "\n")}
}

func whyNotMirrored(req *bot.Request, channelID string, err error) string {
	failure, _ := errors.AsType[*bot.APIError](err)
	change := req.Mention("mod log-channel")
	switch {
	case failure == nil || failure.Temporary():
		return "Discord was too busy to confirm its copy in the log channel, " + channel(channelID) + "."
	case failure.Code == discordgo.ErrCodeUnknownChannel:
		return "the log channel is gone. Choose another, or none, with " + change + "."
	default:
		return "I can't post in the log channel, " + channel(channelID) + ". Give me View Channel, Send Messages and Embed Links there, or choose another with " + change + "."
	}
}

// orUnchanged words moderation.ErrNoChange, and passes any other error on.
func orUnchanged(err error, why string) error {
	if errors.Is(err, moderation.ErrNoChange) {
		return bot.UserError("Nothing changed: " + why)
	}
	return err
}
