package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

var _ bot.Session = (*Client)(nil)

// Respond implements bot.Session.
func (c *Client) Respond(ctx context.Context, to *discordgo.Interaction, response bot.Response) error {
	if err := response.Check(); err != nil {
		return overLimit(err)
	}
	return c.answer(ctx, to.Token, request{http.MethodPost, "/interactions/" + to.ID + "/" + to.Token + "/callback", responsePayload(response), response.Message.Files})
}

// EditResponse implements bot.Session.
func (c *Client) EditResponse(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	message.Private = false // that was settled when the message was made
	return c.answer(ctx, to.Token, request{http.MethodPatch, original(to.AppID, to.Token), messagePayload(message), message.Files})
}

// DeleteResponse implements bot.Session.
func (c *Client) DeleteResponse(ctx context.Context, to *discordgo.Interaction) error {
	return c.answer(ctx, to.Token, request{method: http.MethodDelete, path: original(to.AppID, to.Token)})
}

// ResponseID implements bot.Session.
func (c *Client) ResponseID(ctx context.Context, to *discordgo.Interaction) (string, error) {
	answer, _, err := c.send(ctx, request{method: http.MethodGet, path: original(to.AppID, to.Token)}, http.Header{}, to.Token)
	message, err := readAnswer[struct{ ID string }](answer, err)
	return message.ID, err
}

// FollowUp implements bot.Session.
func (c *Client) FollowUp(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	return c.answer(ctx, to.Token, request{http.MethodPost, "/webhooks/" + to.AppID + "/" + to.Token, messagePayload(message), message.Files})
}

// Post implements bot.Session.
func (c *Client) Post(ctx context.Context, channelID, nonce string, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	payload := messagePayload(message)
	payload.Nonce, payload.EnforceNonce = nonce, nonce != ""
	_, err := c.call(ctx, request{http.MethodPost, "/channels/" + channelID + "/messages", payload, message.Files})
	return err
}

// EditMessage implements bot.Session.
func (c *Client) EditMessage(ctx context.Context, channelID, messageID string, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	_, err := c.call(ctx, request{http.MethodPatch, "/channels/" + channelID + "/messages/" + messageID, messagePayload(message), message.Files})
	return err
}

// OpenDM implements bot.Session.
func (c *Client) OpenDM(ctx context.Context, userID string) (string, error) {
	channel, err := fetch[struct{ ID string }](ctx, c, request{method: http.MethodPost, path: "/users/@me/channels", payload: map[string]string{"recipient_id": userID}})
	return channel.ID, err
}

// RemoveControls implements bot.Session.
func (c *Client) RemoveControls(ctx context.Context, from bot.MessageRef, content string) error {
	payload := withoutControls{Content: content, AllowedMentions: mentionsOf(nil)}
	if from.Token != "" {
		return c.answer(ctx, from.Token, request{method: http.MethodPatch, path: original(from.AppID, from.Token), payload: payload})
	}
	_, err := c.call(ctx, request{method: http.MethodPatch, path: "/channels/" + from.ChannelID + "/messages/" + from.MessageID, payload: payload})
	return err
}

// GuildName implements bot.Session.
func (c *Client) GuildName(ctx context.Context, guildID string) (string, error) {
	guild, err := fetch[struct{ Name string }](ctx, c, request{method: http.MethodGet, path: "/guilds/" + guildID})
	return guild.Name, err
}

// ServerRoles implements bot.Session.
func (c *Client) ServerRoles(ctx context.Context, guildID string) (bot.ServerRoles, error) {
	guild, err := fetch[struct {
		OwnerID string `json:"owner_id"`
		Roles   []discordgo.Role
	}](ctx, c, request{method: http.MethodGet, path: "/guilds/" + guildID})
	roles := bot.ServerRoles{OwnerID: guild.OwnerID, Permissions: map[string]int64{}}
	for _, role := range guild.Roles {
		roles.Permissions[role.ID] = role.Permissions
	}
	return roles, err
}

// IsMember implements bot.Session.
func (c *Client) IsMember(ctx context.Context, guildID, userID string) (bool, error) {
	_, err := fetch[struct{}](ctx, c, request{method: http.MethodGet, path: "/guilds/" + guildID + "/members/" + userID})
	if refused, ok := errors.AsType[*bot.APIError](err); ok && (refused.Code == discordgo.ErrCodeUnknownMember || refused.Code == discordgo.ErrCodeUnknownUser) {
		return false, nil
	}
	return err == nil, err
}

// Guilds implements bot.Session.
func (c *Client) Guilds(ctx context.Context) ([]string, error) {
	const route, pageSize = "/users/@me/guilds", 200
	var ids []string
	for after := "0"; ; after = ids[len(ids)-1] {
		path := fmt.Sprintf("%s?limit=%d&after=%s", route, pageSize, after)
		page, err := fetch[[]struct{ ID string }](ctx, c, request{method: http.MethodGet, path: path})
		if err != nil {
			return nil, err
		}
		for _, guild := range page {
			ids = append(ids, guild.ID)
		}
		if len(page) != pageSize {
			return ids, nil
		}
		select { // one page may spend the route's limit, and starting again would get no further
		case <-time.After(c.limits.wait(route)):
		case <-ctx.Done():
			return nil, c.unanswered(ctx.Err(), "")
		}
	}
}

// SetCommands implements bot.Session.
func (c *Client) SetCommands(ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand) ([]*discordgo.ApplicationCommand, error) {
	scope := "/applications/" + c.applicationID
	if guildID != "" {
		scope += "/guilds/" + guildID
	}
	return fetch[[]*discordgo.ApplicationCommand](ctx, c, request{method: http.MethodPut, path: scope + "/commands", payload: commandsPayload(commands)})
}

// original is the path of the message that an interaction's first answer made or updated.
func original(appID, token string) string {
	return "/webhooks/" + appID + "/" + token + "/messages/@original"
}
