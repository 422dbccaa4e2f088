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
type Staff struct {
	db *store.DB
}

// NewStaff reads each server's TA role from a migrated database.
func NewStaff(db *store.DB) Staff { return Staff{db: db} }

// IsTA reports whether the user may moderate in the server that a request comes from.
func (s Staff) IsTA(ctx context.Context, req *bot.Request) (bool, error) {
	if len(req.Roles) > 0 {
		rules, _, err := moderation.RulesIn(ctx, s.db, req.GuildID, "")
		if err != nil {
			return false, err
		}
		if slices.Contains(req.Roles, rules.RoleID) {
			return true, nil
		}
	}
	return req.HasInServer(ctx, discordgo.PermissionManageMessages)
}
