package gardencmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/games/garden/gardenquiz"
	"recess/games/garden/gardens"
	"recess/games/garden/gardenweb"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store, err := gardens.NewStore(env.DB, env.Drawing)
	if err != nil {
		return class.Feature{}, err
	}
	c := command{gardens: store, explainer: env.Explainer(name)}
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{c.botCommand()},
		Pages:     gardenweb.Pages(store, env.Homework),
		Tables:    store.Tables(),
		Refusals:  refusalFor,
		Keeps:     "gardens",
		Questions: append(gardenquiz.Forms(store.Catalogue), gardenquiz.Design().Forms()...),
		Lesson:    newLesson(store.Catalogue),
		Homework:  c.homeworkTask(env.Homework),
	}, nil
}
