package modcmd

import (
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"recess/bot"
	"recess/bot/spec"
)

const maxRecentStarts = 1024

// recentStarts remembers the latest commands that started a public game. Their tokens are the only way to edit
// a game's message until somebody presses it.
type recentStarts struct {
	byRequest *lru.Cache[string, start]
}

// start is a command that started a public game.
type start struct {
	requestID, guildID, userID string
	reply                      bot.MessageRef
	at                         time.Time
}

func newRecentStarts() (recentStarts, error) {
	cache, err := lru.New[string, start](maxRecentStarts)
	return recentStarts{byRequest: cache}, err
}

func (s recentStarts) remember(req *bot.Request) {
	reply, isPublic := req.PublicReply()
	if !isPublic {
		return
	}
	s.byRequest.Add(req.ID, start{
		requestID: req.ID, guildID: req.GuildID, userID: req.UserID, reply: reply, at: time.Now(),
	})
}

func (s recentStarts) forget(requestID string) { s.byRequest.Remove(requestID) }

// byMember returns a member's starts whose tokens still work, the newest first.
func (s recentStarts) byMember(guildID, userID string) (found []start) {
	for _, known := range slices.Backward(s.byRequest.Values()) {
		if known.guildID == guildID && known.userID == userID && time.Since(known.at) < spec.TokenLife {
			found = append(found, known)
		}
	}
	return found
}
