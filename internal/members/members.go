// Package members says which servers a user belongs to. The website has to work that
// out, because its requests do not come through Discord and the bot keeps no member list.
package members

import (
	"context"
	"errors"
	"slices"
	"time"
)

// ErrCannotTell means that Discord did not say, and that nothing stored shows it either.
var ErrCannotTell = errors.New("cannot tell whether the user is a member")

// seenLately is how long a command from inside a server shows that its user is a member.
const seenLately = 24 * time.Hour

// Used lists the ids of the servers in which a user has something stored.
type Used func(ctx context.Context, userID string) ([]string, error)

// Seen lists those from inside which they have acted since some time.
type Seen func(ctx context.Context, userID string, since time.Time) ([]string, error)

// Sources are the parts of Recess that know where a user has been, with the likeliest first.
type Sources struct {
	Used []Used
	Seen []Seen
}

// Directory is safe for concurrent use.
type Directory struct {
	sources Sources
	*lookups
}

// New makes a directory that asks discord about what sources cannot show.
func New(sources Sources, discord Discord) (*Directory, error) {
	lookups, err := newLookups(discord)
	return &Directory{sources: sources, lookups: lookups}, err
}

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

// IsMember reports whether a user is in a server now. If Discord does not say, one who has used
// the bot there counts as a member, and for anyone else it fails with ErrCannotTell.
func (d *Directory) IsMember(ctx context.Context, userID, guildID string) (bool, error) {
	for _, list := range d.sources.Seen {
		if some, err := list(ctx, userID, time.Now().Add(-seenLately)); err != nil || slices.Contains(some, guildID) {
			return err == nil, err
		}
	}
	if member, known := d.member(ctx, guildID, userID); known {
		return member, nil
	}
	used, err := d.HasUsed(ctx, userID, guildID)
	if err == nil && !used {
		return false, ErrCannotTell
	}
	return used, err
}
