package discord

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/internal/sleep"
)

var _ bot.Session = (*Client)(nil)

// Respond implements bot.Session.
func (c *Client) Respond(ctx context.Context, to *discordgo.Interaction, response bot.Response) error {
	if err := response.Check(); err != nil {
		return invalidBody(err)
	}
	endpoint := discordgo.EndpointInteractionResponse(to.ID, to.Token)
	call := upload(http.MethodPost, endpoint, newResponsePayload(response), response.Message.Files)
	return c.callAsInteraction(ctx, to.Token, call)
}

// EditResponse implements bot.Session.
func (c *Client) EditResponse(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	if err := message.Check(); err != nil {
		return invalidBody(err)
	}
	message.Private = false // a message is private or public for good
	endpoint := discordgo.EndpointInteractionResponseActions(to.AppID, to.Token)
	call := upload(http.MethodPatch, endpoint, newMessagePayload(message), message.Files)
	return c.callAsInteraction(ctx, to.Token, call)
}

// DeleteResponse implements bot.Session.
func (c *Client) DeleteResponse(ctx context.Context, to *discordgo.Interaction) error {
	return c.callAsInteraction(ctx, to.Token, func(session *discordgo.Session) error {
		return session.InteractionResponseDelete(to)
	})
}

// ResponseID implements bot.Session.
func (c *Client) ResponseID(ctx context.Context, to *discordgo.Interaction) (messageID string, err error) {
	err = c.callAsInteraction(ctx, to.Token, func(session *discordgo.Session) error {
		message, err := session.InteractionResponse(to)
		if err != nil {
			return err
		}
		messageID = message.ID
		return nil
	})
	return messageID, err
}

// FollowUp implements bot.Session.
func (c *Client) FollowUp(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	if err := message.Check(); err != nil {
		return invalidBody(err)
	}
	endpoint := discordgo.EndpointFollowupMessage(to.AppID, to.Token)
	call := upload(http.MethodPost, endpoint, newMessagePayload(message), message.Files)
	return c.callAsInteraction(ctx, to.Token, call)
}

// Post implements bot.Session.
func (c *Client) Post(ctx context.Context, channelID, nonce string, message bot.Message) error {
	return c.post(ctx, channelID, nonce, message, ignoreAnswer)
}

func (c *Client) post(ctx context.Context, channelID, nonce string, message bot.Message, read answerReader) error {
	if err := message.Check(); err != nil {
		return invalidBody(err)
	}
	payload := newMessagePayload(message)
	payload.Nonce = nonce
	payload.EnforceNonce = nonce != ""
	endpoint := discordgo.EndpointChannelMessages(channelID)
	return c.callAsBot(ctx, uploadAndRead(http.MethodPost, endpoint, payload, message.Files, read))
}

// EditMessage implements bot.Session.
func (c *Client) EditMessage(ctx context.Context, channelID, messageID string, message bot.Message) error {
	if err := message.Check(); err != nil {
		return invalidBody(err)
	}
	endpoint := discordgo.EndpointChannelMessage(channelID, messageID)
	return c.callAsBot(ctx, upload(http.MethodPatch, endpoint, newMessagePayload(message), message.Files))
}

// OpenDM implements bot.Session.
func (c *Client) OpenDM(ctx context.Context, userID string) (channelID string, err error) {
	err = c.callAsBot(ctx, func(session *discordgo.Session) error {
		channel, err := session.UserChannelCreate(userID)
		if err != nil {
			return err
		}
		channelID = channel.ID
		return nil
	})
	return channelID, err
}

// RemoveControls implements bot.Session.
func (c *Client) RemoveControls(ctx context.Context, from bot.MessageRef, content string) error {
	payload := noControlsPayload{Content: content, AllowedMentions: allowMentions(nil)}
	if from.Token != "" {
		endpoint := discordgo.EndpointInteractionResponseActions(from.AppID, from.Token)
		return c.callAsInteraction(ctx, from.Token, upload(http.MethodPatch, endpoint, payload, nil))
	}
	endpoint := discordgo.EndpointChannelMessage(from.ChannelID, from.MessageID)
	return c.callAsBot(ctx, upload(http.MethodPatch, endpoint, payload, nil))
}

// GuildName implements bot.Session.
func (c *Client) GuildName(ctx context.Context, guildID string) (name string, err error) {
	err = c.callAsBot(ctx, func(session *discordgo.Session) error {
		guild, err := session.Guild(guildID)
		if err != nil {
			return err
		}
		name = guild.Name
		return nil
	})
	return name, err
}

// ServerRoles implements bot.Session.
func (c *Client) ServerRoles(ctx context.Context, guildID string) (bot.ServerRoles, error) {
	roles := bot.ServerRoles{Permissions: map[string]int64{}}
	err := c.callAsBot(ctx, func(session *discordgo.Session) error {
		guild, err := session.Guild(guildID)
		if err != nil {
			return err
		}
		roles.OwnerID = guild.OwnerID
		for _, role := range guild.Roles {
			roles.Permissions[role.ID] = role.Permissions
		}
		return nil
	})
	return roles, err
}

// Guilds implements bot.Session.
func (c *Client) Guilds(ctx context.Context) ([]string, error) {
	const pageSize = 200
	pages := routeOf(http.MethodGet, "/api/v"+discordgo.APIVersion+"/users/@me/guilds")
	var ids []string
	for after := "0"; ; after = ids[len(ids)-1] {
		known := len(ids)
		err := c.callAsBot(ctx, func(session *discordgo.Session) error {
			page, err := session.UserGuilds(pageSize, "", after, false)
			for _, guild := range page {
				ids = append(ids, guild.ID)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(ids)-known != pageSize {
			return ids, nil
		}
		// One page may spend the route's limit, and starting again would get no further.
		_ = sleep.For(ctx, c.limits.timeUntilReset(pages))
	}
}

// SetCommands implements bot.Session.
func (c *Client) SetCommands(
	ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand,
) (registered []*discordgo.ApplicationCommand, err error) {
	endpoint := discordgo.EndpointApplicationGlobalCommands(c.applicationID)
	if guildID != "" {
		endpoint = discordgo.EndpointApplicationGuildCommands(c.applicationID, guildID)
	}
	err = c.callAsBot(ctx, func(session *discordgo.Session) error {
		answer, err := session.Request(http.MethodPut, endpoint, newCommandPayloads(commands))
		if err != nil {
			return err
		}
		if err := json.Unmarshal(answer, &registered); err != nil {
			return errUnexpectedAnswer
		}
		return nil
	})
	return registered, err
}
