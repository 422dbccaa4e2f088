package class_test

import (
	"context"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/sandbox"
	"recess/class"
	"recess/web"
)

const (
	manageMessages = sandbox.Student | discordgo.PermissionManageMessages
	manageServer   = sandbox.Student | discordgo.PermissionManageServer

	projectorPath = "/servers/100/projector"
	recordsPath   = "/servers/100/records"
)

// staffRoom is a feature with a command and a page for each right.
func staffRoom(_ context.Context, env class.Env) (class.Feature, error) {
	command := func(name string, check func(context.Context, *bot.Request) (bool, error)) bot.Command {
		answer := func(ctx context.Context, req *bot.Request) (bot.Message, error) {
			allowed, err := check(ctx, req)
			if err != nil {
				return bot.Message{}, err
			}
			if !allowed {
				return bot.Message{}, bot.UserError("Keep out.")
			}
			return bot.Message{Content: "Come in."}, nil
		}
		return bot.Command{
			Definition: &discordgo.ApplicationCommand{Name: name, Description: "A test"},
			Slash:      map[string]bot.Route{"": bot.Private(answer)},
		}
	}
	page := func(v *web.Visit) error { return v.SendFile("text/plain", []byte("Come in.")) }
	return class.Feature{
		Name:     "staffroom",
		Commands: []bot.Command{command("projector", env.Staff.IsTA), command("records", env.Staff.MaySeeRecords)},
		Pages: web.Pages{Routes: []web.Route{
			web.Get("/projector", page).ForTAs(),
			web.Get("/records", page).ForRecords(),
			web.Post("/records", page).ForRecords(),
		}},
	}, nil
}

// inClass runs a test in a server whose TA role is @staff. Ada has only run /account there.
func inClass(t *testing.T, test func(c bottest.WebClass)) {
	t.Helper()
	bottest.RunWebClass(t, bottest.Options{Games: []class.Opener{staffRoom}}, func(c bottest.WebClass) {
		c.TA().Type("/mod role @staff")
		test(c)
	})
}

func becomes(permissions int64, roles ...string) func(bottest.Member) bottest.Member {
	return func(m bottest.Member) bottest.Member { return m.Becomes(permissions, roles...) }
}

func failFromNowOn(c bottest.WebClass, call bottest.Call) {
	c.Fail(call, slices.Repeat([]bottest.Fault{{Err: &bot.APIError{Status: http.StatusBadGateway}}}, 1000)...)
}

func TestBothDoorsAgreeOnWhoIsATAAndWhoSeesRecords(t *testing.T) {
	overwritten := func(m bottest.Member) bottest.Member { return m.Overwritten(manageMessages|manageServer, 0) }
	for name, who := range map[string]struct {
		change            func(bottest.Member) bottest.Member
		isTA, seesRecords bool
	}{
		"the owner":                {bottest.Member.BecomesOwner, true, true},
		"Administrator":            {becomes(discordgo.PermissionAdministrator), true, true},
		"Manage Server only":       {becomes(manageServer), false, true},
		"Manage Messages only":     {becomes(manageMessages), true, false},
		"the TA role":              {becomes(sandbox.Student, bottest.Staff), true, true},
		"another role":             {becomes(sandbox.Student, "402"), false, false},
		"a channel overwrite only": {overwritten, false, false},
		"a student":                {becomes(sandbox.Student), false, false},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, func(c bottest.WebClass) {
				ada := who.change(c.Ada)
				<-time.After(time.Minute) // until the bot forgets who owned the server
				check := func(allowed bool, reply bottest.View, page bottest.Page, refusal string) {
					if allowed {
						reply.Shows("Come in.")
						page.Shows("Come in.")
					} else {
						reply.Lacks("Come in.")
						page.Is(http.StatusForbidden, refusal)
					}
				}
				check(who.isTA, ada.Type("/projector"), c.Web.Get(projectorPath), "only for the server's TAs")
				check(who.seesRecords, ada.Type("/records"), c.Web.Get(recordsPath), "Manage Server")
				check(who.seesRecords, ada.Type("/records"), c.Web.Post(recordsPath), "Manage Server")

				cup := c.LinkIn(c.TA().Type("/tournament create Cup"))
				c.TA().Type("/mod pause")
				if who.isTA {
					ada.Type("/tournament show").Shows("Cup")
					c.Web.Get(cup).Shows("Cup")
				} else {
					ada.Type("/tournament show").Shows("paused")
					c.Web.Get(cup).Is(http.StatusForbidden, "paused")
				}
			})
		})
	}
}

func TestAFormerTALosesThePagesWithinAMinute(t *testing.T) {
	for name, loss := range map[string]struct {
		lose   func(bottest.Member)
		status int
	}{
		"loses the role": {func(m bottest.Member) { m.Becomes(sandbox.Student) }, http.StatusForbidden},
		"leaves":         {bottest.Member.Leaves, http.StatusNotFound},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, func(c bottest.WebClass) {
				cup := c.LinkIn(c.Ada.Becomes(sandbox.Student, bottest.Staff).Type("/tournament create Cup"))
				c.TA().Type("/mod pause")
				paths := []string{projectorPath, recordsPath, cup}
				for _, path := range paths {
					c.Web.Get(path).Shows()
				}
				loss.lose(c.Ada)
				<-time.After(time.Minute)
				for _, path := range paths {
					c.Web.Get(path).Is(loss.status)
				}
			})
		})
	}
}

func TestWhileDiscordFailsNeitherDoorLetsATAIn(t *testing.T) {
	for _, call := range []bottest.Call{bottest.ServerMember, bottest.ServerRoles} {
		t.Run(string(call), func(t *testing.T) {
			inClass(t, func(c bottest.WebClass) {
				ada := c.Ada.Becomes(sandbox.TA)
				cup := c.LinkIn(ada.Type("/tournament create Cup"))
				c.Web.Get(recordsPath).Shows()
				<-time.After(time.Minute)
				failFromNowOn(c, call)
				c.Web.Get(projectorPath).Is(http.StatusServiceUnavailable, "whether you are a TA")
				c.Web.Get(recordsPath).Is(http.StatusServiceUnavailable, "whether you are a TA")
				if call == bottest.ServerRoles { // an interaction brings the member's own roles
					ada.Type("/projector").Shows("can't check")
					ada.Type("/records").Shows("can't check")
				}
				c.TA().With(discordgo.PermissionAdministrator).Type("/mod pause")
				c.Web.Get(cup).Is(http.StatusForbidden, "paused")
			})
		})
	}
}

func TestAFailureToGetTheRolesIsSoonForgotten(t *testing.T) {
	inClass(t, func(c bottest.WebClass) {
		c.Ada.Becomes(sandbox.TA)
		<-time.After(time.Minute)
		refused := bottest.Fault{Err: &bot.APIError{Status: http.StatusForbidden}}
		c.Fail(bottest.ServerRoles, refused, refused)
		c.Web.Get(recordsPath).Is(http.StatusServiceUnavailable)
		<-time.After(2 * time.Second)
		c.Web.Get(recordsPath).Shows("Come in.")
	})
}

func TestATAsPagesAreOneServersAndOutlastAMute(t *testing.T) {
	inClass(t, func(c bottest.WebClass) {
		cup := c.LinkIn(c.TA().Type("/tournament create Cup"))
		c.TA().Type("/mod mute @student1 1h")
		c.Ada.Becomes(sandbox.Student, bottest.Staff)
		c.Web.Get(projectorPath).Shows("Come in.")
		c.Web.Get(cup).Is(http.StatusForbidden, "muted")

		c.Ada.InOtherServer().Type("/account")
		c.Web.Get("/servers/101/records").Is(http.StatusForbidden)
		c.Web.Get("/servers/dm/records").Is(http.StatusNotFound)
		c.Web.Get("/servers/999/records").Is(http.StatusNotFound)
		c.Browser().Get(recordsPath).Lacks("Come in.")
	})
}

func TestPollingDuringAPauseAsksDiscordSparingly(t *testing.T) {
	inClass(t, func(c bottest.WebClass) {
		cup := c.LinkIn(c.TA().Type("/tournament create Cup"))
		c.TA().Type("/mod pause")
		lookupsInFiveMinutes := func(status int) int {
			c.TakeCalls()
			for range 20 {
				<-time.After(15 * time.Second)
				c.Web.Get(cup).Is(status)
			}
			return len(slices.DeleteFunc(c.TakeCalls(), func(call bottest.Call) bool {
				return call != bottest.ServerMember
			}))
		}
		if got := lookupsInFiveMinutes(http.StatusForbidden); got != 1 {
			c.T.Errorf("Discord was asked about a student %d times", got)
		}
		c.Ada.Becomes(sandbox.TA).Type("/tournament show")
		if got := lookupsInFiveMinutes(http.StatusOK); got != 5 {
			c.T.Errorf("Discord was asked about a TA %d times", got)
		}
	})
}
