package tournamentweb_test

import (
	"regexp"
	"slices"
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/bracket"
)

func create(c bottest.WebClass, format, roster string) bottest.View {
	return c.TA().Type("/tournament create name:Cup format:"+format, bot.File{Name: "class.txt", Data: []byte(roster)})
}

// start starts a tournament, and returns the path of its page.
func start(c bottest.WebClass, format, roster string) string {
	lobby := create(c, format, roster)
	c.TA().Press(lobby, "Start")
	return c.LinkIn(lobby)
}

func revisionOf(page bottest.Page) string {
	return regexp.MustCompile(`data-revision="(\d+)"`).FindStringSubmatch(page.Body.String())[1]
}

func TestASwissPageHasThePairingsAndTheStandings(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		path := start(c, "swiss", "Grace\nAlan\nEdsger\nBarbara\nDonald")
		c.Web.Get(path).Shows("Swiss", "Round 1 of 3", "No results yet", "Bye in round 1: Donald",
			"Tie-break: opponents' points", "Alan v Barbara Barbara v Alan Edsger v Grace Grace v Edsger")

		c.TA().Type("/tournament report winner:Edsger score:3-1")
		c.Web.Get(path).Shows("Newest · Round 1 Edsger beat Grace 3–1",
			"Edsger beat Grace 3–1 Grace lost to Edsger 1–3",
			"1= Donald 1 0 0–0–0 1= Edsger 1 0 1–0–0 3 Grace 0 1 0–0–1")

		c.TA().Type("/tournament report winner:Alan draw:true")
		c.Ada.Press(c.Ada.Type("/tournament show"), "Join")
		c.Web.Get(path).Shows("Round 2 of 3", "6 entrants", "Alan drew with Barbara Edsger beat Grace 3–1",
			"You are seed 6", "You play from the next round", "Student 1 0 0 0–0–0")
	})
}

func TestACrossTableIsInTheOrderOfTheStandings(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		path := start(c, "round-robin", "Grace\nAlan\nEdsger")
		c.TA().Type("/tournament report winner:Edsger · against #2 score:2-0")
		c.Web.Get(path).Shows("Tie-break Edsger Alan Grace", "1 Edsger 1 0 1 (2–0)", "2= Alan 0 0 0 (0–2)",
			"Tie-break: points from the games among those tied")

		c.TA().Press(c.TA().Type("/tournament forfeit Alan"), "Confirm")
		c.TA().Type("/tournament report winner:Grace · against #3 draw:true")
		c.Web.Get(path).Shows("finished", "Joint champions Grace · Edsger", "Grace beat Alan by forfeit",
			"1= Grace 1½ ½ ½ +", "3 Alan withdrew 0 0 0 (0–2) −")
	})
}

func TestSomeoneWhoWithdrewDoesNotSitOut(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		path := start(c, "round-robin", "Grace\nAlan\nEdsger\nBarbara\nDonald")
		c.Web.Get(path).Shows("Sits out in round 1: Grace")
		c.TA().Type("/tournament forfeit Grace")
		c.Web.Get(path).Shows("Round 1 of 5").Lacks("Sits out")
	})
}

func TestADoubleKnockoutEndsWithItsPlacings(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		path := start(c, "double", "Grace\nAlan\nEdsger")
		for _, result := range []string{"Alan · against #3", "Grace · against #2", "Edsger · 2nd game against #2"} {
			c.TA().Type("/tournament report " + result)
		}
		c.Web.Get(path).Shows("Newest · Losers' final Edsger beat Alan", "Grand final Grace v Edsger",
			"Losers' bracket")
		c.TA().Type("/tournament report Grace · against #3")
		c.Web.Get(path).Shows("Champion Grace", "1 Grace 2 Edsger 3 Alan")
	})
}

func TestMatchesAreListedAsAPersonWouldSortTheNames(t *testing.T) {
	bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
		c.Web.Get(start(c, "single", "Team 10\nÉmile\nadam\nTeam 2")).Shows("adam v Émile Semi-final Émile v adam " +
			"Semi-final Team 2 v Team 10 Semi-final Team 10 v Team 2")
	})
}

// Other live parts would make the script reload the page, which ends full screen.
func TestEveryFormatKeepsItsLivePartsAndShowsNamesAsText(t *testing.T) {
	livePart := regexp.MustCompile(`id="(\w+)"[^>]*data-live`)
	for _, format := range bracket.Formats() {
		t.Run(string(format), func(t *testing.T) {
			bottest.RunWebClass(t, bottest.Options{}, func(c bottest.WebClass) {
				const typed = `<u>'&amp;x`
				lobby := create(c, string(format), typed+"\nAlan")
				parts := func() []string {
					page := c.Web.Get(c.LinkIn(lobby)).Shows(typed).Lacks("<u>")
					return livePart.FindAllString(page.Body.String(), -1)
				}
				inLobby := parts()
				c.TA().Press(lobby, "Start")
				atStart := parts()
				c.TA().Type("/tournament report #1")
				if len(inLobby) == 0 || !slices.Equal(inLobby, atStart) || !slices.Equal(inLobby, parts()) {
					c.T.Errorf("the live parts went from %v to %v to %v", inLobby, atStart, parts())
				}
			})
		})
	}
}
