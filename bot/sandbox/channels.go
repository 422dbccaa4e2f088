package sandbox

import (
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// ServerChannels implements bot.Session. The overwrites of a channel in the World are for everyone.
func (d *Discord) ServerChannels(ctx context.Context, guildID string) (channels []*discordgo.Channel, err error) {
	if _, err := d.GuildName(ctx, guildID); err != nil {
		return nil, err
	}
	for _, c := range d.Channels {
		if c.GuildID != guildID || c.ParentID != "" {
			continue
		}
		channel := c.discordChannel()
		channel.GuildID = guildID
		channel.PermissionOverwrites = []*discordgo.PermissionOverwrite{{ID: guildID, Allow: c.Allows, Deny: c.Denies}}
		channels = append(channels, channel)
	}
	return channels, nil
}

// ServerMember implements bot.Session. Every user is in every server.
func (d *Discord) ServerMember(ctx context.Context, guildID, userID string) (*discordgo.Member, error) {
	if _, err := d.GuildName(ctx, guildID); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(d.Users, func(u User) bool { return u.ID == userID })
	if i < 0 {
		return nil, refuse(http.StatusNotFound, discordgo.ErrCodeUnknownMember, "unknown member")
	}
	user := &discordgo.User{ID: userID, Username: d.Users[i].Handle, GlobalName: d.Users[i].Name}
	return &discordgo.Member{GuildID: guildID, User: user, Roles: d.Users[i].AllRoles()}, nil
}

// PostAndLocate implements bot.Session.
func (d *Discord) PostAndLocate(
	ctx context.Context, channelID, nonce string, message bot.Message,
) (bot.MessageRef, error) {
	if err := d.Post(ctx, channelID, nonce, message); err != nil {
		return bot.MessageRef{}, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, m := range slices.Backward(d.history[channelID]) {
		if m.nonce == nonce {
			return bot.MessageRef{ChannelID: channelID, MessageID: m.ID}, nil
		}
	}
	return bot.MessageRef{}, unknownMessage()
}
