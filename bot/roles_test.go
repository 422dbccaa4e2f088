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
	s.asked++
	if s.down {
		return ServerRoles{}, &APIError{Status: 403}
	}
	permissions := map[string]int64{"staff": s.staff, "admin": discordgo.PermissionAdministrator, "class": 0}
	return ServerRoles{OwnerID: "owner", Permissions: permissions}, nil
}

func requestBy(cached roleCache, userID string, inChannel int64, roles ...string) *Request {
	return &Request{GuildID: "1", UserID: userID, Permissions: inChannel, Roles: roles, roleCache: cached}
}

func TestPermissionsInAServerIgnoreAChannelsOverwrites(t *testing.T) {
	cached := newRoleCache(&serverWithRoles{staff: manage})
	for name, c := range map[string]struct {
		req  *Request
		want bool
	}{
		"a student":                      {requestBy(cached, "2", 0, "class"), false},
		"a student given it here":        {requestBy(cached, "2", manage, "class"), false},
		"one with no role given it here": {requestBy(cached, "2", manage), false},
		"staff":                          {requestBy(cached, "2", manage, "class", "staff"), true},
		"staff denied it here":           {requestBy(cached, "2", 0, "staff"), true},
		"an administrator":               {requestBy(cached, "2", manage, "admin"), true},
		"the owner":                      {requestBy(cached, "owner", manage), true},
	} {
		got, err := c.req.HasInServer(t.Context(), manage)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestRolesAreAskedForOnceAndAChangeIsSeenWithinSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := &serverWithRoles{staff: manage}
		cached := newRoleCache(server)
		for range 300 {
			got, _ := requestBy(cached, "2", manage, "staff").HasInServer(t.Context(), manage)
			if !got || server.asked != 1 {
				t.Fatalf("got %t after %d calls", got, server.asked)
			}
		}
		server.staff = 0
		time.Sleep(maxDisputedRolesAge)
		if got, _ := requestBy(cached, "2", 0, "staff").HasInServer(t.Context(), manage); got {
			t.Error("a role that lost the permission still gives it")
		}
	})
}

func TestIfDiscordDoesNotGiveTheRolesNobodyGainsAndStudentsPlayOn(t *testing.T) {
	cached := newRoleCache(&serverWithRoles{down: true})
	got, err := requestBy(cached, "2", manage, "staff").HasInServer(t.Context(), manage)
	if got || !errors.Is(err, errRolesUnknown) {
		t.Errorf("with the permission in the channel: %t, %v", got, err)
	}
	got, err = requestBy(cached, "2", 0, "class").HasInServer(t.Context(), manage)
	if err != nil {
		t.Errorf("without the permission in the channel: %v", err)
	}
	if got {
		t.Error("a student gained the permission")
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
		ctx, cancel := context.WithTimeout(t.Context(), undeferredTimeout)
		defer cancel()
		got, err := requestBy(newRoleCache(silentServer{}), "2", manage, "staff").HasInServer(ctx, manage)
		if got || !errors.Is(err, errRolesUnknown) || ctx.Err() != nil {
			t.Errorf("got %t, %v, with the deadline's error %v", got, err, ctx.Err())
		}
	})
}
