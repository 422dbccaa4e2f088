package nimcmd_test

import "testing"

func TestLeavingMultiplesOfThreeWins(t *testing.T) {
	room := newRoom(t)
	student := room.Student(1)
	game := student.Type("/nim").IsPublic().Shows("Stones left: 10").Offers("Take 1", "Take 2")
	room.Student(2).Press(game, "Take 1").IsPrivate().Shows("Start your own")

	game = student.Press(game, "Take 1").Shows("I took 2.", "Stones left: 7")
	room.Restart()
	game = student.Press(game, "Take 1").Shows("Stones left: 4")
	game = student.Press(game, "Take 1").Shows("Stones left: 1")
	student.Press(game, "Take 2").IsPrivate().Shows("only one stone is left")
	student.Press(game, "Take 1").Shows("You win!")

	student.Press(student.Type("/help"), "Nim").IsPublic().Shows("Stones left: 10")
}
