package tournamentweb_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"recess/bot"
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
			shown = regexp.MustCompile(`data-revision="(\d+)"`).FindStringSubmatch(page.Body.String())[1]
			c.Web.Get(path + "?shown=" + shown).Is(http.StatusNoContent)
			return page
		}
		follow("0 entrants", "taking entries")
		c.Ada.Press(lobby, "Join")
		c.Student(2).Press(lobby, "Join")
		follow("2 entrants", "you are seed 1", "Student 2")
		c.TA().Press(lobby, "Start")
		if c.LinkIn(lobby.Now()) != path {
			c.T.Error("the bracket has another link")
		}
		follow("Final: #1 Student 1 v #2 Student 2")
		c.TA().Type("/tournament report Student 2")
		follow("🏆 #2 Student 2")
		c.Student(2).Press(c.Student(2).Type("/privacy delete"), "Delete")
		follow("🏆 #2 Anonymous").Lacks("Student 2")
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

func BenchmarkFollowing1024Entrants(b *testing.B) {
	c := bottest.NewWebClass(b, bottest.Options{})
	var roster strings.Builder
	for n := range 1024 {
		fmt.Fprintln(&roster, "Student number", n)
	}
	lobby := c.Ada.Type("/tournament create Cup", bot.File{Name: "class.txt", Data: []byte(roster.String())})
	c.Ada.Press(lobby, "Start")
	path := c.LinkIn(lobby)
	for _, look := range []struct {
		name, query string
		status      int
	}{{"no change", "?shown=1", http.StatusNoContent}, {"whole page", "", http.StatusOK}} {
		b.Run(look.name, func(b *testing.B) {
			for b.Loop() {
				page := c.Web.Get(path + look.query)
				b.SetBytes(int64(page.Body.Len()))
				if page.Code != look.status {
					b.Fatal(page.Code)
				}
			}
		})
	}
}
