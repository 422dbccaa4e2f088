package web

import (
	"context"
	"errors"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
)

// ErrCannotTell means that nothing recent shows whether a user is a member, and that Discord did not say.
var ErrCannotTell = errors.New("cannot tell whether the user is a member")

const (
	// trustFor is how long a press, or an answer from Discord, shows who is a member.
	trustFor = 10 * time.Minute
	// remembered bounds the presses and the answers in memory. Forgetting one only costs a question to Discord.
	remembered = 8192
)

// Used lists the ids of the servers in which a user has something stored.
type Used func(ctx context.Context, userID string) ([]string, error)

// Sources are the parts of Recess that know where a user has been.
type Sources struct {
	// Used has the likeliest first.
	Used []Used
	// RanAccount lists the servers in which a user has run /account since some time.
	// That is stored, so it counts in every process, and after a restart.
	RanAccount func(ctx context.Context, userID string, since time.Time) ([]string, error)
}

type member struct{ guildID, userID string }

// Directory is safe for concurrent use.
type Directory struct {
	sources   Sources
	lastPress *lru.Cache[member, time.Time]
	*lookups
}

// NewDirectory makes a directory that asks discord about what sources cannot show.
func NewDirectory(sources Sources, discord Discord) (*Directory, error) {
	lastPress, err := lru.New[member, time.Time](remembered)
	if err != nil {
		return nil, err
	}
	lookups, err := newLookups(discord)
	return &Directory{sources: sources, lastPress: lastPress, lookups: lookups}, err
}

// Saw notes a command or a press from inside a server, which only a member can make.
func (d *Directory) Saw(guildID, userID string) {
	d.lastPress.Add(member{guildID, userID}, wallClock())
}

// wallClock drops the monotonic reading, which stands still while the host sleeps.
func wallClock() time.Time { return time.Now().Round(0) }

// Servers lists those in which a user has used the bot. Direct messages count as one whose id is empty.
func (d *Directory) Servers(ctx context.Context, userID string) (all []string, err error) {
	for _, list := range d.sources.Used {
		some, err := list(ctx, userID)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// HasUsed reports whether a server is one of Servers.
func (d *Directory) HasUsed(ctx context.Context, userID, guildID string) (bool, error) {
	for _, list := range d.sources.Used {
		if some, err := list(ctx, userID); err != nil || slices.Contains(some, guildID) {
			return err == nil, err
		}
	}
	return false, nil
}

// IsMember reports whether a user is in a server. It asks Discord unless a recent
// press or answer shows that, and fails with ErrCannotTell if Discord does not say.
func (d *Directory) IsMember(ctx context.Context, userID, guildID string) (bool, error) {
	who, since := member{guildID, userID}, time.Now().Add(-trustFor)
	if pressed, _ := d.lastPress.Peek(who); pressed.After(since) {
		return true, nil
	}
	if servers, err := d.sources.RanAccount(ctx, userID, since); err != nil || slices.Contains(servers, guildID) {
		return err == nil, err
	}
	return d.isMember(ctx, who)
}
