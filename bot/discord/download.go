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
func (c *Client) Download(ctx context.Context, address string, maxBytes int) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, notAnAttachment()
	}
	if !c.isAttachmentHost(request.URL) {
		return nil, notAnAttachment()
	}
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, c.toAPIError(err, "")
	}
	defer response.Body.Close()
	if status := response.StatusCode; status != http.StatusOK {
		return nil, &bot.APIError{Status: status, Reason: "Discord answered " + http.StatusText(status)}
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, int64(maxBytes)))
	if err != nil {
		return nil, c.toAPIError(err, "")
	}
	return data, nil
}

func notAnAttachment() error {
	const reason = "it is not on one of Discord's attachment hosts"
	return &bot.APIError{Status: http.StatusForbidden, Reason: reason, Unsent: true}
}

func (c *Client) isAttachmentHost(address *url.URL) bool {
	switch originOf(address) {
	case "https://cdn.discordapp.com", "https://media.discordapp.net", originOf(c.options.APIURL):
		return address.User == nil
	}
	return false
}

func originOf(address *url.URL) string {
	return strings.ToLower(address.Scheme + "://" + address.Host)
}
