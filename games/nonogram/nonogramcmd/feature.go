package nonogramcmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/nonogram/nonogramquiz"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramweb"
	"recess/web"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store := nonograms.NewStore(env.DB, env.Sessions)
	c := command{
		boards:    store,
		discord:   env.Discord,
		painter:   &painter{pool: env.Drawing},
		sharer:    newSharer(env, store),
		explainer: env.Explainer(name),
	}
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{newCommand(c)},
		Pages:     nonogramweb.Pages(store, env.Homework, c.sharer),
		Tables:    store.Tables(),
		Refusals:  refusalFor,
		Chores:    []class.Chore{{Name: "delete past daily nonograms", Do: store.ForgetPastDays}},
		Questions: nonogramquiz.Forms(),
		Lesson:    &lesson.Lesson{Forms: formsAbout, Code: codeFor},
		Homework:  c.homeworkTask(env.Homework),
		Companions: []class.Feature{{
			Name:     "drawing",
			Pages:    web.Pages{Tile: nonogramweb.DrawTile},
			Tables:   nonograms.SharedTables(c.sharer.takeDown),
			Refusals: sharingRefusalFor,
		}},
	}, nil
}
