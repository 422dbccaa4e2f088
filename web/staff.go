package web

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// Staff says who a server's TAs are, by the same rule as the bot.
// If Discord does not say what the roles allow, its methods fail with ErrRolesUnknown.
type Staff interface {
	IsTA(ctx context.Context, member Member) (bool, error)
	MaySeeRecords(ctx context.Context, member Member) (bool, error)
}

// Member is a user in a server, with the ids of their roles there.
type Member struct {
	GuildID, UserID string
	Roles           []string
}

// ErrRolesUnknown means that Discord did not say enough to show whether a visitor is a TA.
var ErrRolesUnknown = errors.New("cannot tell whether the user is a TA")

// staffCheck is one of the methods of Staff.
type staffCheck func(Staff, context.Context, Member) (bool, error)

// staffOnly keeps a route for the members who pass a check, and tells the rest why.
type staffOnly struct {
	check   staffCheck
	refusal string
}

// ForTAs keeps a route for the server's TAs. Like /mod, it works during a pause or a mute.
func (r Route) ForTAs() Route {
	r.staffOnly = &staffOnly{Staff.IsTA, "This page is only for the server's TAs. " +
		"They have the Manage Messages permission, or the role set by /mod role in Discord."}
	return r
}

// ForRecords is like ForTAs, but for a route with student records, which not every TA may see.
func (r Route) ForRecords() Route {
	r.staffOnly = &staffOnly{Staff.MaySeeRecords, "This page has student records. " +
		"It needs the Manage Server permission, or the role set by /mod role in Discord."}
	return r
}

// ReadOnly lets TAs open a game's page during a pause, as bot.Route.ReadOnly does in Discord.
func (r Route) ReadOnly() Route {
	r.isReadOnly = true
	return r
}

// admitStaff turns away anyone whom a TAs' route is not for.
func (s *site) admitStaff(v *Visit, only staffOnly) error {
	if v.GuildID == "" {
		return ErrNotFound // direct messages have no TAs
	}
	passes, err := s.checkStaff(v, only.check, rolesLife)
	if err != nil {
		return err
	}
	if !passes {
		return refusalError{status: http.StatusForbidden, text: only.refusal}
	}
	return nil
}

// guardRefusal is the part of the Guard's refusal that a ReadOnly route needs.
type guardRefusal interface {
	error
	LetsTALook() bool
}

// admitToLook is admit for a ReadOnly route. Anyone who cannot be shown to be a TA gets the Guard's refusal.
func (s *site) admitToLook(v *Visit) error {
	refusal := s.admit(v)
	refused, ok := errors.AsType[guardRefusal](refusal)
	if !ok || !refused.LetsTALook() {
		return refusal
	}
	// A whole class may be polling the page, so Discord is asked every minute only about TAs. Older roles are enough
	// to turn a student away, unless they have used the bot since, as a new TA does to get the link.
	lastPress, _ := s.Members.lastPress.Peek(member{v.GuildID, v.UserID})
	refusalLife := min(max(time.Since(lastPress.at), rolesLife), membershipLife)
	for _, maxAge := range []time.Duration{refusalLife, rolesLife} {
		isTA, err := s.checkStaff(v, Staff.IsTA, maxAge)
		if errors.Is(err, ErrRolesUnknown) {
			return refusal
		}
		if err != nil {
			return err
		}
		if !isTA {
			return refusal
		}
	}
	return nil
}

// checkStaff checks the visitor by the roles that they had within maxAge.
// It fails with ErrNotFound if they are not in the server.
func (s *site) checkStaff(v *Visit, check staffCheck, maxAge time.Duration) (bool, error) {
	a, err := s.Members.member(v.Context(), member{v.GuildID, v.UserID}, maxAge)
	if errors.Is(err, errMembershipUnknown) {
		return false, ErrRolesUnknown
	}
	if err != nil {
		return false, err
	}
	if !a.isMember {
		return false, ErrNotFound
	}
	return check(s.Staff, v.Context(), Member{GuildID: v.GuildID, UserID: v.UserID, Roles: a.roles})
}

// MaySeeRecords reports whether the visitor could open a ForRecords route, for a page that would link to one.
// Old roles will do for a link, and a visitor who cannot be checked gets none.
func (v *Visit) MaySeeRecords() bool {
	passes, _ := v.site.checkStaff(v, Staff.MaySeeRecords, membershipLife)
	return passes
}
