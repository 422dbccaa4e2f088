package modcmd

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
)

// report mirrors an action's entry, and tells the TA what happened. The action
// has been committed, so whatever fails from here on is only a warning.
func (c command) report(ctx context.Context, req *bot.Request, done moderation.Done, lines ...string) bot.Message {
	if warning := CopyToLogChannel(ctx, c.discord, req, done); warning != "" {
		lines = append(lines, "\n"+warning)
	}
	// A channel's last entry says who stopped or moved the copies. That it is gone may be why they did.
	if old := done.Before.LogChannelID; old != "" && old != done.Rules.LogChannelID {
		_ = c.discord.Post(ctx, old, "old"+req.ID, copyOf(done.Entry))
	}
	return bot.Message{Content: strings.Join(lines, "\n")}
}

// CopyToLogChannel copies an action's entry to the log channel, if there is one.
// It returns a warning for the TA if that fails.
func CopyToLogChannel(
	ctx context.Context, discord bot.Messenger, req *bot.Request, done moderation.Done,
) (warning string) {
	if mirror := done.Rules.LogChannelID; mirror != "" {
		if err := discord.Post(ctx, mirror, req.ID, copyOf(done.Entry)); err != nil {
			return "⚠️ This took effect and is in " + req.Mention("mod log") + ", but " + whyNotMirrored(req, done.Rules, err)
		}
	}
	return ""
}

func copyOf(e moderation.Entry) bot.Message {
	return ui.Embed(bot.Card(heading(e), describe(e)))
}

func whyNotMirrored(req *bot.Request, rules moderation.Rules, err error) string {
	failure, _ := errors.AsType[*bot.APIError](err)
	place, change := channel(rules.LogChannelID), req.Mention("mod log-channel")
	switch {
	case failure == nil || failure.Temporary():
		return "Discord was too busy to confirm its copy in the log channel, " + place + "."
	case failure.Code == discordgo.ErrCodeUnknownChannel:
		return "the log channel is gone. Choose another, or none, with " + change + "."
	// A post reopens an archived thread, unless that is locked too.
	case failure.Code == discordgo.ErrCodeThreadIsLocked || failure.Code == discordgo.ErrCodePerformedOperationOnArchivedThread:
		return "the log's thread, " + place + ", is locked. Unlock it, or choose another with " + change + "."
	default:
		return "I can't post in the log channel, " + place + ". " + howToLetMePost(rules.LogChannelKind) + " Or choose another with " + change + "."
	}
}

// howToLetMePost follows Discord's rules. A thread has its parent's permissions, but Send Messages does
// nothing in it. Only those who were added to a private thread can see it, and a mention adds them.
func howToLetMePost(kind moderation.ChannelKind) string {
	const (
		inChannel = "View Channel, Send Messages and Embed Links there"
		inThread  = "View Channel, Send Messages in Threads and Embed Links in its parent channel"
	)
	switch kind {
	case moderation.Channel:
		return "Give me " + inChannel + "."
	case moderation.Thread:
		return "Give me " + inThread + ", and see that the thread isn't locked."
	case moderation.PrivateThread:
		return "It is a private thread, so add me by mentioning me in it. I also need " + inThread + ", and the thread must not be locked."
	default:
		return "Give me " + inChannel + ". If it is a thread, I need " + inThread + " instead, and a private thread must have me added with a mention."
	}
}

// orUnchanged words moderation.ErrNoChange, and passes any other error on.
func orUnchanged(err error, why string) error {
	if errors.Is(err, moderation.ErrNoChange) {
		return bot.UserError("Nothing changed: " + why)
	}
	return err
}
