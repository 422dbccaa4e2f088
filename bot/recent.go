package bot

import (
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
	interactions *lru.Cache[string, struct{}]
	users        *lru.Cache[string, *rate.Limiter]
	userRate     rate.Limit
}

func newRecent(userRate float64) (*recent, error) {
	interactions, err := lru.New[string, struct{}](remembered)
	if err != nil {
		return nil, err
	}
	users, err := lru.New[string, *rate.Limiter](remembered)
	return &recent{interactions: interactions, users: users, userRate: rate.Limit(userRate)}, err
}

// repeated records an interaction, and reports whether it has been here before.
func (r *recent) repeated(id string) bool {
	seen, _ := r.interactions.ContainsOrAdd(id, struct{}{})
	return seen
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
