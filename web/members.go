package web

import (
	"context"
	"errors"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"recess/web/accounts"
)

// errMembershipUnknown means that nothing recent shows whether a user is a member, and that Discord did not say.
var errMembershipUnknown = errors.New("cannot tell whether the user is a member")

const (
	// membershipLife is how long a press, or an answer from Discord, shows who is a member.
	membershipLife = 10 * time.Minute
	// rolesLife is how long an answer from Discord shows that a member is a TA.
	rolesLife = time.Minute
	// maxRemembered bounds the presses and the answers in memory. Forgetting costs only another lookup.
	maxRemembered = 8192
)

// ServerList lists the ids of the servers in which a user has something stored.
type ServerList = func(ctx context.Context, userID string) ([]string, error)

type member struct{ guildID, userID string }

// press is a member's latest command or press in Discord.
type press struct {
	at       time.Time
	username string
}

// Directory says which servers a user belongs to. The website has to work that out, because its requests do not
// come through Discord, and the bot keeps no member list. A Directory is safe for concurrent use.
type Directory struct {
	serverLists []ServerList
	accounts    *accounts.Store
	lastPress   *lru.Cache[member, press]
	*lookups
}

// NewDirectory makes a Directory that asks Discord only what the stored data cannot show.
func NewDirectory(serverLists []ServerList, accounts *accounts.Store, discord Discord) (*Directory, error) {
	lastPress, err := lru.New[member, press](maxRemembered)
	if err != nil {
		return nil, err
	}
	lookups, err := newLookups(discord)
	if err != nil {
		return nil, err
	}
	return &Directory{serverLists: serverLists, accounts: accounts, lastPress: lastPress, lookups: lookups}, nil
}

// NotePress notes a command or a press from inside a server, which only a member can make.
func (d *Directory) NotePress(guildID, userID, username string) {
	d.lastPress.Add(member{guildID, userID}, press{at: wallClock(), username: username})
}

// wallClock returns the time without the monotonic reading, which stands still while the host sleeps.
func wallClock() time.Time { return time.Now().Round(0) }

// Servers lists the servers in which a user has used the bot. Direct messages count as a server whose id is empty.
func (d *Directory) Servers(ctx context.Context, userID string) (all []string, err error) {
	for _, list := range d.serverLists {
		guildIDs, err := list(ctx, userID)
		if err != nil {
			return nil, err
		}
		all = append(all, guildIDs...)
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

// HasUsed reports whether a user has used the bot in a server.
func (d *Directory) HasUsed(ctx context.Context, userID, guildID string) (bool, error) {
	for _, list := range d.serverLists {
		guildIDs, err := list(ctx, userID)
		if err != nil {
			return false, err
		}
		if slices.Contains(guildIDs, guildID) {
			return true, nil
		}
	}
	return false, nil
}

// IsMember reports whether a user is in a server. It asks Discord unless a recent
// press or answer shows that, and fails with errMembershipUnknown if Discord does not say.
func (d *Directory) IsMember(ctx context.Context, userID, guildID string) (bool, error) {
	who, since := member{guildID, userID}, time.Now().Add(-membershipLife)
	if pressed, _ := d.lastPress.Peek(who); pressed.at.After(since) {
		return true, nil
	}
	// A use of /account is stored, so it counts in every process, and after a restart.
	ranAccountIn, err := d.accounts.ServersSince(ctx, userID, since)
	if err != nil {
		return false, err
	}
	if slices.Contains(ranAccountIn, guildID) {
		return true, nil
	}
	a, err := d.member(ctx, who, membershipLife)
	if err != nil {
		return false, err
	}
	return a.isMember, nil
}

// DiscordUsername is the name by which TAs know the visitor. The name of their account here is their own choice,
// and could be a classmate's. It fails if Discord does not say.
func (v *Visit) DiscordUsername() (string, error) {
	who := member{v.GuildID, v.UserID}
	if pressed, _ := v.site.Members.lastPress.Peek(who); time.Since(pressed.at) < membershipLife {
		return pressed.username, nil
	}
	a, err := v.site.Members.member(v.Context(), who, membershipLife)
	return a.name, err
}
