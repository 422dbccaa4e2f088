package bracketcmd_test

import (
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/ui"
)

func TestTheStartButtonShowsABracketAndLeavesItsCardAlone(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	card := room.TA().Type("/bracket 2").IsPublic()
	card.Rows[0][0] = ui.Button("Bracket", bot.ControlID("bracket", bot.ActionLaunch, ""))

	room.Student(1).Press(card, "Bracket").IsPublic().Shows("Bracket of 8")
	card.Now().Shows("Bracket of 2")
}
