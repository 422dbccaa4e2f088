package modcmd

import (
	"cmp"
	"context"

	"recess/bot"
	"recess/class"
	"recess/class/moderation"
)

// WelcomeCard makes the card that /mod welcome posts in a server.
type WelcomeCard func(ctx context.Context, guildID string) bot.Message

// postWelcome posts the card as a message of its own, so that the reply can be for the TA alone,
// and so that the log has only the cards that arrived.
func (c command) postWelcome(ctx context.Context, req *bot.Request) (bot.Message, error) {
	// The nonce differs from that of the log's copy, which may go to the same channel.
	if err := c.discord.Post(ctx, req.ChannelID, "card"+req.ID, c.welcome(ctx, req.GuildID)); err != nil {
		return bot.Message{}, whyWelcomeFailed(req, err)
	}
	done, err := c.store.RecordWelcome(ctx, class.ActorOf(req), moderation.Named{ID: req.ChannelID})
	if err != nil {
		return bot.Message{}, err
	}
	lines := []string{"The welcome card is posted. Now pin it: open the card's menu, and choose **Pin Message**."}
	if channels := done.Rules.Channels; !channels.Permit(cmp.Or(req.ThreadParentID(), req.ChannelID)) {
		lines = append(lines, "⚠️ Games are off in this channel, so the card's start buttons only say where they run: "+
			whereGamesRun(channels)+". For buttons that start games, post the card where games run.")
	}
	return c.report(ctx, req, done, lines...), nil
}

func whyWelcomeFailed(req *bot.Request, err error) bot.UserError {
	if isTemporary(err) {
		return "Discord was too busy to confirm the welcome card. If you don't see it here, please try again."
	}
	kind := moderation.Channel
	if req.ThreadParentID() != "" {
		kind = moderation.Thread
	}
	return bot.UserError("Nothing was posted, because I can't post in " + mentionChannel(req.ChannelID) + ". " +
		howToLetMePost(kind))
}
