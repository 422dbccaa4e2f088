package racecmd_test

import (
	"context"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/ui"
)

// roomWithCard has a command, /card, that posts the start button in public.
func roomWithCard(t *testing.T) *bottest.Room {
	show := func(context.Context, *bot.Request) (bot.Message, error) {
		start := ui.Button("Race", bot.ControlID("race", bot.ActionLaunch, ""))
		return bot.Message{Content: "Pick a game.", Rows: []bot.Row{{start}}}, nil
	}
	card := bot.Command{
		Definition: &discordgo.ApplicationCommand{Name: "card", Description: "Post the start button"},
		Slash:      map[string]bot.Route{"": bot.Public(show)},
	}
	return bottest.New(t, bottest.Options{Commands: []bot.Command{card}})
}

func TestTheStartButtonRacesAtOnceAndLosesNoRace(t *testing.T) {
	room := roomWithCard(t)
	card, student := room.TA().Type("/card").IsPublic(), room.Student(1)
	first := student.Press(card, "Race").IsPublic().Shows("Turn 1", "Drive one lap", "kart · oval · easy")
	student.Press(first, "➡️")

	question := student.Press(card, "Race").Shows("unfinished race").Offers("Replace", "Keep")
	student.Press(question, "Keep").Shows("Turn 2")
	room.Student(2).Press(card, "Race").Shows("Turn 1", "**Student 2**")
	card.Now().Shows("Pick a game.").Offers("Race")
}

func TestTheStartButtonReturnsToAGarageWithItsChoices(t *testing.T) {
	room := roomWithCard(t)
	card, student := room.TA().Type("/card"), room.Student(1)
	garage := student.Type("/race name:Speedy track:quarry private:true")
	student.Press(card, "Race").IsPrivate().Shows("in the middle", garage.Embeds[0].Description, "Speedy")
}
