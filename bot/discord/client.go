// Package discord is the connection to Discord: its REST routes and its gateway. It uses
// discordgo for the shapes of messages and commands, but not for calls or events:
// docs/architecture.md has the reasons.
package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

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
	api           string // the start of every route's address
	transport     http.RoundTripper
	limits        rateLimits // of the routes that the bot's token calls
	applicationID string
	dialer        websocket.Dialer
	online        atomic.Bool
}

// New makes a client, and connects to nothing yet.
func New(options Options) *Client {
	return &Client{
		options: options,
		api:     options.APIURL.Scheme + "://" + options.APIURL.Host + "/api/v" + apiVersion,
		dialer:  websocket.Dialer{Proxy: http.ProxyFromEnvironment, TLSClientConfig: options.TLS, HandshakeTimeout: 30 * time.Second, ReadBufferSize: 32 << 10},
		transport: sharing{places: make(chan struct{}, sharedConnections), next: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			TLSClientConfig:     options.TLS.Clone(),
			ForceAttemptHTTP2:   true,
			DisableCompression:  true, // most answers are empty
			MaxConnsPerHost:     maxConnections,
			MaxIdleConnsPerHost: maxConnections,
			IdleConnTimeout:     time.Minute,
			TLSHandshakeTimeout: 10 * time.Second,
			// Without pings, an HTTP/2 connection that a router has dropped is used for ever.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
		}},
	}
}

// Login checks the token, and returns the link that invites the bot to a server.
func (c *Client) Login(ctx context.Context) (invite string, err error) {
	application, err := fetch[struct{ ID string }](ctx, c, request{method: http.MethodGet, path: "/oauth2/applications/@me"})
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
