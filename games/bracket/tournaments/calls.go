package tournaments

import (
	"slices"
	"time"
)

const (
	// mostPings fit in one message. When more players than this are ready at once, none is pinged.
	mostPings = 64
	// A pair is not pinged again for this long, or an organiser could pester them by reporting and undoing.
	callAgainAfter = 10 * time.Minute
)

// call is a pair of seeds that was told to play.
type call struct {
	Seeds [2]int    `json:"seeds"`
	At    time.Time `json:"at"`
}

// callPlayers fills Pings from Ready.
func (c *change) callPlayers() {
	now := time.Now().UTC().Truncate(time.Second)
	c.calls = slices.DeleteFunc(c.calls, func(earlier call) bool { return now.Sub(earlier.At) >= callAgainAfter })
	calls, pings := c.calls, []string(nil)
	for _, m := range c.Ready {
		if slices.ContainsFunc(c.calls, func(earlier call) bool { return earlier.Seeds == m.Seeds }) {
			continue
		}
		before := len(pings)
		for _, seed := range m.Seeds {
			if userID := c.Entrant(seed).UserID; userID != "" {
				pings = append(pings, userID)
			}
		}
		if len(pings) > before {
			calls = append(calls, call{Seeds: m.Seeds, At: now})
		}
	}
	if len(pings) <= mostPings {
		c.calls, c.Pings = calls, pings
	}
}
