package bot

import (
	"hash/maphash"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	userBurst = 30
	// remembered bounds the memory. Discord repeats an event within seconds if at
	// all, and a user who is forgotten has long since earned back a whole burst.
	remembered = 8192
)

// recent remembers the latest interactions and how fast the latest users are acting.
type recent struct {
	users    *lru.Cache[string, *rate.Limiter]
	userRate rate.Limit

	// Interactions are kept as hashes, which the collector need not scan. When newer is full, it takes the place of older.
	mu           sync.Mutex
	seed         maphash.Seed
	newer, older map[uint64]struct{}
}

func newRecent(userRate float64) (*recent, error) {
	users, err := lru.New[string, *rate.Limiter](remembered)
	return &recent{users: users, userRate: rate.Limit(userRate), seed: maphash.MakeSeed(), newer: map[uint64]struct{}{}}, err
}

// repeated records an interaction, and reports whether it has been here before.
func (r *recent) repeated(id string) bool {
	hash := maphash.String(r.seed, id)
	r.mu.Lock()
	defer r.mu.Unlock()
	_, inNewer := r.newer[hash]
	if _, inOlder := r.older[hash]; inNewer || inOlder {
		return true
	}
	if len(r.newer) == remembered {
		r.newer, r.older = map[uint64]struct{}{}, r.newer
	}
	r.newer[hash] = struct{}{}
	return false
}

// allow counts an action, and reports whether the user is within their rate.
func (r *recent) allow(userID string) bool {
	if r.userRate == 0 {
		return true
	}
	limiter, known := r.users.Get(userID)
	if !known {
		limiter = rate.NewLimiter(r.userRate, userBurst)
		if first, raced, _ := r.users.PeekOrAdd(userID, limiter); raced {
			limiter = first
		}
	}
	return limiter.Allow()
}
