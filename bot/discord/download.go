package discord

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"

	"recess/bot"
)

// Download implements bot.Session. It sends no token, and follows no redirect.
func (c *Client) Download(ctx context.Context, address string, most int) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !c.servesAttachments(request.URL) {
		return nil, &bot.APIError{Status: http.StatusForbidden, Reason: "it is not on one of Discord's attachment hosts", Unsent: true}
	}
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, c.unanswered(err, "")
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, &bot.APIError{Status: response.StatusCode, Reason: "Discord answered " + http.StatusText(response.StatusCode)}
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(most)))
	if err != nil {
		return nil, c.unanswered(err, "")
	}
	return data, nil
}

func (c *Client) servesAttachments(address *url.URL) bool {
	origin := func(u *url.URL) string { return strings.ToLower(u.Scheme + "://" + u.Host) }
	switch origin(address) {
	case "https://cdn.discordapp.com", "https://media.discordapp.net", origin(c.options.APIURL):
		return address.User == nil
	}
	return false
}
