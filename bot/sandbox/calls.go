package sandbox

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/spec"
)

// These are the calls of bot.Session that answer no interaction.

// Post implements bot.Session.
func (d *Discord) Post(_ context.Context, channelID, nonce string, message bot.Message) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	history, exists := d.history[channelID]
	if !exists {
		return refuse(http.StatusNotFound, discordgo.ErrCodeUnknownChannel, "unknown channel")
	}
	if d.Channel(channelID).BotLacks&(discordgo.PermissionViewChannel|discordgo.PermissionSendMessages) != 0 {
		return refuse(http.StatusForbidden, discordgo.ErrCodeMissingPermissions, "missing permissions")
	}
	if message.Private || len(nonce) > 25 {
		return invalid(errors.New("a post cannot be private, or have a nonce of over 25 characters"))
	}
	if err := message.Check(); err != nil {
		return invalid(err)
	}
	const nonceLife = 3 * time.Minute // Discord says only "a few minutes"
	isRepeat := func(m *Message) bool { return m.nonce == nonce && time.Since(m.Sent) < nonceLife }
	if nonce == "" || !slices.ContainsFunc(history, isRepeat) {
		d.add(Message{Message: message, ChannelID: channelID, nonce: nonce})
	}
	return nil
}

// EditMessage implements bot.Session.
func (d *Discord) EditMessage(_ context.Context, channelID, messageID string, message bot.Message) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.Channel(channelID).BotLacks&discordgo.PermissionViewChannel != 0 {
		return refuse(http.StatusForbidden, discordgo.ErrCodeMissingAccess, "missing access")
	}
	m, err := d.findByRef(bot.MessageRef{ChannelID: channelID, MessageID: messageID})
	if err != nil {
		return err
	}
	if err := message.Check(); err != nil {
		return invalid(err)
	}
	message.Private = false
	m.Message = message
	d.markChanged(m)
	return nil
}

// OpenDM implements bot.Session.
func (d *Discord) OpenDM(_ context.Context, userID string) (string, error) {
	for _, user := range d.Users {
		if user.ID == userID {
			return user.DM().ID, nil
		}
	}
	return "", refuse(http.StatusNotFound, discordgo.ErrCodeUnknownUser, "unknown user")
}

// RemoveControls implements bot.Session.
func (d *Discord) RemoveControls(_ context.Context, from bot.MessageRef, content string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	m, err := d.findByRef(from)
	if err != nil {
		return err
	}
	edited := m.Message
	edited.Content, edited.Rows = content, nil
	if err := edited.Check(); err != nil {
		return invalid(err)
	}
	m.Message = edited
	d.markChanged(m)
	return nil
}

// findByRef returns the message that ref locates, or the error that Discord would give. It needs d.mu to be held.
func (d *Discord) findByRef(ref bot.MessageRef) (*Message, error) {
	if ref.Token == "" {
		if m := d.find(ref.ChannelID, ref.MessageID); m != nil && !m.Private {
			return m, nil
		}
		return nil, unknownMessage()
	}
	for _, history := range d.history {
		for _, m := range history {
			if m.token != ref.Token {
				continue
			}
			if time.Since(m.Sent) > spec.TokenLife {
				return nil, expiredToken()
			}
			return m, nil
		}
	}
	return nil, unknownMessage()
}

// Download implements bot.Session. An attachment lasts only while its command is being answered.
func (d *Discord) Download(_ context.Context, address string, most int) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	data, exists := d.uploads[address]
	if !exists {
		return nil, refuse(http.StatusNotFound, 0, "unknown attachment")
	}
	return data[:min(len(data), most)], nil
}

// GuildName implements bot.Session.
func (d *Discord) GuildName(_ context.Context, guildID string) (string, error) {
	for _, server := range d.Servers {
		if server.ID == guildID {
			return server.Name, nil
		}
	}
	return "", refuse(http.StatusNotFound, discordgo.ErrCodeUnknownGuild, "unknown guild")
}

// Guilds implements bot.Session.
func (d *Discord) Guilds(context.Context) ([]string, error) { return d.guildIDs(), nil }

func (d *Discord) guildIDs() (ids []string) {
	for _, server := range d.Servers {
		ids = append(ids, server.ID)
	}
	return ids
}

// SetCommands implements bot.Session.
func (d *Discord) SetCommands(
	_ context.Context, guildID string, commands []*discordgo.ApplicationCommand,
) ([]*discordgo.ApplicationCommand, error) {
	if guildID != "" && !slices.Contains(d.guildIDs(), guildID) {
		return nil, refuse(http.StatusForbidden, discordgo.ErrCodeMissingAccess, "missing access")
	}
	if err := spec.Commands(commands); err != nil {
		return nil, invalid(err)
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	registered := make([]*discordgo.ApplicationCommand, len(commands))
	for i, command := range commands {
		registered[i] = new(*command)
		registered[i].ID = d.newID()
	}
	d.commands[guildID] = registered
	return registered, nil
}
