package discord

import (
	"context"
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// ServerChannels implements bot.Session.
func (c *Client) ServerChannels(ctx context.Context, guildID string) (channels []*discordgo.Channel, err error) {
	err = c.callAsBot(ctx, func(session *discordgo.Session) error {
		channels, err = session.GuildChannels(guildID)
		for _, channel := range channels {
			channel.GuildID = guildID // Discord may leave it out
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return channels, nil
}

// ServerMember implements bot.Session.
func (c *Client) ServerMember(ctx context.Context, guildID, userID string) (member *discordgo.Member, err error) {
	err = c.callAsBot(ctx, func(session *discordgo.Session) error {
		member, err = session.GuildMember(guildID, userID)
		if err != nil {
			return err
		}
		if member.User == nil {
			return errUnexpectedAnswer
		}
		return nil
	})
	return member, err
}

// PostAndLocate implements bot.Session.
func (c *Client) PostAndLocate(
	ctx context.Context, channelID, nonce string, message bot.Message,
) (bot.MessageRef, error) {
	var posted struct {
		ID        string `json:"id"`
		ChannelID string `json:"channel_id"`
	}
	err := c.post(ctx, channelID, nonce, message, func(answer []byte) error {
		if json.Unmarshal(answer, &posted) != nil || posted.ID == "" {
			return errUnexpectedAnswer
		}
		return nil
	})
	return bot.MessageRef{ChannelID: posted.ChannelID, MessageID: posted.ID}, err
}
