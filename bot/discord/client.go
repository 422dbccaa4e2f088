package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"recess/bot"
)

// maxConnections keeps a burst of calls over HTTP/1.1 from using up the process's file descriptors.
const maxConnections = 512

// Options say where and as whom to connect.
type Options struct {
	Token      string // without "Bot "
	APIURL     *url.URL
	ShardID    int
	ShardCount int
	Log        *slog.Logger
	// TLS is nil to trust the system's certificates.
	TLS *tls.Config
	// Dial opens every network connection. It is nil to use the system's network.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Client is the real bot.Session. Call Login first.
type Client struct {
	options       Options
	transport     http.RoundTripper
	limits        *rateLimits
	applicationID string

	identifyTimeout time.Duration
	resumeTimeout   time.Duration
	silenceTimeout  time.Duration
	sessionStarts   *rate.Limiter
	resumes         *rate.Limiter
	online          atomic.Bool
}

// New makes a client, and connects to nothing yet.
func New(options Options) *Client {
	if options.Dial == nil {
		options.Dial = new(net.Dialer).DialContext
	}
	return &Client{
		options: options,
		transport: &http.Transport{
			DialContext:         options.Dial,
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
		},
		limits:          newRateLimits(options.ShardCount),
		identifyTimeout: identifyTimeout,
		resumeTimeout:   resumeTimeout,
		silenceTimeout:  silenceTimeout,
		sessionStarts:   rate.NewLimiter(rate.Every(sessionInterval), sessionBurst),
		resumes:         rate.NewLimiter(rate.Every(resumeInterval), resumeBurst),
	}
}

// newSession makes an unopened discordgo.Session whose REST calls go to Options.APIURL and end with ctx.
// The authorization is empty for a route that has an interaction's token in its path.
func (c *Client) newSession(ctx context.Context, authorization string) *discordgo.Session {
	session, _ := discordgo.New(authorization) // it never fails
	session.Client = c.httpClient(ctx)
	session.Dialer = nil // only connect may dial the gateway
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	return session
}

// Login checks the token, and returns the link that invites the bot to a server.
func (c *Client) Login(ctx context.Context) (invite string, err error) {
	err = c.callAsBot(ctx, func(session *discordgo.Session) error {
		application, err := session.Application("@me")
		if err != nil {
			return err
		}
		c.applicationID = application.ID
		return nil
	})
	if isUnauthorized(err) {
		return "", errors.New(badToken)
	}
	if failure, ok := errors.AsType[*bot.APIError](err); ok && !failure.Temporary() {
		return "", fmt.Errorf("could not log in; check DISCORD_API_URL and DISCORD_TOKEN: %w", err)
	}
	if err != nil {
		return "", err
	}
	query := url.Values{
		"client_id":   {c.applicationID},
		"scope":       {"bot applications.commands"},
		"permissions": {strconv.FormatInt(bot.NeededBits(), 10)},
	}
	return "https://discord.com/oauth2/authorize?" + query.Encode(), nil
}
