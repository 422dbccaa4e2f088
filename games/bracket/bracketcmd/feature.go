package bracketcmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/bracket/bracketquiz"
	"recess/games/bracket/bracketweb"
	"recess/games/bracket/sizes"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{newCommand(env)},
		Pages:     bracketweb.Pages(),
		Refusals:  sizes.Refusal,
		Questions: bracketquiz.RecursionForms(),
		Lesson:    &lesson.Lesson{Forms: formsAbout, Code: codeFor},
	}, nil
}
