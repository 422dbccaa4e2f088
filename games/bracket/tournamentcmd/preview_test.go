package tournamentcmd_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
)

func TestARosterInDoubtIsPrivateUntilItIsSaved(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		creator, classmate := room.Student(1), room.Student(2)
		roster := rosterOf("Numero;Sukunimi;Etunimi;Posti",
			"412001;King;Ada;ak@uni.example", "412002;Bo;Li;lb@uni.example")
		room.StallDatabase(2 * time.Second) // so that the reply is deferred, in public
		preview := creator.Type("/tournament create Cup third-place:true", roster).IsPrivate().
			Shows("Which column has the names?").Offers("Cancel")
		want(t, len(classmate.Sees()), 0)
		want(t, room.Rows("tournaments"), 0)

		options := preview.Rows[0][0].(discordgo.SelectMenu).Options
		last := options[len(options)-1]
		want(t, last.Label, "Name: Etunimi + Sukunimi")
		preview = creator.Select(preview, "Name column", last.Value).
			Shows("2 names", "Ada King").Lacks("4120", "example")
		room.Restart()
		lobby := creator.Press(preview, "Save").IsPublic().Shows("Cup", "third place").Lacks("4120", "example")
		creator.Press(preview, "Save").IsPrivate().Shows("preview is closed")
		creator.Type("/tournament seed Li 1")
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Li Bo", "Ada King"})
	})
}

func TestAddNamesShowsAListInDoubtFirst(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		ta := room.TA()
		lobby := ta.Type("/tournament create Cup")
		ta.Submit(ta.Press(lobby, "Add names"), "1. Ada King <ak@uni.example>\n2. Li Bo (412002)").
			Shows("Added 2 names")
		preview := ta.Submit(ta.Press(lobby, "Add names"), "Jun Park\nLi Bo\njun park").IsPrivate().Shows("two people")
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Ada King", "Li Bo"})
		ta.Press(preview, "Save").IsPrivate().Shows("Added 2 names", "Skipped 1 name").Offers()
		want(t, lobbyNames(afterRedraws(lobby)), []string{"Ada King", "Li Bo", "Jun Park (1)", "jun park (2)"})

		late := ta.Submit(ta.Press(lobby, "Add names"), "Cy Dee, Di Eng")
		ta.Press(lobby, "Start")
		ta.Press(late, "Save").Shows("has started")
	})
}

func TestNamesakesWithIDsGoStraightInAndAreToldApartByANumber(t *testing.T) {
	// On the real clock, a message's ids can have the digits that it must lack.
	synctest.Test(t, func(t *testing.T) {
		room := bottest.New(t, bottest.Options{})
		roster := rosterOf("Name,ID", "Jun Park,412001", "Jun Park,412002")
		lobby := room.TA().Type("/tournament create Cup", roster).IsPublic().Lacks("4120")
		want(t, lobbyNames(lobby), []string{"Jun Park (1)", "Jun Park (2)"})
		room.TA().Type("/tournament forfeit Jun Park").Shows("Who do you mean")
	})
}
