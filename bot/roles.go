package bot

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/internal/cache"
)

// ServerRoles is who has which permissions in the whole of a server, before any channel's overwrites.
type ServerRoles struct {
	OwnerID string
	// Permissions are by role. The role @everyone has the id of the server.
	Permissions map[string]int64
}

// Member is a user in a server, with the ids of their roles there.
type Member struct {
	GuildID, UserID string
	Roles           []string
}

// grant reports whether a member owns the server, or has a permission through a role.
func (s ServerRoles) grant(member Member, bit int64) bool {
	permissions := s.Permissions[member.GuildID]
	for _, role := range member.Roles {
		permissions |= s.Permissions[role]
	}
	return member.UserID == s.OwnerID || Grants(permissions, bit)
}

const (
	// A server's cached roles are used for a minute while they agree with the permissions that an interaction gives
	// for its channel. If the two disagree, a role may just have changed, so the cached roles must be newer.
	maxRolesAge         = time.Minute
	maxDisputedRolesAge = 2 * time.Second

	rolesTimeout   = 1500 * time.Millisecond // a modal may be waiting
	maxCachedRoles = 20_000

	errRolesUnknown UserError = "Discord didn't tell me this server's roles, so I can't check what you may do. " +
		"Please try again in a moment."
)

// roleCache asks Discord for a server's roles once for all the requests that need them at about the same time.
type roleCache struct {
	session Session
	answers *cache.Cache[rolesAnswer]
}

// rolesAnswer is Discord's answer. A failure is cached too, so that a crowd does not wait for one after another.
type rolesAnswer struct {
	ServerRoles
	err error
}

func newRoleCache(session Session) roleCache {
	return roleCache{session, cache.New(maxCachedRoles, func(a rolesAnswer) int { return 1 + len(a.Permissions) })}
}

// grants reports whether a member has a permission, going by roles that are no older than age.
func (c roleCache) grants(ctx context.Context, member Member, bit int64, age time.Duration) (bool, error) {
	key := fmt.Sprint(member.GuildID, age, time.Now().Truncate(age).Unix())
	answer, _ := c.answers.Get(key, func() (answer rolesAnswer, _ error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rolesTimeout)
		defer cancel()
		deadline, _ := ctx.Deadline()
		answer.err = retry(ctx, deadline, (*APIError).Temporary, func(ctx context.Context) (err error) {
			answer.ServerRoles, err = c.session.ServerRoles(ctx, member.GuildID)
			return err
		})
		return answer, nil
	})
	return answer.grant(member, bit), answer.err
}

// HasInServer is Request.HasInServer for a member who has sent no interaction, such as a visitor to the website.
// It goes by roles that are up to a minute old, and fails only if Discord does not give them.
func (b *Bot) HasInServer(ctx context.Context, member Member, bit int64) (bool, error) {
	granted, err := b.roleCache.grants(ctx, member, bit, maxRolesAge)
	if err != nil { // a failure must not last the whole minute
		return b.roleCache.grants(ctx, member, bit, maxDisputedRolesAge)
	}
	return granted, nil
}

// Member returns who sent the request.
func (r *Request) Member() Member {
	return Member{GuildID: r.GuildID, UserID: r.UserID, Roles: r.Roles}
}

// HasInServer reports whether the user owns the server, or has a permission through the server's roles.
// A channel's overwrites neither give the permission nor take it away.
// It may ask Discord for the roles. If Discord does not answer, the user does not have the permission.
func (r *Request) HasInServer(ctx context.Context, bit int64) (bool, error) {
	inChannel := Grants(r.Permissions, bit)
	switch {
	case r.Permissions&discordgo.PermissionAdministrator != 0: // no overwrite can give this
		return true, nil
	case !inChannel && len(r.Roles) == 0:
		return false, nil
	}
	if granted, _ := r.roleCache.grants(ctx, r.Member(), bit, maxRolesAge); granted == inChannel {
		return granted, nil
	}
	if hasTimeFor(ctx, rolesTimeout) { // after one slow answer, a modal cannot wait for a second
		granted, err := r.roleCache.grants(ctx, r.Member(), bit, maxDisputedRolesAge)
		if err == nil {
			return granted, nil
		}
	}
	if inChannel { // the user may well have the permission, so they are told to try again
		return false, errRolesUnknown
	}
	return false, nil
}

func hasTimeFor(ctx context.Context, wait time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return !limited || time.Until(deadline) >= wait
}
