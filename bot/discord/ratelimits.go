package discord

import (
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// everyRoute is the key of Discord's global limit.
const everyRoute = ""

// rateLimits remembers which routes are spent, and until when. It keeps nothing of the others.
type rateLimits struct {
	mu    sync.Mutex
	until map[string]time.Time
}

func (l *rateLimits) wait(route string) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.until[route]), time.Until(l.until[everyRoute]), 0)
}

// learn takes in the headers of an answer, and how long a refusal said to wait.
func (l *rateLimits) learn(route string, header http.Header, retryAfter time.Duration) {
	if header.Get("X-RateLimit-Remaining") == "0" {
		l.hold(route, headerSeconds(header, "X-RateLimit-Reset-After"))
	}
	if header.Get("X-RateLimit-Global") != "" {
		route = everyRoute
	}
	l.hold(route, retryAfter)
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

// retryAfter prefers the seconds in a refusal's body, which have a fraction, to those in its header.
func retryAfter(inBody float64, header http.Header) time.Duration {
	if inBody > 0 {
		return time.Duration(inBody * float64(time.Second))
	}
	return headerSeconds(header, "Retry-After")
}

func headerSeconds(header http.Header, name string) time.Duration {
	seconds, _ := strconv.ParseFloat(header.Get(name), 64) // 0 if there is none
	return time.Duration(seconds * float64(time.Second))
}
