package practicecmd

import (
	"context"
	"fmt"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/lesson"
	"recess/class/practice"
	"recess/internal/quiz"
	"recess/session"
)

// tryOne asks a question about the example in an Explain.
func (c command) tryOne(ctx context.Context, req *bot.Request) (bot.Message, error) {
	taught, example, err := c.pressedLesson(req)
	if err != nil {
		return bot.Message{}, err
	}
	forms, err := taught.Forms(example)
	if err != nil {
		return bot.Message{}, err
	}
	seed := session.RandomSeed()
	question := quiz.AskOneOf(forms, seed)
	return c.show(ctx, req, practice.Showing{Source: practice.OwnGame, Seed: seed, Question: question})
}

// showCode quotes a game's function, and traces it on the example in an Explain.
func (c command) showCode(_ context.Context, req *bot.Request) (bot.Message, error) {
	taught, example, err := c.pressedLesson(req)
	if err != nil {
		return bot.Message{}, err
	}
	code, err := taught.Code(example)
	if err != nil {
		return bot.Message{}, err
	}
	cards, err := code.Cards()
	return bot.Message{Embeds: cards, Rows: []bot.Row{{lesson.TryOne(req.Argument)}}}, err
}

// post shows the channel an Explain exactly as the TA has read it, whatever has happened in the game since.
func post(_ context.Context, req *bot.Request) (bot.Message, error) {
	return bot.Message{
		Content: "-# " + ui.Mention(req.UserID) + " posted this explanation.",
		Embeds:  req.PressedEmbeds,
		Rows:    []bot.Row{lesson.Buttons(req.Argument)},
	}, nil
}

// pressedLesson reads the game and the example from a button's id.
func (c command) pressedLesson(req *bot.Request) (taught *lesson.Lesson, example string, err error) {
	gameName, example, _ := strings.Cut(req.Argument, ":")
	for _, game := range c.games {
		if game.Name == gameName && game.Lesson != nil {
			return game.Lesson, example, nil
		}
	}
	return nil, "", fmt.Errorf("no game has the lesson %q", req.Argument)
}
