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

// postWelcome replies with the card, which works wherever a game does, even where the bot may not post unasked.
func (c command) postWelcome(ctx context.Context, req *bot.Request) (bot.Message, error) {
	done, err := c.store.RecordWelcome(ctx, class.ActorOf(req), moderation.Named{ID: req.ChannelID})
	if err != nil {
		return bot.Message{}, err
	}
	lines := []string{"The welcome card is posted. Now pin it: open the card's menu, and choose **Pin Message**."}
	if channels := done.Rules.Channels; !channels.Permit(cmp.Or(req.ThreadParentID(), req.ChannelID)) {
		lines = append(lines, "⚠️ Games are off in this channel, so the card's start buttons only say where they run: "+
			whereGamesRun(channels)+". For buttons that start games, post the card where games run.")
	}
	card := c.welcome(ctx, req.GuildID)
	card.Aside = new(c.report(ctx, req, done, lines...))
	return card, nil
}
