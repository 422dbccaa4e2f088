package discord

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"recess/bot"
)

const (
	badToken = "the token was refused: set DISCORD_TOKEN to the one on the Bot page " +
		"of Discord's developer portal (Reset Token gives a new one)"

	longestReason = 1000
)

var errUnexpectedAnswer = errors.New("the answer is not the JSON expected; check DISCORD_API_URL")

// toAPIError describes a failure without its URL, the bot's token or the interaction's token.
func (c *Client) toAPIError(err error, interactionToken string) *bot.APIError {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	failure, ok := errors.AsType[*bot.APIError](err)
	if !ok {
		failure = &bot.APIError{Reason: err.Error()}
	}
	reason := c.redact(failure.Reason, interactionToken) // a proxy's error page may quote the request
	failure.Reason = reason[:min(len(reason), longestReason)]
	return failure
}

func (c *Client) redact(text, interactionToken string) string {
	for _, token := range []string{c.options.Token, interactionToken} {
		if token != "" {
			text = strings.ReplaceAll(text, token, "[token]")
		}
	}
	return text
}

func isUnauthorized(err error) bool {
	failure, ok := errors.AsType[*bot.APIError](err)
	return ok && failure.Status == http.StatusUnauthorized
}
