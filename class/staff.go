package class

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class/moderation"
	"recess/internal/store"
)

// Staff knows who the TAs are: anyone with a server's TA role, or with Manage Messages in the whole server.
//
// An interaction's permissions include the channel's overwrites, which must neither make nor unmake a TA. So
// [bot.Request.HasInServer] asks Discord for the server's owner and roles. Discord's answer is reused for a minute
// while it agrees with the channel's permissions, and otherwise for 2 seconds. If Discord does not answer, only an
// administrator or a member with the TA role counts.
type Staff struct {
	db *store.DB
}

// NewStaff reads each server's TA role from a migrated database.
func NewStaff(db *store.DB) Staff { return Staff{db: db} }

// IsTA reports whether the user may moderate in the server that a request comes from.
func (s Staff) IsTA(ctx context.Context, req *bot.Request) (bool, error) {
	return s.hasRoleOr(ctx, req, discordgo.PermissionManageMessages)
}

// MaySeeRecords reports whether the user may see and change student records, such as the class list.
// Manage Messages is not enough for that, since student helpers often have it.
func (s Staff) MaySeeRecords(ctx context.Context, req *bot.Request) (bool, error) {
	return s.hasRoleOr(ctx, req, discordgo.PermissionManageServer)
}

// hasRoleOr reports whether the user has the server's TA role, or else a permission in the whole server.
func (s Staff) hasRoleOr(ctx context.Context, req *bot.Request, permission int64) (bool, error) {
	if len(req.Roles) > 0 {
		rules, _, err := moderation.RulesIn(ctx, s.db, req.GuildID, "")
		if err != nil {
			return false, err
		}
		if slices.Contains(req.Roles, rules.RoleID) {
			return true, nil
		}
	}
	return req.HasInServer(ctx, permission)
}
