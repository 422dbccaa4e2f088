package tournamentcmd

import (
	"context"

	"recess/bot"
	"recess/class"
	"recess/class/lesson"
	"recess/games/bracket/bracketquiz"
	"recess/games/bracket/tournaments"
	"recess/games/bracket/tournamentweb"
)

// Feature is the whole game, as package app lists it.
func Feature(_ context.Context, env class.Env) (class.Feature, error) {
	store := tournaments.NewStore(env.DB)
	renderer := newRenderer(store, env.Drawing, env.Bot, bot.Site(env.Settings.PublicURL))
	return class.Feature{
		Name:      name,
		Commands:  []bot.Command{newCommand(renderer, env)},
		Pages:     tournamentweb.Pages(store),
		Tables:    store.Tables(renderer.redrawAll),
		Refusals:  refusalFor,
		OnLink:    tournaments.FollowLinks(renderer.redrawAll),
		Keeps:     "tournaments",
		Questions: bracketquiz.TreeForms(),
		Lesson:    &lesson.Lesson{Forms: formsAbout, Code: codeFor},
	}, nil
}
