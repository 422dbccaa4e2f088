package classcmd

import (
	"time"

	"recess/bot"
	"recess/class"
	"recess/class/roster"
	"recess/class/rosterpreview"
)

// tidyInterval is how long a try at linking, or an abandoned preview, may be stored after it has stopped counting.
const tidyInterval = 10 * time.Minute

// Feature is /class, with the class lists. It tells the games when the list or a link changes.
func Feature(env class.Env, games []class.Feature) class.Feature {
	var listeners roster.Listeners
	for _, game := range games {
		if game.OnLink != nil {
			listeners.OnLink = append(listeners.OnLink, game.OnLink)
		}
		if game.OnImport != nil {
			listeners.OnImport = append(listeners.OnImport, game.OnImport)
		}
	}
	c := command{
		log:      env.Log,
		db:       env.DB,
		store:    roster.NewStore(env.DB, listeners),
		previews: rosterpreview.NewStore(env.DB),
		staff:    env.Staff,
		discord:  env.Discord,
	}
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{c.routes()},
		Setup:    c.setupSteps(),
		Tables:   c.store.Tables(),
		Refusals: refusalFor,
		Chores:   []class.Chore{class.Every(tidyInterval, "forget old tries at linking", c.store.ForgetOldTries)},
	}
}

// PreviewFeature keeps the files whose previews are open, for /class import and for any game that takes a list.
func PreviewFeature(env class.Env) class.Feature {
	previews := rosterpreview.NewStore(env.DB)
	return class.Feature{
		Name:   "preview",
		Tables: rosterpreview.Tables(),
		Chores: []class.Chore{class.Every(tidyInterval, "delete old previews", previews.DeleteExpired)},
	}
}
