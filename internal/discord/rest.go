package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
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
	return c.answer(ctx, to.Token, http.MethodPost, discordgo.EndpointInteractionResponse(to.ID, to.Token), responsePayload(response), response.Message.Files)
}

// EditResponse implements bot.Session.
func (c *Client) EditResponse(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	message.Private = false // that was settled when the message was made
	return c.answer(ctx, to.Token, http.MethodPatch, discordgo.EndpointInteractionResponseActions(to.AppID, to.Token), messagePayload(message), message.Files)
}

// DeleteResponse implements bot.Session.
func (c *Client) DeleteResponse(ctx context.Context, to *discordgo.Interaction) error {
	return c.answer(ctx, to.Token, http.MethodDelete, discordgo.EndpointInteractionResponseActions(to.AppID, to.Token), nil, nil)
}

// FollowUp implements bot.Session.
func (c *Client) FollowUp(ctx context.Context, to *discordgo.Interaction, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	return c.answer(ctx, to.Token, http.MethodPost, discordgo.EndpointFollowupMessage(to.AppID, to.Token), messagePayload(message), message.Files)
}

// Post implements bot.Session.
func (c *Client) Post(ctx context.Context, channelID, nonce string, message bot.Message) error {
	if err := message.Check(); err != nil {
		return overLimit(err)
	}
	payload := messagePayload(message)
	payload.Nonce, payload.EnforceNonce = nonce, nonce != ""
	_, err := c.call(ctx, http.MethodPost, discordgo.EndpointChannelMessages(channelID), payload, message.Files)
	return err
}

// OpenDM implements bot.Session.
func (c *Client) OpenDM(ctx context.Context, userID string) (string, error) {
	channel, err := fetch[struct{ ID string }](ctx, c, http.MethodPost, discordgo.EndpointUserChannels("@me"), map[string]string{"recipient_id": userID})
	return channel.ID, err
}

// RemoveControls implements bot.Session.
func (c *Client) RemoveControls(ctx context.Context, from bot.MessageRef, content string) error {
	payload := withoutControls{Content: content, AllowedMentions: mentionsOf(nil)}
	if from.Token != "" {
		return c.answer(ctx, from.Token, http.MethodPatch, discordgo.EndpointInteractionResponseActions(from.AppID, from.Token), payload, nil)
	}
	_, err := c.call(ctx, http.MethodPatch, discordgo.EndpointChannelMessage(from.ChannelID, from.MessageID), payload, nil)
	return err
}

// GuildName implements bot.Session.
func (c *Client) GuildName(ctx context.Context, guildID string) (string, error) {
	guild, err := fetch[struct{ Name string }](ctx, c, http.MethodGet, discordgo.EndpointGuild(guildID), nil)
	return guild.Name, err
}

// IsMember implements bot.Session.
func (c *Client) IsMember(ctx context.Context, guildID, userID string) (bool, error) {
	_, err := fetch[struct{}](ctx, c, http.MethodGet, discordgo.EndpointGuildMember(guildID, userID), nil)
	if refused, ok := errors.AsType[*bot.APIError](err); ok && (refused.Code == discordgo.ErrCodeUnknownMember || refused.Code == discordgo.ErrCodeUnknownUser) {
		return false, nil
	}
	return err == nil, err
}

// Guilds implements bot.Session.
func (c *Client) Guilds(ctx context.Context) ([]string, error) {
	const pageSize = 200
	var ids []string
	for after := "0"; ; after = ids[len(ids)-1] {
		endpoint := fmt.Sprintf("%s?limit=%d&after=%s", discordgo.EndpointUserGuilds("@me"), pageSize, after)
		page, err := fetch[[]struct{ ID string }](ctx, c, http.MethodGet, endpoint, nil)
		if err != nil {
			return nil, err
		}
		for _, guild := range page {
			ids = append(ids, guild.ID)
		}
		if len(page) != pageSize {
			return ids, nil
		}
	}
}

// SetCommands implements bot.Session.
func (c *Client) SetCommands(ctx context.Context, guildID string, commands []*discordgo.ApplicationCommand) ([]*discordgo.ApplicationCommand, error) {
	endpoint := discordgo.EndpointApplicationGlobalCommands(c.applicationID)
	if guildID != "" {
		endpoint = discordgo.EndpointApplicationGuildCommands(c.applicationID, guildID)
	}
	return fetch[[]*discordgo.ApplicationCommand](ctx, c, http.MethodPut, endpoint, orEmpty(commands))
}

// answer calls a route with an interaction's token, which has rate limits of its own.
func (c *Client) answer(ctx context.Context, token, method, endpoint string, payload any, files []bot.File) error {
	_, err := c.request(ctx, c.newSession(""), method, endpoint, payload, files)
	if failure, ok := errors.AsType[*bot.APIError](err); ok {
		failure.Reason = redact(failure.Reason, token)
	}
	return err
}

// call calls a route with the bot's token. It reports a spent rate limit as Discord would, without asking it.
func (c *Client) call(ctx context.Context, method, endpoint string, payload any, files []bot.File) ([]byte, error) {
	route := routeOf(endpoint)
	if wait := c.limits.wait(route); wait > 0 {
		return nil, rateLimited(wait)
	}
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})
	s := c.newSession("Bot " + c.options.Token)
	answer, err := c.request(ctx, s, method, endpoint, payload, files)

	// The session has read the answer's headers. An unused bucket waits only for the global limit.
	for _, key := range []string{route, everyRoute} {
		c.limits.hold(key, s.Ratelimiter.GetWaitTime(s.Ratelimiter.GetBucket(key), 1))
	}
	if failure, ok := errors.AsType[*bot.APIError](err); ok {
		failure.Unsent = !connected.Load()
		c.limits.hold(route, failure.RetryAfter)
	}
	return answer, err
}

// request needs a session of its own, since discordgo locks a route for the length of a call.
func (c *Client) request(ctx context.Context, s *discordgo.Session, method, endpoint string, payload any, files []bot.File) ([]byte, error) {
	contentType, body, err := encode(payload, files)
	if err != nil {
		return nil, overLimit(err)
	}
	bucket := s.Ratelimiter.GetBucket(routeOf(endpoint))
	bucket.Lock() // the request unlocks it
	answer, err := s.RequestWithLockedBucket(method, endpoint, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	if err != nil {
		return nil, c.apiError(err)
	}
	return answer, nil
}

func routeOf(endpoint string) string {
	route, _, _ := strings.Cut(endpoint, "?")
	return route
}

func rateLimited(wait time.Duration) *bot.APIError {
	return &bot.APIError{Status: http.StatusTooManyRequests, RetryAfter: wait, Reason: "rate limited"}
}

func encode(payload any, files []bot.File) (contentType string, body []byte, err error) {
	if payload == nil {
		return "", nil, nil
	}
	if len(files) == 0 {
		body, err = json.Marshal(payload)
		return "application/json", body, err
	}
	uploads := make([]*discordgo.File, len(files))
	for i, file := range files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return discordgo.MultipartBodyWithJSON(payload, uploads)
}

// overLimit is the answer that Discord would give, without the round trip and with a clearer reason.
func overLimit(err error) error {
	return &bot.APIError{Status: http.StatusBadRequest, Code: discordgo.ErrCodeInvalidFormBody, Reason: err.Error()}
}

// apiError keeps nothing of discordgo's error but text, and no address: those hold interaction tokens.
func (c *Client) apiError(err error) *bot.APIError {
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		return rateLimited(limited.RetryAfter)
	}
	if network, ok := errors.AsType[*url.Error](err); ok {
		err = network.Err
	}
	failure := &bot.APIError{Reason: err.Error()}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		failure.Status, failure.Reason = refused.Response.StatusCode, string(refused.ResponseBody)
		if refused.Message != nil {
			failure.Code = refused.Message.Code
		}
	}
	failure.Reason = redact(failure.Reason, c.options.Token)
	return failure
}

// redact guards against a proxy that quotes the request in its error page.
func redact(text, token string) string {
	if token == "" {
		return text
	}
	return strings.ReplaceAll(text, token, "[token]")
}
