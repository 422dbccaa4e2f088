package discord

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"recess/bot"
)

const badToken = "the token was refused: set DISCORD_TOKEN to the one on the Bot page of Discord's developer portal (Reset Token gives a new one)"

// Listen gives each interaction to handle, on a goroutine of its own, and
// reconnects whenever it must. It returns nil when ctx ends, and an error that
// names the setting to fix when Discord refuses the bot for good.
func (c *Client) Listen(ctx context.Context, handle func(context.Context, bot.Event)) error {
	return Persist(ctx, c.options.Log, "not connected to Discord", func() error {
		if err := c.checkIdentifyBudget(ctx); err != nil {
			return err
		}
		err := c.connect(ctx, handle)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalAdvice(closed.Code) != "" {
			return fmt.Errorf("the gateway closed with code %d: %s", closed.Code, fatalAdvice(closed.Code))
		}
		return &bot.APIError{Reason: "gateway: " + c.apiError(err).Reason}
	})
}

// Online reports whether Listen is connected, so that users can reach the bot.
func (c *Client) Online() bool {
	link := c.link.Load()
	return link != nil && (*link).Err() == nil
}

// fatalAdvice is empty for a close code after which reconnecting may help.
func fatalAdvice(code int) string {
	switch code {
	case 4004:
		return badToken
	case 4010:
		return "the shard is invalid: check SHARD_ID and SHARD_COUNT"
	case 4011:
		return "the bot is in too many servers for one connection: raise SHARD_COUNT, and run a process for each SHARD_ID"
	case 4012:
		return "this version of the API is not accepted: upgrade Recess, and check DISCORD_API_URL"
	case 4013, 4014:
		return "the intents were refused, though Recess asks only for the unprivileged Guilds: check that DISCORD_TOKEN is a bot's token, and DISCORD_API_URL"
	}
	return ""
}

// checkIdentifyBudget protects the token from a loop of restarts, which no
// back-off inside one process can see. Discord resets it at 1,000 Identify calls a day.
func (c *Client) checkIdentifyBudget(ctx context.Context) error {
	const reserve = 20
	gateway, err := fetch[discordgo.GatewayBotResponse](ctx, c, http.MethodGet, discordgo.EndpointGatewayBot, nil)
	if failure, ok := errors.AsType[*bot.APIError](err); ok && failure.Status == http.StatusUnauthorized {
		return errors.New(badToken)
	}
	// The check is a precaution, so its own failure does not stop a connection.
	if budget := gateway.SessionStartLimit; err == nil && budget.Total > 0 && budget.Remaining < reserve {
		return &bot.APIError{
			Status:     http.StatusTooManyRequests,
			RetryAfter: time.Duration(budget.ResetAfter) * time.Millisecond,
			Reason:     "today's gateway connections are nearly used up; something may be restarting the bot in a loop",
		}
	}
	return nil
}

// connect runs one connection on a fresh discordgo session, and returns why it ended.
func (c *Client) connect(ctx context.Context, handle func(context.Context, bot.Event)) error {
	// The link outlives ctx for long enough to say goodbye.
	link, end := context.WithCancelCause(context.WithoutCancel(ctx))
	defer end(nil)

	s := c.newSession("Bot " + c.options.Token)
	s.Identify.Intents = discordgo.IntentsGuilds
	s.ShardID, s.ShardCount = c.options.ShardID, c.options.ShardCount
	s.Compress = false // so that watchedConn can read the frames
	s.Dialer = &websocket.Dialer{
		NetDialContext:    watchedDial(link, end, new(net.Dialer).DialContext),
		NetDialTLSContext: watchedDial(link, end, (&tls.Dialer{Config: c.options.TLS}).DialContext),
	}
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if created, ok := event.Struct.(*discordgo.InteractionCreate); ok {
			handle(ctx, bot.Event{Interaction: created.Interaction, Raw: event.RawData})
		}
	})

	// Open takes no context and can hang, so it runs where it can be abandoned.
	timeout := time.AfterFunc(c.openTimeout, func() { end(errors.New("timed out while connecting")) })
	defer timeout.Stop()
	go func() {
		defer func() {
			if p := recover(); p != nil {
				end(fmt.Errorf("discordgo panicked: %v", p))
			}
		}()
		if err := s.Open(); err != nil {
			end(err)
		} else if timeout.Stop() {
			c.link.Store(&link)
			c.options.Log.Info("connected to Discord")
		}
	}()

	select {
	case <-link.Done():
	case <-ctx.Done():
		// Close always sleeps for a second, but the link ends as soon as Discord answers.
		go s.Close()
		select {
		case <-link.Done():
		case <-time.After(time.Second):
		}
		end(ctx.Err())
	}
	return context.Cause(link)
}
