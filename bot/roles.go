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

const (
	// A server's roles are used for a minute while they agree with what an interaction says of its channel.
	// If they do not, a role may just have changed, so they must be newer.
	agreeingRolesAge = time.Minute
	decidingRolesAge = 2 * time.Second

	rolesTimeout = 1500 * time.Millisecond // a modal may be waiting
	rolesKept    = 20_000

	errRolesUnknown UserError = "Discord didn't tell me this server's roles, so I can't check what you may do. Please try again in a moment."
)

// roleBook asks Discord for a server's roles once for all who need them at about the same time.
type roleBook struct {
	session Session
	answers *cache.Cache[rolesAnswer]
}

// rolesAnswer keeps a failure too, so that a crowd does not wait for one after another.
type rolesAnswer struct {
	ServerRoles
	err error
}

func newRoleBook(session Session) roleBook {
	return roleBook{session, cache.New(rolesKept, func(a rolesAnswer) int { return 1 + len(a.Permissions) })}
}

// grants judges by roles that are no older than age.
func (b roleBook) grants(ctx context.Context, req *Request, bit int64, age time.Duration) (bool, error) {
	key := fmt.Sprint(req.GuildID, age, time.Now().Truncate(age).Unix())
	answer, _ := b.answers.Get(key, func() (answer rolesAnswer, _ error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rolesTimeout)
		defer cancel()
		deadline, _ := ctx.Deadline()
		answer.err = retry(ctx, deadline, (*APIError).Temporary, func(ctx context.Context) (err error) {
			answer.ServerRoles, err = b.session.ServerRoles(ctx, req.GuildID)
			return err
		})
		return answer, nil
	})
	permissions := answer.Permissions[req.GuildID]
	for _, role := range req.Roles {
		permissions |= answer.Permissions[role]
	}
	return req.UserID == answer.OwnerID || Grants(permissions, bit), answer.err
}

// HasInServer reports whether the user owns the server, or has a permission through its roles.
// A channel's overwrites neither give it nor take it away. If Discord does not say, the user does not have it.
func (r *Request) HasInServer(ctx context.Context, bit int64) (bool, error) {
	inChannel := Grants(r.Permissions, bit)
	switch {
	case r.Permissions&discordgo.PermissionAdministrator != 0: // no overwrite can give this
		return true, nil
	case !inChannel && len(r.Roles) == 0:
		return false, nil
	}
	if granted, _ := r.roleBook.grants(ctx, r, bit, agreeingRolesAge); granted == inChannel {
		return granted, nil
	}
	granted, err := false, error(errRolesUnknown)
	if hasTimeFor(ctx, rolesTimeout) { // after one slow answer, a modal cannot wait for a second
		granted, err = r.roleBook.grants(ctx, r, bit, decidingRolesAge)
	}
	if err != nil && inChannel {
		return false, errRolesUnknown
	}
	return granted, nil
}

func hasTimeFor(ctx context.Context, wait time.Duration) bool {
	deadline, limited := ctx.Deadline()
	return !limited || time.Until(deadline) >= wait
}
