package modcmd

import (
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"recess/bot"
	"recess/bot/spec"
)

const startsRemembered = 1024

// starts remembers the latest commands that started a public game. Discord tells the
// bot a message's id only when it is pressed. Until then, the one way to it is the token
// of the command, which is kept out of the database because it can post as the bot.
type starts struct {
	byRequest *lru.Cache[string, start]
}

type start struct {
	requestID, guildID, userID string
	reply                      bot.MessageRef
	at                         time.Time
}

func newStarts() (starts, error) {
	cache, err := lru.New[string, start](startsRemembered)
	return starts{byRequest: cache}, err
}

func (s starts) remember(req *bot.Request) {
	if reply, public := req.PublicReply(); public {
		s.byRequest.Add(req.ID, start{requestID: req.ID, guildID: req.GuildID, userID: req.UserID, reply: reply, at: time.Now()})
	}
}

func (s starts) forget(requestID string) { s.byRequest.Remove(requestID) }

// of returns a member's starts whose tokens still work, the newest first.
func (s starts) of(guildID, userID string) (found []start) {
	for _, known := range slices.Backward(s.byRequest.Values()) {
		if known.guildID == guildID && known.userID == userID && time.Since(known.at) < spec.TokenLife {
			found = append(found, known)
		}
	}
	return found
}
