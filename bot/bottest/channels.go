package bottest

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/sandbox"
)

// DeniesEveryone makes Discord say, when the website asks, that the member's channel denies some permissions.
func (m Member) DeniesEveryone(permissions int64) {
	channels := m.room.discord.Channels
	i := slices.IndexFunc(channels, func(c sandbox.Channel) bool { return c.ID == m.member.Channel.ID })
	channels[i].Denies = permissions
}

func (m mock) ServerChannels(ctx context.Context, guildID string) (channels []*discordgo.Channel, err error) {
	err = m.room.intercept(ServerChannels, func() error {
		channels, err = m.Session.ServerChannels(ctx, guildID)
		return err
	})
	return channels, err
}

// PostAndLocate counts as a Post.
func (m mock) PostAndLocate(
	ctx context.Context, channelID, nonce string, message bot.Message,
) (at bot.MessageRef, err error) {
	err = m.room.intercept(Post, func() error {
		at, err = m.Session.PostAndLocate(ctx, channelID, nonce, message)
		return err
	})
	if err != nil {
		return bot.MessageRef{}, err
	}
	return at, nil
}
