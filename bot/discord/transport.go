package discord

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"recess/bot"
)

const longestAnswer = 8 << 20

// apiTransport carries discordgo's REST requests. It holds a context because some of discordgo's calls take none.
type apiTransport struct {
	client *Client
	ctx    context.Context
}

func (c *Client) httpClient(ctx context.Context) *http.Client {
	return &http.Client{Transport: apiTransport{client: c, ctx: ctx}}
}

// RoundTrip sends a request to Options.APIURL, whichever host it names. A redirect or
// a refusal comes back as a *bot.APIError, so that it is neither followed nor retried.
func (t apiTransport) RoundTrip(original *http.Request) (*http.Response, error) {
	address := *original.URL
	address.Scheme = t.client.options.APIURL.Scheme
	address.Host = t.client.options.APIURL.Host
	request := original.WithContext(t.ctx)
	request.URL = &address
	request.Host = address.Host

	if request.Header.Get("Authorization") == "" { // an interaction's token is outside the bot's limits
		return t.send(request, func(http.Header, refusal) {})
	}
	route := routeOf(request.Method, address.Path)
	if err := t.client.limits.admit(t.ctx, route); err != nil {
		return nil, err
	}
	return t.send(request, func(header http.Header, refused refusal) {
		t.client.limits.record(route, header, refused)
	})
}

// send makes one request, and tells record of any answer.
func (t apiTransport) send(request *http.Request, record func(http.Header, refusal)) (*http.Response, error) {
	response, err := t.client.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, longestAnswer)
	if response.StatusCode < http.StatusMultipleChoices {
		record(response.Header, refusal{})
		return response, nil
	}
	defer response.Body.Close()

	// The status and the headers are enough if the body is cut short, or is a proxy's error page.
	body, _ := io.ReadAll(response.Body)
	var refused refusal
	_ = json.Unmarshal(body, &refused)
	record(response.Header, refused)
	return nil, &bot.APIError{
		Status:     response.StatusCode,
		Code:       refused.Code,
		RetryAfter: refused.retryAfter(response.Header),
		Reason:     string(body),
	}
}

// refusal is the body of an answer that reports an error.
type refusal struct {
	Code       int     `json:"code"`
	RetryAfter float64 `json:"retry_after"`
	IsGlobal   bool    `json:"global"`
}

// retryAfter prefers the seconds in the body, which have a fraction, to those in the header.
func (r refusal) retryAfter(header http.Header) time.Duration {
	if r.RetryAfter > 0 {
		return time.Duration(r.RetryAfter * float64(time.Second))
	}
	return headerSeconds(header, "Retry-After")
}

// headerSeconds reads a header that holds seconds. It returns 0 if the header is missing.
func headerSeconds(header http.Header, name string) time.Duration {
	seconds, _ := strconv.ParseFloat(header.Get(name), 64)
	return time.Duration(seconds * float64(time.Second))
}
