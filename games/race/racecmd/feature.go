package racecmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/race/drivercmd"
	"recess/games/race/drivers"
	"recess/games/race/racequiz"
	"recess/games/race/races"
	"recess/games/race/raceweb"
	"recess/internal/refusal"
)

// Feature returns everything that the game adds to Recess. Package app has it in the list of features.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store := races.NewStore(env.DB, env.Sessions, env.Drawing)
	programs := drivers.NewStore(env.DB, env.Shard(), env.Log, store)
	c := command{races: store, drivers: programs, explainer: env.Explainer(name)}
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{newCommand(c)},
		Pages:     raceweb.Pages(store, env.Homework),
		Tables:    store.Tables(),
		Refusals:  refusalFor,
		Questions: append(racequiz.Forms(), racequiz.Design().Forms()...),
		Lesson:    &lesson.Lesson{Forms: c.formsAbout, Code: c.codeFor},
		Homework:  c.homeworkTask(env.Homework),
		Live:      c.liveGame(),

		Companions: []class.Feature{drivercmd.Feature(env, programs)},
	}, nil
}

// refusalFor words the game's errors for the player. It returns nil for any other error.
func refusalFor(err error, _ refusal.Style) *refusal.Refusal {
	if unknown, ok := errors.AsType[races.ChoiceError](err); ok {
		return refusal.Invalid.WithText("There is no such " + unknown.Of + ". Pick one from the list.")
	}
	return nil
}
