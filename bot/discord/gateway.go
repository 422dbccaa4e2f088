package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"recess/bot"
	"recess/internal/sleep"
)

const (
	// A session identifies twice at most, so these allow 780 of Discord's 1,000 Identify calls a day.
	sessionBurst    = 30
	sessionInterval = 4 * time.Minute
	// identifyReserve is how many of the day's Identify calls are never used.
	identifyReserve = 20
	// identifyGap spaces out the shards, since Discord takes one Identify from a bot in 5 s and refuses the rest.
	identifyGap = 5500 * time.Millisecond

	// Discord does not count resumes. These only give up on a session that keeps dropping.
	resumeBurst    = 10
	resumeInterval = time.Minute
)

// Listen gives each interaction to handle, on a goroutine of its own, and
// reconnects whenever it must. It returns nil when ctx ends, and an error that
// names the setting to fix when Discord refuses the bot for good.
func (c *Client) Listen(ctx context.Context, handle func(context.Context, bot.Event)) error {
	for ctx.Err() == nil {
		// A session that worked ends the retries, so the next failure starts again from the shortest wait.
		err := RetryWithBackoff(ctx, c.options.Log, "not connected to Discord", func() error {
			return c.runSession(ctx, handle)
		})
		if err != nil {
			return err
		}
		_ = sleep.For(ctx, firstWait)
	}
	return nil
}

// Online reports whether Listen is connected, so that users can reach the bot.
func (c *Client) Online() bool { return c.online.Load() }

// runSession identifies, and resumes after each drop for as long as it can.
// It returns nil if the session worked for a while and another may follow.
func (c *Client) runSession(ctx context.Context, handle func(context.Context, bot.Event)) error {
	if err := c.checkIdentifyBudget(ctx); err != nil {
		return err
	}
	session := c.newGatewaySession(ctx, handle)
	first := c.connect(ctx, session, c.identifyTimeout)
	if first.dialed.Load() { // an attempt with no network costs no Identify
		c.sessionStarts.Allow()
	}

	last := first
	for ctx.Err() == nil && canResume(last) && c.resumes.Allow() {
		c.options.Log.Info("resuming the connection to Discord", "after", c.describe(last.cause()))
		if !last.awaitRelease(ctx) {
			break
		}
		last = c.connect(ctx, session, c.resumeTimeout)
	}

	if ctx.Err() != nil {
		return nil //nolint:nilerr // being told to stop is no failure
	}
	if err := fatalError(last.cause()); err != nil {
		return err
	}
	if first.wasReady.Load() {
		c.options.Log.Warn("lost the session with Discord; starting a new one", "error", c.describe(last.cause()))
		return nil
	}
	failure := &bot.APIError{Reason: c.describe(first.cause())}
	if errors.Is(first.cause(), errInvalidSession) && c.options.ShardCount > 1 {
		failure.RetryAfter = identifyGap * time.Duration(c.options.ShardID+1)
	}
	return failure
}

// describe words the end of a connection for the log.
func (c *Client) describe(cause error) string {
	return "gateway: " + c.redact(cause.Error(), "")
}

func canResume(ended *connection) bool {
	const wrongSequence, sessionTimedOut = 4007, 4009
	cause := ended.cause()
	isOver := errors.Is(cause, errInvalidSession) || websocket.IsCloseError(cause, wrongSequence, sessionTimedOut)
	return ended.wasReady.Load() && !isOver && fatalError(cause) == nil
}

// fatalError names the setting to fix if cause is a close code that forbids reconnecting. Otherwise it is nil.
func fatalError(cause error) error {
	closed, ok := errors.AsType[*websocket.CloseError](cause)
	if !ok {
		return nil
	}
	var advice string
	switch closed.Code {
	case 4004:
		advice = badToken
	case 4010:
		advice = "the shard is invalid: check SHARD_ID and SHARD_COUNT"
	case 4011:
		advice = "the bot is in too many servers for one connection: " +
			"raise SHARD_COUNT, and run a process for each SHARD_ID"
	case 4012:
		advice = "this version of the API is not accepted: upgrade Recess, and check DISCORD_API_URL"
	case 4013, 4014:
		advice = "the intents were refused, though Recess asks only for the unprivileged Guilds: " +
			"check that DISCORD_TOKEN is a bot's token, and DISCORD_API_URL"
	default:
		return nil
	}
	return fmt.Errorf("the gateway closed with code %d: %s", closed.Code, advice)
}

// checkIdentifyBudget fails while a new session would put the token at risk. Discord's
// own count also shows the other shards, and a loop of restarts, which one process cannot see.
func (c *Client) checkIdentifyBudget(ctx context.Context) error {
	if missing := 1 - c.sessionStarts.Tokens(); missing > 0 {
		return &bot.APIError{
			RetryAfter: time.Duration(missing * float64(sessionInterval)),
			Reason:     "the gateway has failed too often; slowing down, so that Discord does not reset the token",
		}
	}
	var budget discordgo.SessionInformation
	err := c.callAsBot(ctx, func(session *discordgo.Session) error {
		gateway, err := session.GatewayBot()
		if err != nil {
			return err
		}
		budget = gateway.SessionStartLimit
		return nil
	})
	if isUnauthorized(err) {
		return errors.New(badToken)
	}
	// After any other error the budget is unknown. It is only a precaution, so the session goes ahead.
	if budget.Total > 0 && budget.Remaining < identifyReserve {
		return &bot.APIError{
			Status:     http.StatusTooManyRequests,
			RetryAfter: time.Duration(budget.ResetAfter) * time.Millisecond,
			Reason:     "today's gateway connections are nearly used up; something may be restarting the bot in a loop",
		}
	}
	return nil
}
