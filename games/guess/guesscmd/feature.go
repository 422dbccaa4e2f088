package guesscmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/guess"
	"recess/games/guess/guessquiz"
	"recess/games/guess/guessweb"
	"recess/internal/refusal"
	"recess/session"
)

// Feature returns everything that the game adds to Recess. Package app has it in the list of features.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	sessions := session.NewGame[guess.Game](env.Sessions, name)
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{newCommand(env, sessions)},
		Pages:     guessweb.Pages(sessions),
		Refusals:  refusalFor,
		Questions: guessquiz.Forms(),
		Lesson:    &lesson.Lesson{Forms: formsAbout, Code: codeFor},
		Live:      liveGame(env),
	}, nil
}

// refusalFor words the rules' errors for the player. It returns nil for any other error.
func refusalFor(err error, _ refusal.Style) *refusal.Refusal {
	if errors.Is(err, guess.ErrFinished) || errors.Is(err, guess.ErrNothingToUndo) {
		return refusal.Conflict.WithText("You can't do that now: " + err.Error() + ".")
	}
	return nil
}
