package tournamentcmd_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/ui"
)

// startCard posts a message with the start button on it.
func startCard(member bottest.Member) bottest.View {
	card := member.Type("/bracket 2")
	card.Rows[0][0] = ui.Button("Tournament", bot.ControlID("tournament", bot.ActionLaunch, ""))
	return card
}

func TestTheStartButtonOpensATournamentAndThenShowsIt(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		card, ada, bob := startCard(room.TA()).IsPublic(), room.Student(1), room.Student(2)
		form := ada.Press(card, "Tournament")
		ada.Submit(form, " ").IsPrivate().Shows("name")
		lobby := ada.Submit(form, "Cup").IsPublic().Shows("Cup", "Nobody has entered")

		bob.Press(bob.Press(card, "Tournament").IsPrivate().Shows("Cup").Lacks("Other"), "Join").Shows("You joined")
		afterRedraws(lobby).Shows("Student 2")
		ada.Press(lobby, "Join")
		ada.Press(lobby, "Start")
		bob.Press(card, "Tournament").IsPrivate().Offers("My match", "Refresh", "Explain")

		room.TA().Type("/tournament create Shield")
		bob.Press(card, "Tournament").Shows("Cup", "Other tournaments are open too")
		room.Student(3).Press(card, "Tournament").Shows("Shield")
		want(t, afterRedraws(card).Text(), card.Text())
	})
}

func TestTheStartButtonKeepsToTheRulesForCreating(t *testing.T) {
	inRoom(t, bottest.Options{}, func(t *testing.T, room *bottest.Room) {
		card, student := startCard(room.TA()), room.Student(1)
		student.InDM().Press(startCard(student.InDM()), "Tournament").Shows("belong to a server")

		const mayWrite = discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads
		reader := student.Overwritten(0, mayWrite)
		readOnlyCard := startCard(room.TA().Overwritten(0, mayWrite))
		reader.Press(readOnlyCard, "Tournament").IsPrivate().Shows("in a channel where you can post")

		form := student.Press(card, "Tournament")
		for _, name := range []string{"A", "B", "C"} {
			student.Submit(form, name).IsPublic()
		}
		student.Submit(form, "D").IsPrivate().Shows("3")
		want(t, room.Rows("tournaments"), 3)
		reader.Press(readOnlyCard, "Tournament").IsPrivate().Shows("Nobody has entered")
	})
}

func TestTheStartButtonPassesOverAFinishedTournament(t *testing.T) {
	inRoom(t, bottest.Options{}, func(_ *testing.T, room *bottest.Room) {
		startWithRoster(room, numberedRoster(2))
		reportWins(room, "P1")
		student := room.Student(1)
		student.Submit(student.Press(startCard(room.TA()), "Tournament"), "Cup").IsPublic().Shows("Nobody has entered")
	})
}
