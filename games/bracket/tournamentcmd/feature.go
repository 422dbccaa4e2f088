package tournamentcmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/games/bracket/tournaments"
	"recess/games/bracket/tournamentweb"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store := tournaments.NewStore(env.DB, env.Studio)
	boards := newBoards(store, env.Bot, bot.Site(env.Settings.PublicURL))
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{newCommand(boards, env.Staff, env.Discord)},
		Pages:    tournamentweb.Pages(store),
		Tables:   store.Tables(boards.Redraw),
		Refusals: refusalFor,
		Keeps:    "tournaments",
	}, nil
}
