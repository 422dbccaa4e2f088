package bot

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
)

const manage = discordgo.PermissionManageMessages

// serverWithRoles is a server "1" whose role "staff" has Manage Messages, and whose role "class" has nothing.
type serverWithRoles struct {
	Session
	staff int64
	down  bool
	asked int
}

func (s *serverWithRoles) ServerRoles(context.Context, string) (ServerRoles, error) {
	if s.asked++; s.down {
		return ServerRoles{}, &APIError{Status: 403}
	}
	return ServerRoles{OwnerID: "owner", Permissions: map[string]int64{"staff": s.staff, "admin": discordgo.PermissionAdministrator, "class": 0}}, nil
}

func member(book roleBook, userID string, inChannel int64, roles ...string) *Request {
	return &Request{GuildID: "1", UserID: userID, Permissions: inChannel, Roles: roles, roleBook: book}
}

func TestPermissionsInAServerIgnoreAChannelsOverwrites(t *testing.T) {
	book := newRoleBook(&serverWithRoles{staff: manage})
	for name, c := range map[string]struct {
		req  *Request
		want bool
	}{
		"a student":                      {member(book, "2", 0, "class"), false},
		"a student given it here":        {member(book, "2", manage, "class"), false},
		"one with no role given it here": {member(book, "2", manage), false},
		"staff":                          {member(book, "2", manage, "class", "staff"), true},
		"staff denied it here":           {member(book, "2", 0, "staff"), true},
		"an administrator":               {member(book, "2", manage, "admin"), true},
		"the owner":                      {member(book, "owner", manage), true},
	} {
		if got, err := c.req.HasInServer(t.Context(), manage); got != c.want || err != nil {
			t.Errorf("%s: got %t, %v", name, got, err)
		}
	}
}

func TestRolesAreAskedForOnceAndAChangeIsSeenWithinSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := &serverWithRoles{staff: manage}
		book := newRoleBook(server)
		for range 300 {
			if got, _ := member(book, "2", manage, "staff").HasInServer(t.Context(), manage); !got || server.asked != 1 {
				t.Fatalf("got %t after %d calls", got, server.asked)
			}
		}
		server.staff = 0
		time.Sleep(decidingRolesAge)
		if got, _ := member(book, "2", 0, "staff").HasInServer(t.Context(), manage); got {
			t.Error("a role that lost the permission still gives it")
		}
	})
}

func TestIfDiscordDoesNotGiveTheRolesNobodyGainsAndStudentsPlayOn(t *testing.T) {
	book := newRoleBook(&serverWithRoles{down: true})
	if got, err := member(book, "2", manage, "staff").HasInServer(t.Context(), manage); got || !errors.Is(err, errRolesUnknown) {
		t.Errorf("with the permission in the channel: %t, %v", got, err)
	}
	if got, err := member(book, "2", 0, "class").HasInServer(t.Context(), manage); got || err != nil {
		t.Errorf("without: %t, %v", got, err)
	}
}

// silentServer never answers about its roles.
type silentServer struct{ Session }

func (silentServer) ServerRoles(ctx context.Context, _ string) (ServerRoles, error) {
	<-ctx.Done()
	return ServerRoles{}, ctx.Err()
}

func TestRolesThatNeverComeLeaveTimeToAnswerAModal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), undeferredTime)
		defer cancel()
		got, err := member(newRoleBook(silentServer{}), "2", manage, "staff").HasInServer(ctx, manage)
		if got || !errors.Is(err, errRolesUnknown) || ctx.Err() != nil {
			t.Errorf("got %t, %v, with the deadline's error %v", got, err, ctx.Err())
		}
	})
}
