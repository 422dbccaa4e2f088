package web_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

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
