// Package discord connects to Discord through discordgo, and steers round that
// library's traps: docs/architecture.md lists them.
package discord

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
)

// Options say where and as whom to connect.
type Options struct {
	Token      string // without "Bot "
	APIURL     *url.URL
	ShardID    int
	ShardCount int
	Log        *slog.Logger
	// TLS is nil to trust the system's certificates.
	TLS *tls.Config
}

// Client is the real bot.Session. Call Login first.
type Client struct {
	options       Options
	http          *http.Client
	direct        http.RoundTripper // goes to the address that it is given, and not to the API's origin
	limits        rateLimits        // of the routes that the bot's token calls
	applicationID string
	openTimeout   time.Duration
	link          atomic.Pointer[context.Context] // lasts as long as the newest open connection
}

// New makes a client, and connects to nothing yet.
func New(options Options) *Client {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		TLSClientConfig:     options.TLS.Clone(),
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 512, // the default of 2 would reconnect for nearly every reply in a burst
		IdleConnTimeout:     time.Minute,
		TLSHandshakeTimeout: 10 * time.Second,
		// HTTP/2 sends every call down one connection. Without pings, one that a router has dropped is used for ever.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
	}
	c := &Client{options: options, direct: transport, openTimeout: 30 * time.Second}
	c.http = &http.Client{Transport: reroute{to: options.APIURL, next: transport}, Timeout: 20 * time.Second}
	return c
}

// newSession turns off everything that discordgo would do on its own: its retries
// ignore deadlines and can double a message, and its log lines can hold tokens.
func (c *Client) newSession(token string) *discordgo.Session {
	s, _ := discordgo.New(token) // it has no way to fail
	s.Client = c.http
	s.LogLevel = discordgo.LogError - 1
	s.MaxRestRetries = 0
	s.ShouldRetryOnRateLimit = false
	s.ShouldReconnectOnError = false
	s.StateEnabled = false
	return s
}

// reroute sends every request to one origin. discordgo builds its addresses in
// package variables at start-up, so there is no setting that moves them all.
type reroute struct {
	to   *url.URL
	next http.RoundTripper
}

func (r reroute) RoundTrip(req *http.Request) (*http.Response, error) {
	moved, address := *req, *req.URL
	address.Scheme, address.Host = r.to.Scheme, r.to.Host
	moved.URL, moved.Host = &address, r.to.Host
	return r.next.RoundTrip(&moved)
}

// Login checks the token, and returns the link that invites the bot to a server.
func (c *Client) Login(ctx context.Context) (invite string, err error) {
	application, err := fetch[struct{ ID string }](ctx, c, http.MethodGet, discordgo.EndpointOAuth2Application("@me"), nil)
	if failure, ok := errors.AsType[*bot.APIError](err); ok && !failure.Temporary() {
		if failure.Status == http.StatusUnauthorized {
			return "", errors.New(badToken)
		}
		return "", fmt.Errorf("could not log in; check DISCORD_API_URL and DISCORD_TOKEN: %w", err)
	}
	if err != nil {
		return "", err
	}
	c.applicationID = application.ID
	query := url.Values{"client_id": {application.ID}, "scope": {"bot applications.commands"}, "permissions": {strconv.FormatInt(bot.NeededBits(), 10)}}
	return "https://discord.com/oauth2/authorize?" + query.Encode(), nil
}

// fetch calls a route with the bot's token, and decodes the answer.
func fetch[T any](ctx context.Context, c *Client, method, endpoint string, payload any) (T, error) {
	var decoded T
	answer, err := c.call(ctx, method, endpoint, payload, nil)
	if err != nil {
		return decoded, err
	}
	if err := json.Unmarshal(answer, &decoded); err != nil {
		return decoded, &bot.APIError{Reason: "the answer is not the JSON expected; check DISCORD_API_URL"}
	}
	return decoded, nil
}
