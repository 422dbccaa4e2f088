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

// Discord is what a Directory asks. bot.Membership implements it.
type Discord interface {
	GuildName(ctx context.Context, guildID string) (string, error)
	Member(ctx context.Context, guildID, userID string) (username string, roles []string, isMember bool, err error)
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

// answer holds a server's name, or whether a user is in a server, with their username and their roles.
type answer struct {
	name     string
	isMember bool
	roles    []string
	// givenAt is when Discord gave the answer, and failedAt is when it last failed to give a newer one.
	givenAt, failedAt time.Time
}

func (a answer) isNewerThan(age time.Duration) bool { return time.Since(a.givenAt) < age }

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
	a, _ := l.get(ctx, guildID, membershipLife, func(ctx context.Context) (answer, error) {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		name, err := l.discord.GuildName(ctx, guildID)
		return answer{name: names.OneLine(name)}, err
	})
	return a.name
}

// member returns what Discord has said of a member within maxAge, or else fails with errMembershipUnknown.
func (l *lookups) member(ctx context.Context, who member, maxAge time.Duration) (answer, error) {
	return l.get(ctx, who.guildID+" "+who.userID, maxAge, func(ctx context.Context) (answer, error) {
		return l.askAboutMember(ctx, who)
	})
}

// askAboutMember asks Discord. It waits for the budget and for Discord's rate limit,
// so that a class which opens a page together gets in.
func (l *lookups) askAboutMember(ctx context.Context, who member) (answer, error) {
	giveUp := time.Now().Add(maxLookupWait)
	waiting, cancel := context.WithDeadline(ctx, giveUp)
	defer cancel()
	for {
		if err := l.budget.Wait(waiting); err != nil {
			return answer{}, err
		}
		call, cancel := context.WithTimeout(ctx, callTimeout)
		username, roles, isMember, err := l.discord.Member(call, who.guildID, who.userID)
		cancel()
		refused, ok := errors.AsType[discordError](err)
		if !ok {
			return answer{name: username, isMember: isMember, roles: roles}, err
		}
		wait, isRateLimited := refused.RateLimit()
		if !isRateLimited || wait > time.Until(giveUp) {
			return answer{}, err
		}
		time.Sleep(wait)
	}
}

// get returns an answer that is newer than maxAge. If there is none, it asks once for all callers with the same key.
// If Discord does not answer, get returns the older answer with errMembershipUnknown.
func (l *lookups) get(
	ctx context.Context, key string, maxAge time.Duration, ask func(context.Context) (answer, error),
) (answer, error) {
	last, _ := l.answers.Get(key)
	if last.isNewerThan(maxAge) {
		return last, nil
	}
	answered := l.inFlight.DoChan(key, func() (any, error) {
		return l.renew(context.WithoutCancel(ctx), key, ask) // other callers may be waiting for the answer
	})
	select {
	case result := <-answered:
		return result.Val.(answer), result.Err
	case <-ctx.Done():
		return answer{}, ctx.Err()
	}
}

// renew asks Discord, unless it has just failed, or its last answer is new enough for any caller.
func (l *lookups) renew(ctx context.Context, key string, ask func(context.Context) (answer, error)) (answer, error) {
	last, _ := l.answers.Get(key)
	if last.isNewerThan(rolesLife) {
		return last, nil
	}
	if time.Since(last.failedAt) < failureLife {
		return last, errMembershipUnknown
	}
	a, err := ask(ctx)
	if err != nil {
		last.failedAt = wallClock()
		l.answers.Add(key, last)
		return last, errMembershipUnknown
	}
	a.givenAt = wallClock()
	l.answers.Add(key, a)
	return a, nil
}
