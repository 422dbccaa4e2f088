package accounts

import (
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// ThrottledError refuses to look at a password, after too many wrong ones.
type ThrottledError struct{ Wait time.Duration }

func (ThrottledError) Error() string { return "too many wrong passwords" }

// attempt is who tries a password, and for which name. The name need not exist, or a 429 would tell which do.
type attempt struct {
	username string
	from     netip.Addr
	// stamp is set if the browser has logged in to that account before.
	stamp string
}

// line names the attempts that take turns with this one. Strangers' guesses do not hold up the account's own browsers.
func (a attempt) line() string {
	if a.stamp != "" {
		return "owner " + keyOf(a.username)
	}
	return "stranger " + keyOf(a.username)
}

// allowance is how many wrong passwords something may have at once, and how soon it earns each back.
type allowance struct {
	key   string
	burst int
	every time.Duration
}

func nameAllowance(username string) allowance {
	return allowance{key: digest(keyOf(username)), burst: 5, every: time.Minute}
}

// addressAllowance is loose, since a class shares an address. One IPv6 network counts as one address.
func addressAllowance(from netip.Addr) allowance {
	network, _ := from.Prefix(min(from.BitLen(), 64))
	return allowance{key: network.String(), burst: 150, every: 2 * time.Second}
}

// browserAllowance is one that nobody else can spend, even from the same address.
func browserAllowance(stamp string) allowance {
	return allowance{key: stamp, burst: 5, every: time.Minute}
}

func (a attempt) allowances() []allowance {
	if a.stamp != "" {
		return []allowance{browserAllowance(a.stamp)}
	}
	return []allowance{nameAllowance(a.username), addressAllowance(a.from)}
}

// throttle counts wrong passwords. An attempt that it refuses costs nothing, so no wait ever grows.
type throttle struct {
	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
}

func newThrottle() (*throttle, error) {
	// Each entry costs a hash, so pushing one out takes longer than waiting for it.
	const remembered = 1 << 15
	buckets, err := simplelru.NewLRU[string, *rate.Limiter](remembered, nil)
	return &throttle{buckets: buckets}, err
}

// check fails with a ThrottledError.
func (t *throttle) check(a attempt) error {
	allowances := a.allowances()
	t.mu.Lock()
	defer t.mu.Unlock()
	var wait time.Duration
	for _, allowed := range allowances {
		if bucket, known := t.buckets.Get(allowed.key); known {
			wait = max(wait, time.Duration((1-bucket.Tokens())*float64(allowed.every)))
		}
	}
	if wait > 0 {
		return ThrottledError{Wait: wait}
	}
	return nil
}

func (t *throttle) failed(a attempt) {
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

// forgive is for a name whose owner has set a new password.
func (t *throttle) forgive(username string) {
	key := nameAllowance(username).key
	t.mu.Lock()
	defer t.mu.Unlock()
	t.buckets.Remove(key)
}
