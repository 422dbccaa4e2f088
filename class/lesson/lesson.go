// Package lesson is what follows each game's Explain: Try one, Show the code and, for a TA, Post.
//
// A game's Explain picks an example from the player's game. The example is a few numbers, such as a bracket's size,
// written as a short text. It goes in the buttons' ids, and comes back to the game's [Lesson] at a press. So the
// buttons work for anyone and for good, even on a posted Explain, and after the game has moved on or ended.
//
// An example holds nothing that a user typed and nothing secret. Its format must last, as every id's must.
// Package practicecmd answers the presses.
package lesson

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/internal/quiz"
)

// The ids of the buttons are practice:ACTION:GAME:EXAMPLE.
const (
	Command = "practice"

	ActionTry  = "try"
	ActionCode = "code"
	ActionPost = "post"
)

// Lesson teaches from an example that the game's Explain chose.
type Lesson struct {
	// Forms returns one or more forms of question about the example. Try one asks one of them.
	Forms func(example string) ([]quiz.Form, error)
	// Code quotes the function that does the game's trick, and traces it on the example.
	Code func(example string) (Code, error)
}

// Explainer puts the buttons under a game's Explain.
type Explainer struct {
	// Game is the name of the game's feature.
	Game string
	IsTA func(context.Context, *bot.Request) (bool, error)
}

// Explain makes the private reply to an Explain button. The example may have up to 75 characters.
// The cards must not show an attachment, because Post copies only the cards.
func (e Explainer) Explain(
	ctx context.Context, req *bot.Request, example string, cards ...*discordgo.MessageEmbed,
) bot.Message {
	argument := e.Game + ":" + example
	buttons := Buttons(argument)
	if e.mayPost(ctx, req) {
		buttons = append(buttons, ui.Button("Post", bot.ControlID(Command, ActionPost, argument)))
	}
	return bot.Message{Embeds: cards, Rows: []bot.Row{buttons}, Private: true}
}

// mayPost reports whether the reader is a TA. A reader who cannot be checked still gets the explanation.
func (e Explainer) mayPost(ctx context.Context, req *bot.Request) bool {
	if req.GuildID == "" {
		return false
	}
	isTA, _ := e.IsTA(ctx, req)
	return isTA
}

// Buttons makes Try one and Show the code. The argument is GAME:EXAMPLE.
func Buttons(argument string) bot.Row {
	return bot.Row{TryOne(argument), ui.Button("Show the code", bot.ControlID(Command, ActionCode, argument))}
}

// TryOne makes the button that asks a question about an example.
func TryOne(argument string) discordgo.Button {
	return ui.Primary("Try one", bot.ControlID(Command, ActionTry, argument))
}
