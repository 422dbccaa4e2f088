package modcmd

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class/moderation"
)

// Staff is what /mod shares with other commands in which TAs have rights: who they are, and the copy of their log.
type Staff struct {
	store   *moderation.Store
	discord bot.Messenger
}

// NewStaff makes a Staff.
func NewStaff(store *moderation.Store, discord bot.Messenger) Staff {
	return Staff{store: store, discord: discord}
}

// IsTA reports whether the user may moderate in the server that a request comes from.
func (s Staff) IsTA(ctx context.Context, req *bot.Request) (bool, error) {
	if len(req.Roles) > 0 {
		rules, err := s.store.Rules(ctx, req.GuildID)
		if err != nil || slices.Contains(req.Roles, rules.RoleID) {
			return err == nil, err
		}
	}
	return req.HasInServer(ctx, discordgo.PermissionManageMessages)
}
