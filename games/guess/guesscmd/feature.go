package guesscmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/guess"
	"recess/games/guess/guessquiz"
	"recess/internal/refusal"
	"recess/web"
)

// Feature returns everything that the game adds to Recess. Package app has it in the list of features.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{newCommand(env)},
		Pages:     web.Pages{Tile: tile},
		Refusals:  refusalFor,
		Questions: guessquiz.Forms(),
		Lesson:    &lesson.Lesson{Forms: formsAbout, Code: codeFor},
		Live:      liveGame(env),
	}, nil
}

// tile reminds a visitor to the website of their unfinished game, which can be played only in Discord.
func tile(_ string, isUnfinished bool) *web.Tile {
	if !isUnfinished {
		return nil
	}
	return &web.Tile{Emoji: "🔢", Title: "Your number trick", Text: "It is waiting on its message in Discord."}
}

// refusalFor words the rules' errors for the player. It returns nil for any other error.
func refusalFor(err error, _ refusal.Style) *refusal.Refusal {
	if errors.Is(err, guess.ErrFinished) || errors.Is(err, guess.ErrNothingToUndo) {
		return refusal.Conflict.WithText("You can't do that now: " + err.Error() + ".")
	}
	return nil
}
