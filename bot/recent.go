package bot

import (
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// userBurst is how many actions a user may make in a rush before Options.UserRate applies.
	userBurst = 30
	// maxRemembered is how many interactions, and how many users, are remembered. Discord repeats an event
	// within seconds if at all, and a user who is forgotten has long since earned back a whole burst.
	maxRemembered = 8192
)

// recentActivity remembers the latest interactions, and how fast the latest users are acting.
type recentActivity struct {
	interactions *lru.Cache[string, struct{}]
	users        *lru.Cache[string, *rate.Limiter]
	userRate     rate.Limit
}

func newRecentActivity(userRate float64) (*recentActivity, error) {
	interactions, err := lru.New[string, struct{}](maxRemembered)
	if err != nil {
		return nil, err
	}
	users, err := lru.New[string, *rate.Limiter](maxRemembered)
	if err != nil {
		return nil, err
	}
	return &recentActivity{interactions: interactions, users: users, userRate: rate.Limit(userRate)}, nil
}

// isRepeat records an interaction's id, and reports whether the id was already recorded.
func (r *recentActivity) isRepeat(id string) bool {
	found, _ := r.interactions.ContainsOrAdd(id, struct{}{})
	return found
}

// allow counts an action, and reports whether the user is within their rate.
func (r *recentActivity) allow(userID string) bool {
	if r.userRate == 0 {
		return true
	}
	limiter, known := r.users.Get(userID)
	if !known {
		limiter = rate.NewLimiter(r.userRate, userBurst)
		// Another action by the same user may have added a limiter meanwhile.
		if earlier, found, _ := r.users.PeekOrAdd(userID, limiter); found {
			limiter = earlier
		}
	}
	return limiter.Allow()
}
