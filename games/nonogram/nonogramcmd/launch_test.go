package nonogramcmd_test

import (
	"testing"

	"recess/bot"
	"recess/bot/ui"
)

func TestTheStartButtonWorksForAnyoneAndLosesNothing(t *testing.T) {
	room, student := newRoom(t)
	card := room.TA().Type("/nonogram play 6 seed:2").IsPublic()
	card.Rows[3][0] = ui.Button("Start", bot.ControlID("nonogram", bot.ActionLaunch, ""))

	board := student.Press(card, "Start").IsPublic().Shows("5×5", "0 moves")
	student.Press(board, "A1")
	question := student.Press(card, "Start").Shows("unfinished 5×5 puzzle, with 1 move")
	student.Press(question, "Keep").Shows("1 move ")
	room.Student(2).Press(card, "Start").Shows("0 moves")
	want(t, card.Now().Text(), card.Text())
}
