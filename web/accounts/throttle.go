package accounts

import (
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// ThrottledError means that a password was not checked, because of too many wrong passwords before it.
type ThrottledError struct{ Wait time.Duration }

func (ThrottledError) Error() string { return "too many wrong passwords" }

// attempt is one try at a password.
// Unknown usernames are throttled too, or a refusal would show which usernames exist.
type attempt struct {
	username string
	from     netip.Addr
	// stamp is set if the browser has logged in to that account before.
	stamp string
}

// queueKey is the same for attempts that must take turns in the hashing queue.
// The account's own browsers have a separate key, so that strangers' guesses do not hold them up.
func (a attempt) queueKey() string {
	if a.stamp != "" {
		return "owner " + usernameKey(a.username)
	}
	return "stranger " + usernameKey(a.username)
}

// allowance is how many wrong passwords a username, an address or a browser may have at once,
// and how soon it earns each try back.
type allowance struct {
	key   string
	burst int
	every time.Duration
}

func usernameAllowance(username string) allowance {
	return allowance{key: sha256Hex(usernameKey(username)), burst: 5, every: time.Minute}
}

// addressAllowance is loose, since a class shares an address. One IPv6 network counts as one address.
func addressAllowance(from netip.Addr) allowance {
	network, _ := from.Prefix(min(from.BitLen(), 64))
	return allowance{key: network.String(), burst: 150, every: 2 * time.Second}
}

// browserAllowance cannot be spent by anyone else, even from the same address.
func browserAllowance(stamp string) allowance {
	return allowance{key: stamp, burst: 5, every: time.Minute}
}

func (a attempt) allowances() []allowance {
	if a.stamp != "" {
		return []allowance{browserAllowance(a.stamp)}
	}
	return []allowance{usernameAllowance(a.username), addressAllowance(a.from)}
}

// throttle counts wrong passwords. An attempt that it refuses costs nothing, so no wait ever grows.
type throttle struct {
	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
}

func newThrottle() (*throttle, error) {
	// Adding a bucket costs a hash, so pushing a bucket out of the cache takes longer than waiting for it to refill.
	const maxBuckets = 1 << 15
	buckets, err := simplelru.NewLRU[string, *rate.Limiter](maxBuckets, nil)
	if err != nil {
		return nil, err
	}
	return &throttle{buckets: buckets}, nil
}

// check fails with a ThrottledError if any of the attempt's allowances is spent.
func (t *throttle) check(a attempt) error {
	allowances := a.allowances()
	t.mu.Lock()
	defer t.mu.Unlock()
	var wait time.Duration
	for _, allowed := range allowances {
		if bucket, known := t.buckets.Get(allowed.key); known {
			missingTokens := 1 - bucket.Tokens()
			wait = max(wait, time.Duration(missingTokens*float64(allowed.every)))
		}
	}
	if wait > 0 {
		return ThrottledError{Wait: wait}
	}
	return nil
}

// recordFailure takes one try from each of the attempt's allowances.
func (t *throttle) recordFailure(a attempt) {
	allowances := a.allowances()
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, allowed := range allowances {
		bucket, known := t.buckets.Get(allowed.key)
		if !known {
			bucket = rate.NewLimiter(rate.Every(allowed.every), allowed.burst)
			t.buckets.Add(allowed.key, bucket)
		}
		bucket.Reserve()
	}
}

// resetUsername forgets the failures of a username whose owner has set a new password.
func (t *throttle) resetUsername(username string) {
	key := usernameAllowance(username).key
	t.mu.Lock()
	defer t.mu.Unlock()
	t.buckets.Remove(key)
}
