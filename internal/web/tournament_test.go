package web_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"recess/bot"
	"recess/bot/bottest"
)

func TestAPageFollowsATournamentThroughEveryChange(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		lobby := c.TA().Type("/tournament create Cup")
		path := c.linkIn(lobby)
		shown := ""
		follow := func(wanted ...string) bottest.Page {
			c.t.Helper()
			page := c.web.Get(path + "?shown=" + shown).Shows(wanted...)
			shown = regexp.MustCompile(`data-revision="(\d+)"`).FindStringSubmatch(page.Body.String())[1]
			c.web.Get(path + "?shown=" + shown).Is(http.StatusNoContent)
			return page
		}
		follow("0 entrants", "taking entries")
		c.ada.Press(lobby, "Join")
		c.Student(2).Press(lobby, "Join")
		follow("2 entrants", "you are seed 1", "Student 2")
		if c.TA().Press(lobby, "Start"); c.linkIn(lobby.Now()) != path {
			c.t.Error("the bracket has another link")
		}
		follow("Final: #1 Student 1 v #2 Student 2")
		c.TA().Type("/tournament report Student 2")
		follow("🏆 #2 Student 2")
		c.Student(2).Press(c.Student(2).Type("/privacy delete"), "Delete")
		follow("🏆 #2 Anonymous").Lacks("Student 2")
	})
}

func TestATournamentIsForTheMembersOfItsServer(t *testing.T) {
	inClass(t, bottest.Options{Students: 3}, func(c class) {
		path := c.linkIn(c.TA().InOtherServer().Type("/tournament create Cup"))
		c.web.Get(path).Shows("Cup", "CS 202") // Ada has never used the bot there, but Discord knows her
		c.web.Get(strings.Replace(path, "/101/", "/100/", 1)).Is(http.StatusNotFound)

		outsider := c.Student(2).SignUp("bob", password)
		c.Student(2).InOtherServer().Leaves()
		missing := outsider.Get("/servers/101/tournaments/1").Is(http.StatusNotFound)
		if refused := outsider.Get(path + "?shown=0").Is(http.StatusNotFound); refused.Body.String() != missing.Body.String() {
			c.t.Errorf("an outsider can tell that it exists:\n%s", refused.Text())
		}

		c.TakeCalls()
		for range 3 {
			c.web.Get(path).Shows()
			outsider.Get(path).Is(http.StatusNotFound)
			outsider.Get("/servers/999/tournaments/1").Is(http.StatusNotFound)
		}
		if calls := c.TakeCalls(); len(calls) > 0 {
			c.t.Errorf("it asked Discord again: %v", calls)
		}
	})
}

func TestSomeoneWhoLeavesLosesTheServerWithinADay(t *testing.T) {
	inClass(t, bottest.Options{SessionIdle: 100 * time.Hour}, func(c class) {
		there := c.ada.InOtherServer()
		path := c.linkIn(there.Type("/tournament create Cup"))
		there.Type(bottest.OvalRace)
		there.Leaves()
		for range 2 { // before the counts are saved, and after
			c.web.Get(path).Shows("Cup")
			<-time.After(23 * time.Hour / 2)
		}
		race := c.state("/servers/101/race")
		c.web.Post("/servers/101/race/steer", race.with("arrow", "5")...).Shows() // which shows no membership
		<-time.After(time.Hour + time.Minute)
		c.web.Get(path).Is(http.StatusNotFound)
		c.web.Post("/servers/101/race/steer", race.with("arrow", "5")...).Is(http.StatusNotFound)
		c.web.Get("/").Shows("CS 101").Lacks("CS 202", "Cup")

		<-time.After(time.Hour)
		c.Fail(bottest.IsMember, bottest.Fault{Err: &bot.APIError{Status: http.StatusBadGateway}})
		c.web.Get(path).Is(http.StatusNotFound) // an outage does not let her back in

		there.Type("/account") // as after joining again
		c.web.Get(path).Shows("Cup")
	})
}

func TestWhileDiscordIsDownOnlyThoseWhoHaveUsedTheBotThereSeeATournament(t *testing.T) {
	inClass(t, bottest.Options{}, func(c class) {
		known, unknown := c.linkIn(c.TA().Type("/tournament create Cup")), c.linkIn(c.TA().InOtherServer().Type("/tournament create Shield"))
		c.RestartAfter(48 * time.Hour)
		down := bottest.Fault{Err: &bot.APIError{Status: http.StatusBadGateway}}
		c.Fail(bottest.IsMember, down, down)
		c.Fail(bottest.GuildName, down)
		c.web.Get(known).Shows("Cup", "Server 100")
		c.web.Get(unknown).Is(http.StatusServiceUnavailable, "/account").Lacks("Shield")
		<-time.After(30 * time.Second)
		c.web.Get(known).Shows("CS 101")
		c.web.Get(unknown).Shows("Shield")
	})
}

func TestAClassOfStrangersDoesNotSpendTheBotsRequests(t *testing.T) {
	inClass(t, bottest.Options{Students: 15}, func(c class) {
		path := c.linkIn(c.TA().InOtherServer().Type("/tournament create Cup"))
		var browsers []*bottest.Browser
		for n := 2; n <= 15; n++ {
			browsers = append(browsers, c.Student(n).SignUp(fmt.Sprint("student", n), password))
		}
		c.TakeCalls()
		for _, b := range browsers {
			b.Get(path)
		}
		if calls := c.TakeCalls(); len(calls) != 10 {
			c.t.Errorf("it made the calls %v", calls)
		}
		<-time.After(time.Second)
		for _, b := range browsers {
			b.Get(path).Shows("Cup")
		}
	})
}
