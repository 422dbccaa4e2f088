package nonogramcmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/games/nonogram/nonograms"
	"recess/games/nonogram/nonogramweb"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store := nonograms.NewStore(env.DB, env.Sessions)
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{newCommand(store, env.Discord, env.Drawing)},
		Pages:    nonogramweb.Pages(store),
		Tables:   store.Tables(),
		Refusals: refusalFor,
		Chores:   []class.Chore{{Name: "delete past daily nonograms", Do: store.ForgetPastDays}},
	}, nil
}
