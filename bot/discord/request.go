package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

const (
	apiVersion = "9" // that of discordgo's types
	userAgent  = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

	callTimeout   = 20 * time.Second
	longestAnswer = 8 << 20
	longestReason = 1000
)

// request is one attempt at a REST route.
type request struct {
	method, path string
	payload      any // encoded as JSON, unless it is nil
	files        []bot.File
}

// answer calls a route that has an interaction's token in its path. Those are outside the bot's rate limits.
func (c *Client) answer(ctx context.Context, token string, r request) error {
	_, _, err := c.send(ctx, r, http.Header{}, token)
	return err
}

// call calls a route with the bot's token. It reports a spent rate limit as Discord would, without asking it.
func (c *Client) call(ctx context.Context, r request) ([]byte, error) {
	route, _, _ := strings.Cut(r.path, "?")
	if wait := c.limits.wait(route); wait > 0 {
		return nil, &bot.APIError{Status: http.StatusTooManyRequests, RetryAfter: wait, Reason: "rate limited"}
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var connected atomic.Bool
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }})

	answer, header, err := c.send(ctx, r, http.Header{"Authorization": {"Bot " + c.options.Token}}, "")
	var retryAfter time.Duration
	if failure, ok := errors.AsType[*bot.APIError](err); ok {
		failure.Unsent, retryAfter = !connected.Load(), failure.RetryAfter
	}
	c.limits.learn(route, header, retryAfter)
	return answer, err
}

// fetch is call for a route whose answer is needed.
func fetch[T any](ctx context.Context, c *Client, r request) (T, error) {
	return readAnswer[T](c.call(ctx, r))
}

func readAnswer[T any](answer []byte, err error) (T, error) {
	var decoded T
	if err != nil {
		return decoded, err
	}
	if err := json.Unmarshal(answer, &decoded); err != nil {
		return decoded, &bot.APIError{Reason: "the answer is not the JSON expected; check DISCORD_API_URL"}
	}
	return decoded, nil
}

// send follows no redirect, and fails with a *bot.APIError that holds neither the bot's token nor secret.
func (c *Client) send(ctx context.Context, r request, header http.Header, secret string) ([]byte, http.Header, error) {
	contentType, body, err := r.encode()
	if err != nil {
		return nil, nil, overLimit(err)
	}
	out, err := http.NewRequestWithContext(ctx, r.method, c.api+r.path, bytes.NewReader(body))
	if err != nil {
		return nil, nil, c.unanswered(err, secret)
	}
	out.Header = header
	header.Set("User-Agent", userAgent)
	if contentType != "" {
		header.Set("Content-Type", contentType)
	}
	response, err := c.transport.RoundTrip(out)
	if err != nil {
		return nil, nil, c.unanswered(err, secret)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNoContent {
		return nil, response.Header, nil
	}
	answer, err := io.ReadAll(io.LimitReader(response.Body, longestAnswer))
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		return nil, response.Header, c.refusal(response, answer, secret)
	case err != nil:
		return nil, response.Header, c.unanswered(err, secret)
	}
	return answer, response.Header, nil
}

func (r request) encode() (contentType string, body []byte, err error) {
	if r.payload == nil {
		return "", nil, nil
	}
	if len(r.files) == 0 {
		body, err = json.Marshal(r.payload)
		return "application/json", body, err
	}
	uploads := make([]*discordgo.File, len(r.files))
	for i, file := range r.files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return discordgo.MultipartBodyWithJSON(r.payload, uploads)
}

// overLimit is the answer that Discord would give, without the round trip and with a clearer reason.
func overLimit(err error) error {
	return &bot.APIError{Status: http.StatusBadRequest, Code: discordgo.ErrCodeInvalidFormBody, Reason: err.Error()}
}

func (c *Client) refusal(response *http.Response, answer []byte, secret string) *bot.APIError {
	var said struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(answer, &said) // a proxy's error page is not JSON, and has only its status and headers
	reason := c.redact(string(answer), secret)
	return &bot.APIError{
		Status: response.StatusCode, Code: said.Code, Reason: reason[:min(len(reason), longestReason)],
		RetryAfter: retryAfter(said.RetryAfter, response.Header),
	}
}

func (c *Client) unanswered(err error, secret string) *bot.APIError {
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		err = withAddress.Err
	}
	return &bot.APIError{Reason: c.redact(err.Error(), secret)}
}

// redact guards against a proxy that quotes the request in its error page.
func (c *Client) redact(text, secret string) string {
	for _, token := range []string{c.options.Token, secret} {
		if token != "" {
			text = strings.ReplaceAll(text, token, "[token]")
		}
	}
	return text
}
