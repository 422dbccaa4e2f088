package sandbox

import (
	"context"
	"slices"
	"strconv"

	"recess/bot"
)

// Every server has a hidden role for each permission, so that a User can be given any set of them.
const permissionBits = 63

func hiddenRoleID(bit int) string { return strconv.Itoa(7000 + bit) }

// AllRoles lists the user's named roles, and a hidden role for each permission that a student does not have.
func (u User) AllRoles() []string {
	roles := slices.Clone(u.Roles)
	for bit := range permissionBits {
		if (u.Permissions&^Student)>>bit&1 == 1 {
			roles = append(roles, hiddenRoleID(bit))
		}
	}
	return roles
}

func (m Member) permissionsHere() int64 {
	return m.User.Permissions&^m.Channel.Denies | m.Channel.Allows
}

// ServerRoles implements bot.Session. None of the users owns a server.
func (d *Discord) ServerRoles(ctx context.Context, guildID string) (bot.ServerRoles, error) {
	if _, err := d.GuildName(ctx, guildID); err != nil {
		return bot.ServerRoles{}, err
	}
	roles := bot.ServerRoles{Permissions: map[string]int64{guildID: Student}}
	for bit := range permissionBits {
		roles.Permissions[hiddenRoleID(bit)] = 1 << bit
	}
	return roles, nil
}
