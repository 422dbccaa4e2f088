package web

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"recess/internal/names"
)

// Discord is the part of bot.Session that a Directory needs.
type Discord interface {
	GuildName(ctx context.Context, guildID string) (string, error)
	IsMember(ctx context.Context, guildID, userID string) (bool, error)
}

// discordError is the part of *bot.APIError that a Directory needs.
type discordError interface {
	error
	RateLimit() (wait time.Duration, isRateLimited bool)
}

const (
	// failureLife is how long a failure is remembered. Without that, every page would wait for a Discord that is down.
	failureLife = 5 * time.Second
	callTimeout = 2 * time.Second
	// lookupsPerSecond is the website's share of the bot's 50 requests a second.
	// A class of 300 then fits in maxLookupWait.
	lookupsPerSecond = 15
	maxLookupWait    = 20 * time.Second
)

// lookups asks Discord sparingly, and remembers its answers.
type lookups struct {
	discord  Discord
	budget   *rate.Limiter
	inFlight singleflight.Group
	answers  *lru.Cache[string, answer]
}

// answer holds a server's name, or whether a user is in a server.
type answer struct {
	name     string
	isMember bool
	failed   bool
	expires  time.Time
}

func newLookups(discord Discord) (*lookups, error) {
	answers, err := lru.New[string, answer](maxRemembered)
	if err != nil {
		return nil, err
	}
	budget := rate.NewLimiter(lookupsPerSecond, lookupsPerSecond)
	return &lookups{discord: discord, budget: budget, answers: answers}, nil
}

// Name returns the last name that Discord gave for a server, or "" if it has given none.
// A whole class shares that one lookup, so Name does not wait for the budget.
func (l *lookups) Name(ctx context.Context, guildID string) string {
	a, _ := l.get(ctx, guildID, func(ctx context.Context) (answer, error) {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		name, err := l.discord.GuildName(ctx, guildID)
		return answer{name: names.OneLine(name)}, err
	})
	return a.name
}

func (l *lookups) isMember(ctx context.Context, who member) (bool, error) {
	a, err := l.get(ctx, who.guildID+" "+who.userID, func(ctx context.Context) (answer, error) {
		isMember, err := l.askIsMember(ctx, who)
		return answer{isMember: isMember}, err
	})
	if a.failed {
		return false, errMembershipUnknown
	}
	return a.isMember, err
}

// askIsMember asks Discord. It waits for the budget and for Discord's rate limit,
// so that a class which opens a page together gets in.
func (l *lookups) askIsMember(ctx context.Context, who member) (bool, error) {
	giveUp := time.Now().Add(maxLookupWait)
	waiting, cancel := context.WithDeadline(ctx, giveUp)
	defer cancel()
	for {
		if err := l.budget.Wait(waiting); err != nil {
			return false, err
		}
		call, cancel := context.WithTimeout(ctx, callTimeout)
		isMember, err := l.discord.IsMember(call, who.guildID, who.userID)
		cancel()
		refused, ok := errors.AsType[discordError](err)
		if !ok {
			return isMember, err
		}
		wait, isRateLimited := refused.RateLimit()
		if !isRateLimited || wait > time.Until(giveUp) {
			return false, err
		}
		time.Sleep(wait)
	}
}

// get returns a remembered answer, or else asks once for all callers with the same key. It fails only if ctx ends.
func (l *lookups) get(ctx context.Context, key string, ask func(context.Context) (answer, error)) (answer, error) {
	answered := l.inFlight.DoChan(key, func() (any, error) {
		last, _ := l.answers.Get(key)
		if time.Now().Before(last.expires) {
			return last, nil
		}
		a, err := ask(context.WithoutCancel(ctx)) // other callers may be waiting for the answer
		life := membershipLife
		if err != nil {
			a, life = answer{name: last.name, failed: true}, failureLife
		}
		a.expires = wallClock().Add(life)
		l.answers.Add(key, a)
		return a, nil
	})
	select {
	case result := <-answered:
		return result.Val.(answer), nil
	case <-ctx.Done():
		return answer{}, ctx.Err()
	}
}
