package gardencmd_test

import (
	"context"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/bot/ui"
)

// newCard starts a room whose channel has a public message with the garden's start button.
func newCard(t *testing.T) (*bottest.Room, bottest.View) {
	t.Helper()
	post := func(context.Context, *bot.Request) (bot.Message, error) {
		return bot.Message{Content: "Welcome", Rows: []bot.Row{{ui.Button("Garden", "garden:launch:")}}}, nil
	}
	room := bottest.New(t, bottest.Options{Commands: []bot.Command{{
		Definition: &discordgo.ApplicationCommand{Name: "card", Description: "Post a start button"},
		Slash:      map[string]bot.Route{"": bot.Public(post)},
	}}})
	return room, room.TA().Type("/card").IsPublic()
}

func TestTheStartButtonMakesAFirstGardenAndThenOpensIt(t *testing.T) {
	room, card := newCard(t)
	ada := room.Student(1)
	form := ada.Press(card, "Garden")
	var filledIn []string
	for _, field := range form.Modal.Fields {
		filledIn = append(filledIn, field.Value)
	}
	ada.Submit(form, filledIn...).IsPublic().Shows("My garden", "12 × 8 m · latitude 45° N", "</garden add:")
	ada.Type("/garden add shed")
	ada.Press(card, "Garden").IsPublic().Shows("My garden", "Shed")

	card.Now().Shows("Welcome").Offers("Garden")
	if got := room.Rows("gardens"); got != 1 {
		t.Errorf("there are %d gardens", got)
	}
}

func TestTheStartButtonKeepsAPrivateGardenPrivate(t *testing.T) {
	room, card := newCard(t)
	ada := room.Student(1)
	ada.Type("/garden new Home 9 9 private:true")
	ada.Press(card, "Garden").IsPrivate().Shows("Home", "`private:false` to </garden show:")
}

func TestTheStartFormReadsNumbersAsPeopleTypeThem(t *testing.T) {
	room, card := newCard(t)
	ada := room.Student(1)
	submit := func(values ...string) bottest.View { return ada.Submit(ada.Press(card, "Garden"), values...) }
	submit("Yard", "big", "8", "45").IsPrivate().Shows("the length “big” is not a number")
	submit("Yard", "12", "201", "45").IsPrivate().Shows("The width must be from 1 to 200 m.")
	submit("Yard", "12", "8", "NaN").IsPrivate().Shows("A latitude is from -90 to 90.")
	submit("Yard", " 12,5 m", "8m", "−33.9°").Shows("12.5 × 8 m · latitude 33.9° S")
}
