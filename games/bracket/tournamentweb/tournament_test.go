package tournamentweb_test

import (
	"net/http"
	"strings"
	"testing"

	"recess/bot/bottest"
)

func TestAPageFollowsATournamentThroughEveryChange(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		lobby := c.TA().Type("/tournament create Cup")
		path := c.LinkIn(lobby)
		shown := ""
		follow := func(wanted ...string) bottest.Page {
			c.T.Helper()
			page := c.Web.Get(path + "?shown=" + shown).Shows(wanted...)
			shown = revisionOf(page)
			c.Web.Get(path + "?shown=" + shown).Is(http.StatusNoContent)
			return page
		}
		follow("0 entrants", "taking entries")
		c.Ada.Press(lobby, "Join")
		c.Student(2).Press(lobby, "Join")
		follow("2 entrants", "Single knockout", "You are seed 1", "Student 2")
		c.TA().Press(lobby, "Start")
		if c.LinkIn(lobby.Now()) != path {
			c.T.Error("the bracket has another link")
		}
		follow("Final Student 1 v Student 2", "Final: you v Student 2")
		c.TA().Type("/tournament report Student 2")
		follow("🏆 Champion Student 2", "Newest · Final Student 2 beat Student 1")
		c.Student(2).Press(c.Student(2).Type("/privacy delete"), "Delete")
		follow("🏆 Champion Anonymous").Lacks("Student 2")
	})
}

func TestATournamentIsForTheMembersOfItsServer(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{Students: 3}, func(c bottest.WebClass) {
		path := c.LinkIn(c.TA().InOtherServer().Type("/tournament create Cup"))
		c.Web.Get(path).Shows("Cup", "CS 202") // Ada has never used the bot there, but Discord knows her
		c.Web.Get(strings.Replace(path, "/101/", "/100/", 1)).Is(http.StatusNotFound)

		outsider := c.Student(2).SignUp("bob", bottest.Password)
		c.Student(2).InOtherServer().Leaves()
		missing := outsider.Get("/servers/101/tournaments/1").Is(http.StatusNotFound)
		refused := outsider.Get(path + "?shown=0").Is(http.StatusNotFound)
		if refused.Body.String() != missing.Body.String() {
			c.T.Errorf("an outsider can tell that the tournament exists:\n%s", refused.Text())
		}

		c.TakeCalls()
		for range 3 {
			c.Web.Get(path).Shows()
			outsider.Get(path).Is(http.StatusNotFound)
			outsider.Get("/servers/999/tournaments/1").Is(http.StatusNotFound)
		}
		if calls := c.TakeCalls(); len(calls) > 0 {
			c.T.Errorf("the website asked Discord again: %v", calls)
		}
	})
}
