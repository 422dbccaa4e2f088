package class

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/class/moderation"
	"recess/internal/store"
	"recess/web"
)

// Besides the server's TA role, these permissions in the whole server give each right.
const (
	moderatePermission = discordgo.PermissionManageMessages
	// Manage Messages is not enough for student records, since student helpers often have it.
	recordsPermission = discordgo.PermissionManageServer
)

// Staff knows who the TAs are, and who may see student records. One rule serves both Discord and the website.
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
	return s.hasRight(ctx, req.Member(), moderatePermission, req.HasInServer)
}

// RequireTA fails with a refusal unless the user is a TA.
func (s Staff) RequireTA(ctx context.Context, req *bot.Request, refusal bot.UserError) error {
	return s.require(ctx, req, moderatePermission, refusal)
}

// RequireRecords fails with a refusal unless the user may see student records.
func (s Staff) RequireRecords(ctx context.Context, req *bot.Request, refusal bot.UserError) error {
	return s.require(ctx, req, recordsPermission, refusal)
}

func (s Staff) require(ctx context.Context, req *bot.Request, permission int64, refusal bot.UserError) error {
	isAllowed, err := s.hasRight(ctx, req.Member(), permission, req.HasInServer)
	if err != nil {
		return err
	}
	if !isAllowed {
		return refusal
	}
	return nil
}

// MaySeeRecords reports whether the user may see and change student records, such as the class list.
func (s Staff) MaySeeRecords(ctx context.Context, req *bot.Request) (bool, error) {
	return s.hasRight(ctx, req.Member(), recordsPermission, req.HasInServer)
}

// permissionCheck reports whether a member owns their server, or has a permission in the whole of it.
type permissionCheck func(ctx context.Context, permission int64) (bool, error)

// hasRight is the rule: a member needs the server's TA role, or else a permission.
func (s Staff) hasRight(ctx context.Context, member bot.Member, permission int64, has permissionCheck) (bool, error) {
	if len(member.Roles) > 0 {
		rules, _, err := moderation.RulesIn(ctx, s.db, member.GuildID, "")
		if err != nil {
			return false, err
		}
		if slices.Contains(member.Roles, rules.RoleID) {
			return true, nil
		}
	}
	return has(ctx, permission)
}

// OpenToAllWho makes the OpenTo of a command whose subcommands all have one check.
func OpenToAllWho(
	require func(context.Context, *bot.Request) error,
) func(context.Context, *bot.Request) func(string) bool {
	return func(ctx context.Context, req *bot.Request) func(string) bool {
		isAllowed := require(ctx, req) == nil
		return func(string) bool { return isAllowed }
	}
}

// OnWebsite returns the same checks for the website, which shares the bot's knowledge of each server's roles.
func (s Staff) OnWebsite(b *bot.Bot) web.Staff { return webStaff{staff: s, bot: b} }

type webStaff struct {
	staff Staff
	bot   *bot.Bot
}

func (w webStaff) IsTA(ctx context.Context, member web.Member) (bool, error) {
	return w.hasRight(ctx, bot.Member(member), moderatePermission)
}

func (w webStaff) MaySeeRecords(ctx context.Context, member web.Member) (bool, error) {
	return w.hasRight(ctx, bot.Member(member), recordsPermission)
}

func (w webStaff) hasRight(ctx context.Context, member bot.Member, permission int64) (bool, error) {
	return w.staff.hasRight(ctx, member, permission, func(ctx context.Context, permission int64) (bool, error) {
		granted, err := w.bot.HasInServer(ctx, member, permission)
		if err != nil {
			return false, errors.Join(web.ErrRolesUnknown, err)
		}
		return granted, nil
	})
}
