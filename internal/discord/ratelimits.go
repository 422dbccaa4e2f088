package discord

import (
	"maps"
	"sync"
	"time"
)

// everyRoute is the key of Discord's global limit.
const everyRoute = ""

// rateLimits remembers which routes are spent, and until when. discordgo's own
// limiter would do that too, but it lets one call through a route at a time,
// sleeps through deadlines, and keeps a bucket for every channel for ever.
type rateLimits struct {
	mu    sync.Mutex
	until map[string]time.Time
}

func (l *rateLimits) wait(route string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.until[route]), time.Until(l.until[everyRoute]), 0)
}

func (l *rateLimits) hold(route string, d time.Duration) {
	if d <= 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.until == nil {
		l.until = map[string]time.Time{}
	}
	maps.DeleteFunc(l.until, func(_ string, until time.Time) bool { return time.Until(until) <= 0 })
	if d > time.Until(l.until[route]) {
		l.until[route] = time.Now().Add(d)
	}
}
