package modcmd_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/bot/sandbox"
)

// everySubcommand has a line for each subcommand. Run in this order, each line has an effect.
func everySubcommand() []string {
	return []string{
		"/mod status", "/mod channel allow #games", "/mod channel deny #general", "/mod channel reset",
		"/mod mute @student1 10m", "/mod unmute @student1", "/mod pause", "/mod resume", "/mod quiet true",
		"/mod games", "/mod end @student1", "/mod clear-names @student1", "/mod log", "/mod log-channel #general",
		"/mod welcome", "/mod role @staff", "/mod reset-term",
	}
}

// asStudentWhoSeesMod gives a member a role that an admin has let see /mod, but that is not the TAs' role.
func asStudentWhoSeesMod(m bottest.Member) bottest.Member { return m.With(sandbox.Student, "402") }

func TestModIsHiddenFromStudentsAndInDirectMessages(t *testing.T) {
	inClass(t, func(c classroom) {
		offered := c.ta.Suggestions("/mod")
		startsLine := func(name, line string) bool { return strings.HasPrefix(line, name) }
		if !slices.EqualFunc(offered, everySubcommand(), startsLine) {
			t.Errorf("a TA is offered %q", offered)
		}
		for _, m := range []bottest.Member{c.ada, c.ta.InDM()} {
			if offered := m.Suggestions("/mod"); len(offered) > 0 {
				t.Errorf("offered %q", offered)
			}
		}
	})
}

func TestEverySubcommandRefusesAStudentWhoCanSeeIt(t *testing.T) {
	inClass(t, func(c classroom) {
		screen := openEverything(c.ada)
		for _, line := range everySubcommand() {
			asStudentWhoSeesMod(c.bob).Type(line).IsPrivate().Shows("Manage ").Offers()
		}
		offered := asStudentWhoSeesMod(c.bob).Suggestions("/mod mute @student1 duration:10")
		if len(offered) > 0 {
			t.Errorf("autocomplete offers %q", offered)
		}
		c.wantRows("mod_servers", 0)
		c.wantAdmitted(c.ada, screen)
	})
}

func TestEverySubcommandWorksPrivatelyForEachKindOfTA(t *testing.T) {
	for name, who := range map[string]struct {
		permissions int64
		roles       []string
		manages     bool
	}{
		"Manage Messages": {permissions: discordgo.PermissionManageMessages},
		"Administrator":   {permissions: discordgo.PermissionAdministrator, manages: true},
		"the role":        {roles: []string{"402", bottest.Staff}},
	} {
		t.Run(name, func(t *testing.T) {
			inClass(t, func(c classroom) {
				c.ta.Type("/mod role @staff").Shows("<@&401>", "Server Settings", "Integrations")
				c.Restart()
				openEverything(c.ada)
				ta, lines := c.bob.With(who.permissions, who.roles...), everySubcommand()
				for _, line := range lines[:len(lines)-2] {
					reply := ta.Type(line)
					if line == "/mod welcome" {
						reply = ta.Newest() // the card is for the class, and the report follows it
					}
					reply.IsPrivate().Lacks("Only TAs", "Nothing changed")
				}
				c.wantRows("mod_log", 13)
				if len(ta.Suggestions("/mod pause duration:")) == 0 {
					t.Error("autocomplete offers nothing")
				}

				role, reset := ta.Type("/mod role @alumni").IsPrivate(), ta.Type("/mod reset-term")
				if who.manages {
					role.Shows("<@&402> may now")
					ta.Submit(reset, "CS 101").IsPrivate().Shows("Deleted")
				} else {
					role.Shows("needs the Manage Server")
					reset.IsPrivate().Shows("needs the Manage Server")
				}
			})
		})
	}
}

func TestButtonsAndFormsCheckAgain(t *testing.T) {
	inClass(t, func(c classroom) {
		for n := range 20 {
			c.Student(n + 1).Type("/guess")
			c.ta.Type("/mod pause")
			c.ta.Type("/mod resume")
		}
		games, log := c.ta.Type("/mod games"), c.ta.Type("/mod log")
		role, form := c.ta.Type("/mod role @staff"), c.ta.Type("/mod reset-term")
		former := c.ta.With(sandbox.Student)
		for _, reply := range []bottest.View{
			former.Press(games, "Next"), former.Press(log, "Next"), former.Press(log, "Download"),
		} {
			reply.IsPrivate().Shows("Only TAs").Lacks("<@2")
			if len(reply.Files) > 0 {
				t.Error("the log was attached")
			}
		}
		former.Press(role, "Remove the role").Shows("needs the Manage Server")
		former.Submit(form, "CS 101").Shows("needs the Manage Server")
		c.wantRows("sessions", 20)
	})
}

func TestTheRoleIsOneServersAndCanBeReplacedOrRemoved(t *testing.T) {
	inClass(t, func(c classroom) {
		staff := c.bob.With(sandbox.Student, bottest.Staff)
		c.ta.Type("/mod role @everyone").Shows("every student")
		first := c.ta.Type("/mod role @staff")
		staff.Type("/mod status").Shows("or the role <@&401>")
		staff.Type("/help").Shows("</mod welcome:")
		staff.InOtherServer().Type("/mod status").Shows("Only TAs")
		staff.InOtherServer().Type("/help").Lacks("/mod")

		c.ta.Type("/mod role @alumni")
		staff.Type("/mod status").Shows("Only TAs")
		c.ta.Press(first, "Remove the role").Shows("Nothing changed")
		asStudentWhoSeesMod(c.bob).Type("/mod status").Shows("Moderation status")
		again := c.ta.Type("/mod role @alumni").Shows("may already", "Integrations")
		c.ta.Press(again, "Remove the role").Shows("may no longer").Offers()
		asStudentWhoSeesMod(c.bob).Type("/mod status").Shows("Only TAs")
		c.ta.Type("/mod log").Shows("3 · role removed", "stopped <@&402>")
	})
}

func TestNothingInOneServerReachesAnother(t *testing.T) {
	inClass(t, func(c classroom) {
		elsewhere := c.ada.InOtherServer()
		screen := openEverything(elsewhere)
		openEverything(c.ada)
		for _, line := range []string{
			"/mod log-channel #general", "/mod channel allow #general", "/mod quiet true", "/mod mute @student1 1d",
			"/mod pause",
			"/mod end @student1", "/mod clear-names @student1",
		} {
			c.ta.Type(line).Lacks("Nothing changed")
		}
		c.ta.Submit(c.ta.Type("/mod reset-term"), "CS 101").Shows("Deleted")

		other := c.ta.InOtherServer()
		other.Type("/mod log").Shows("is empty")
		other.Type("/mod games").Shows("1 game in play", "<#303>")
		other.Type("/mod status").
			Shows("**Games:** on", "in every channel", "**Quiet mode:** off", "Nobody", "1 player, 3 games")
		other.Type("/mod resume").Shows("Nothing changed")
		other.Type("/mod unmute @student1").Shows("Nothing changed")
		c.wait(5 * tick)
		c.wantAdmitted(elsewhere, screen)
		elsewhere.Type("/pet status").IsPublic().Shows("Hunger 55%")
		other.Type("/mod quiet true")
		c.wantPosts(c.ta.InOtherChannel(), 8)
	})
}
