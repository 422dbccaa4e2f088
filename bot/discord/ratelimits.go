package discord

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"recess/bot"
)

// A full burst and a second at the steady rate add up to less than Discord's 50 calls a second.
const (
	callsPerSecond = 40
	callBurst      = 9
)

// route is a REST call as Discord's rate limits see it.
type route struct {
	pattern string // the method and the path, with {id} for each id
	major   string // the id of the channel or the server, if the path has one
}

func routeOf(method, path string) route {
	var major string
	segments := strings.Split(path, "/")
	for i, segment := range segments {
		if i == 0 || !isID(segment) {
			continue
		}
		if parent := segments[i-1]; parent == "channels" || parent == "guilds" {
			major = segment
		}
		segments[i] = "{id}"
	}
	return route{pattern: method + " " + strings.Join(segments, "/"), major: major}
}

func isID(segment string) bool {
	return segment != "" && strings.Trim(segment, "0123456789") == ""
}

// limitKey names one of Discord's limits. The zero value is the global limit.
type limitKey struct {
	bucket string
	major  string
}

// rateLimits keeps the calls that carry the bot's token within Discord's limits.
type rateLimits struct {
	pace *rate.Limiter

	mu         sync.Mutex
	buckets    map[string]string // Discord's name for the bucket of each route's pattern
	spentUntil map[limitKey]time.Time
}

// newRateLimits gives this process its share of the global limit, which all shards count against.
func newRateLimits(shardCount int) *rateLimits {
	shares := max(shardCount, 1)
	return &rateLimits{
		pace:       rate.NewLimiter(callsPerSecond/rate.Limit(shares), max(callBurst/shares, 1)),
		buckets:    map[string]string{},
		spentUntil: map[limitKey]time.Time{},
	}
}

// admit waits for a call's turn. It reports a spent limit as Discord would, without asking Discord.
func (l *rateLimits) admit(ctx context.Context, r route) error {
	if wait := l.timeUntilReset(r); wait > 0 {
		return rateLimited(wait)
	}
	if err := l.pace.Wait(ctx); err != nil {
		if ctx.Err() != nil {
			return err
		}
		return rateLimited(time.Second) // the turn would come after the deadline
	}
	if wait := l.timeUntilReset(r); wait > 0 { // another call spent the limit during the wait
		return rateLimited(wait)
	}
	return nil
}

func rateLimited(wait time.Duration) error {
	return &bot.APIError{Status: http.StatusTooManyRequests, RetryAfter: wait, Reason: "rate limited"}
}

// timeUntilReset returns 0 if no limit on the route is spent.
func (l *rateLimits) timeUntilReset(r route) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.spentUntil[l.keyOf(r)]), time.Until(l.spentUntil[limitKey{}]), 0)
}

// record notes what an answer says of the limits.
func (l *rateLimits) record(r route, header http.Header, refused refusal) {
	const oldMessageEditsSpent = 30046

	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.spentUntil, func(_ limitKey, until time.Time) bool { return time.Until(until) <= 0 })
	if bucket := header.Get("X-RateLimit-Bucket"); bucket != "" {
		l.buckets[r.pattern] = bucket
	}
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.markSpent(l.keyOf(r), headerSeconds(header, "X-RateLimit-Reset-After"))
	}
	switch {
	case refused.IsGlobal || header.Get("X-RateLimit-Global") != "":
		l.markSpent(limitKey{}, refused.retryAfter(header))
	case refused.Code != oldMessageEditsSpent: // that limit spares the channel's newer messages
		l.markSpent(l.keyOf(r), refused.retryAfter(header))
	}
}

// keyOf uses the route's pattern until Discord has named its bucket. The caller holds mu.
func (l *rateLimits) keyOf(r route) limitKey {
	return limitKey{bucket: cmp.Or(l.buckets[r.pattern], r.pattern), major: r.major}
}

// markSpent never shortens a wait. The caller holds mu.
func (l *rateLimits) markSpent(key limitKey, wait time.Duration) {
	if wait > 0 && wait > time.Until(l.spentUntil[key]) {
		l.spentUntil[key] = time.Now().Add(wait)
	}
}
