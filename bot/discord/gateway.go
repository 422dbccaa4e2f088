package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"recess/bot"
)

const badToken = "the token was refused: set DISCORD_TOKEN to the one on the Bot page of Discord's developer portal (Reset Token gives a new one)"

// Discord takes one Identify from a bot in this time, and invalidates the others. So shards try again one after another.
const identifyGap = 5500 * time.Millisecond

// Listen gives each interaction to handle, on a goroutine of its own, and
// reconnects whenever it must. It returns nil when ctx ends, and an error that
// names the setting to fix when Discord refuses the bot for good.
func (c *Client) Listen(ctx context.Context, handle func(context.Context, bot.Event)) error {
	// A resume needs no pause, since Discord does not count it. This only keeps it from spinning.
	resumes := rate.NewLimiter(rate.Every(time.Minute), 10)
	return Persist(ctx, c.options.Log, "not connected to Discord", func() error {
		address, err := c.gatewayAddress(ctx)
		if err != nil {
			return err
		}
		s := &gatewaySession{address: address, handle: handle}
		for {
			opened, err := c.connect(ctx, s)
			if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalAdvice(closed.Code) != "" {
				return fmt.Errorf("the gateway closed with code %d: %s", closed.Code, fatalAdvice(closed.Code))
			}
			failure := c.unanswered(fmt.Errorf("gateway: %w", err), "")
			if errors.Is(err, errInvalidSession) && c.options.ShardCount > 1 {
				failure.RetryAfter = identifyGap * time.Duration(c.options.ShardID+1)
			}
			if !opened || ctx.Err() != nil || endsSession(err) || !resumes.Allow() {
				return failure
			}
			c.options.Log.Info("resuming the connection to Discord", "after", failure.Reason)
		}
	})
}

// Online reports whether Listen is connected, so that users can reach the bot.
func (c *Client) Online() bool { return c.online.Load() }

func endsSession(err error) bool {
	const wrongSequence, timedOut = 4007, 4009
	return errors.Is(err, errInvalidSession) || websocket.IsCloseError(err, wrongSequence, timedOut)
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

// gatewayAddress also protects the token from a loop of restarts, which no back-off
// inside one process can see. Discord resets it at 1,000 Identify calls a day.
func (c *Client) gatewayAddress(ctx context.Context) (string, error) {
	const reserve = 20
	gateway, err := fetch[discordgo.GatewayBotResponse](ctx, c, request{method: http.MethodGet, path: "/gateway/bot"})
	if failure, ok := errors.AsType[*bot.APIError](err); ok && failure.Status == http.StatusUnauthorized {
		return "", errors.New(badToken)
	}
	if err != nil { // the count is a precaution, so this route, which lacks it, will do
		gateway, err = fetch[discordgo.GatewayBotResponse](ctx, c, request{method: http.MethodGet, path: "/gateway"})
	}
	if err != nil {
		return "", &bot.APIError{Reason: "the gateway's address: " + err.Error()}
	}
	if budget := gateway.SessionStartLimit; budget.Total > 0 && budget.Remaining < reserve {
		return "", &bot.APIError{
			Status:     http.StatusTooManyRequests,
			RetryAfter: time.Duration(budget.ResetAfter) * time.Millisecond,
			Reason:     "today's gateway connections are nearly used up; something may be restarting the bot in a loop",
		}
	}
	return gateway.URL, nil
}
