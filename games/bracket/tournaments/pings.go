package tournaments

import (
	"slices"
	"time"

	"recess/games/bracket"
)

const (
	// maxPings is how many mentions fit in one message. When more players are ready at once, none is pinged.
	maxPings = 64
	// A pair is not pinged again for pingAgainAfter, or an organiser could pester them by reporting and
	// undoing.
	pingAgainAfter = 10 * time.Minute
)

// ping records that a pair of seeds was told to play.
type ping struct {
	Seeds [2]int `json:"seeds"`
	// Meeting tells a rematch from the pair's earlier match, as in a Result.
	Meeting int       `json:"meeting,omitempty"`
	At      time.Time `json:"at"`
}

// choosePings sets Pings to the members in the Ready matches, except for pairs who were pinged lately.
func (c *change) choosePings() {
	now := time.Now().UTC().Truncate(time.Second)
	c.recentPings = slices.DeleteFunc(c.recentPings, func(p ping) bool { return now.Sub(p.At) >= pingAgainAfter })

	var newPings []ping
	var userIDs []string
	for _, m := range c.Ready {
		meeting := c.WinFor(m, m.Seeds[0]).Meeting
		isForMatch := func(p ping) bool { return p.Seeds == m.Seeds && p.Meeting == meeting }
		wasPinged := slices.ContainsFunc(c.recentPings, isForMatch)
		members := c.membersIn(m)
		if !wasPinged && len(members) > 0 {
			newPings = append(newPings, ping{Seeds: m.Seeds, Meeting: meeting, At: now})
			userIDs = append(userIDs, members...)
		}
	}
	if len(userIDs) <= maxPings {
		c.recentPings = append(c.recentPings, newPings...)
		c.Pings = userIDs
	}
}

// membersIn returns the user ids of an open match's entrants. An entrant who is just a name has none.
func (t Tournament) membersIn(m bracket.Match) []string {
	var userIDs []string
	for _, seed := range m.Seeds {
		if userID := t.Entrant(seed).UserID; userID != "" {
			userIDs = append(userIDs, userID)
		}
	}
	return userIDs
}
