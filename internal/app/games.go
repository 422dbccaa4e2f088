package app

import (
	"recess/bot"
	"recess/bot/bracketcmd"
	"recess/bot/gardencmd"
	"recess/bot/guesscmd"
	"recess/bot/nonogramcmd"
	"recess/bot/petcmd"
	"recess/bot/racecmd"
	"recess/internal/activity"
	"recess/internal/moderation"
	"recess/internal/play/gardens"
	"recess/internal/privacy"
	"recess/session"
)

// games is the list that a new game joins.
func (a *App) games() []bot.Command {
	return []bot.Command{
		guesscmd.New(a.sessions),
		bracketcmd.New(),
		petcmd.New(a.pets),
		nonogramcmd.New(a.nonograms, bot.NewMessenger(a.discord, a.log)),
		racecmd.New(a.races),
		gardencmd.New(a.gardens),
	}
}

// features is the list that it joins too if it has tables of its own, or keeps names that users type.
// /privacy, /mod clear-names, /mod reset-term and the removal of a server all work from it.
func (a *App) features() []privacy.Feature {
	return []privacy.Feature{
		session.Privacy(),
		a.pets.Privacy(),
		a.nonograms.Privacy(),
		a.races.Privacy(),
		gardens.Privacy(),
		activity.Privacy(),
		moderation.Privacy(),
	}
}
