package modcmd

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/internal/moderation"
)

// report mirrors an action's entry, and tells the TA what happened. The action
// has been committed, so whatever fails from here on is only a warning.
func (c command) report(ctx context.Context, req *bot.Request, done moderation.Done, lines ...string) bot.Message {
	if warning := c.Mirror(ctx, req, done); warning != "" {
		lines = append(lines, "\n"+warning)
	}
	// A channel's last entry says who stopped or moved the copies. That it is gone may be why they did.
	if old := done.Before.LogChannelID; old != "" && old != done.Rules.LogChannelID {
		_ = c.discord.Post(ctx, old, "old"+req.ID, copyOf(done.Entry))
	}
	return bot.Message{Content: strings.Join(lines, "\n")}
}

// Mirror copies an action's entry to the log channel, if there is one. It returns a warning for the TA if that fails.
func (s Staff) Mirror(ctx context.Context, req *bot.Request, done moderation.Done) (warning string) {
	if mirror := done.Rules.LogChannelID; mirror != "" {
		if err := s.discord.Post(ctx, mirror, req.ID, copyOf(done.Entry)); err != nil {
			return "⚠️ This took effect and is in " + req.Mention("mod log") + ", but " + whyNotMirrored(req, mirror, err)
		}
	}
	return ""
}

func copyOf(e moderation.Entry) bot.Message {
	return ui.Embed(bot.Card(heading(e), describe(e)))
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
