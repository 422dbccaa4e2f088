package modcmd

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/moderation"
	"recess/internal/refusal"
	"recess/internal/words"
)

// report copies an action's entry to the log channel, and tells the TA what happened.
// The action has been committed, so whatever fails from here on is only a warning.
func (c command) report(ctx context.Context, req *bot.Request, done moderation.Done, lines ...string) bot.Message {
	if warning := CopyToLogChannel(ctx, c.discord, req, done); warning != "" {
		lines = append(lines, "\n"+warning)
	}
	// The old log channel gets a last entry, which says who stopped or moved the copies.
	// A failure is ignored, because the channel may have been deleted.
	if old := done.Before.LogChannelID; old != "" && old != done.Rules.LogChannelID {
		_ = c.discord.Post(ctx, old, "old"+req.ID, entryMessage(done.Entry, req.Style()))
	}
	return bot.Message{Content: strings.Join(lines, "\n")}
}

// Report copies the entry of another command's action to the log channel, and replies with some paragraphs.
func Report(
	ctx context.Context, discord bot.Messenger, req *bot.Request, done moderation.Done, paragraphs ...string,
) bot.Message {
	paragraphs = append(paragraphs, CopyToLogChannel(ctx, discord, req, done))
	return bot.Message{Content: words.Join("\n\n", paragraphs...)}
}

// CopyToLogChannel copies an action's entry to the log channel, if there is one.
// It returns a warning for the TA if that fails.
func CopyToLogChannel(
	ctx context.Context, discord bot.Messenger, req *bot.Request, done moderation.Done,
) (warning string) {
	channelID := done.Rules.LogChannelID
	if channelID == "" {
		return ""
	}
	if err := discord.Post(ctx, channelID, req.ID, entryMessage(done.Entry, req.Style())); err != nil {
		return "⚠️ This took effect and is in " + req.Mention("mod log") + ", but " +
			whyCopyFailed(req, done.Rules, err)
	}
	return ""
}

// entryMessage holds no student record, because anyone may be able to read the channel, and a post cannot be recalled.
func entryMessage(e moderation.Entry, style refusal.Style) bot.Message {
	return ui.Embed(bot.Card(entryHeading(e), describeEntry(withoutRecords(e), style)))
}

func whyCopyFailed(req *bot.Request, rules moderation.Rules, err error) string {
	failure, _ := errors.AsType[*bot.APIError](err)
	place, change := mentionChannel(rules.LogChannelID), req.Mention("mod log-channel")
	switch {
	case failure == nil || failure.Temporary():
		return "Discord was too busy to confirm its copy in the log channel, " + place + "."
	case failure.Code == discordgo.ErrCodeUnknownChannel:
		return "the log channel is gone. Choose another, or none, with " + change + "."
	// A post reopens an archived thread, unless that is locked too.
	case failure.Code == discordgo.ErrCodeThreadIsLocked ||
		failure.Code == discordgo.ErrCodePerformedOperationOnArchivedThread:
		return "the log's thread, " + place + ", is locked. Unlock it, or choose another with " + change + "."
	default:
		return "I can't post in the log channel, " + place + ". " +
			howToLetMePost(rules.LogChannelKind) + " Or choose another with " + change + "."
	}
}

// howToLetMePost tells a TA which permissions the bot needs in a log channel. A thread has its parent's permissions,
// but Send Messages does nothing in a thread. Only a private thread's members can see it, and a mention adds a member.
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
		return "It is a private thread, so add me by mentioning me in it. " +
			"I also need " + inThread + ", and the thread must not be locked."
	default:
		return "Give me " + inChannel + ". If it is a thread, I need " + inThread + " instead, " +
			"and a private thread must have me added with a mention."
	}
}

// explainNoChange turns moderation.ErrNoChange into a message for the TA, and passes any other error on.
func explainNoChange(err error, why string) error {
	if errors.Is(err, moderation.ErrNoChange) {
		return bot.UserError("Nothing changed: " + why)
	}
	return err
}
