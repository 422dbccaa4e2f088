package petcmd_test

import (
	"testing"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/ui"
)

// withStartButton puts the game's start button in the place of a message's first button.
func withStartButton(view bottest.View) bottest.View {
	view.Rows[0][0] = ui.Button("Start", bot.ControlID("pet", bot.ActionLaunch, ""))
	return view
}

func TestTheStartButtonAdoptsAPetOrShowsYours(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	ada := room.Student(1)
	pinned := withStartButton(room.TA().Type("/pet adopt cat Pinned").IsPublic())

	kinds := ada.Press(pinned, "Start").IsPrivate().Offers("Tiger", "Cat", "Dog", "Owl", "Python", "Gopher")
	ada.Submit(ada.Press(kinds, "Owl"), "\u200b").IsPrivate().Shows("visible")
	card := ada.Submit(ada.Press(kinds, "Owl"), "Hoot").IsPublic().Shows("Hoot the owl", "is fatal")
	ada.Press(card, "Feed")

	own := ada.Press(pinned, "Start").IsPrivate().Shows("Hoot the owl", "Hunger 0%")
	kinds = ada.Press(own.Offers("Feed", "Play", "Read", "Explain", "Adopt another"), "Adopt another")
	ada.Submit(ada.Press(kinds, "Dog"), "hoot").IsPrivate().Shows("already have a pet called")
	ada.Submit(ada.Press(kinds, "Dog"), "Rex").Shows("Rex the dog")
	ada.Press(pinned, "Start").Shows("2 living pets").Offers("Feed and play with all", "Adopt another")
	pinned.Now().Shows("Pinned the cat")
}

func TestTheStartButtonInADirectMessageAdoptsNothing(t *testing.T) {
	ada := bottest.New(t, bottest.Options{}).Student(1)
	ada.Type("/pet adopt tiger Springy")
	direct := withStartButton(ada.InDM().Type("/pet status"))
	ada.Press(direct, "Start").Shows("Springy").Offers("Feed", "Play", "Read", "Explain")
	ada.Press(ada.Type("/pet release Springy"), "Release")
	ada.Press(direct, "Start").Shows("no pets yet", "one of your class's channels")
}
