package app

import (
	"recess/bot"
	"recess/class/modcmd"
	"recess/class/moderation"
	"recess/games/bracket/bracketcmd"
	"recess/games/bracket/tournamentcmd"
	"recess/games/bracket/tournaments"
	"recess/games/garden/gardencmd"
	"recess/games/garden/gardens"
	"recess/games/guess/guesscmd"
	"recess/games/nonogram/nonogramcmd"
	"recess/games/pet/petcmd"
	"recess/games/race/racecmd"
	"recess/internal/privacy"
	"recess/session"
	"recess/web/accounts"
)

// games is the list that a new game joins.
func (a *App) games() []bot.Command {
	messenger := bot.NewMessenger(a.discord, a.log)
	return []bot.Command{
		guesscmd.New(a.sessions),
		bracketcmd.New(),
		tournamentcmd.New(a.boards, modcmd.NewStaff(a.moderation, messenger), messenger),
		petcmd.New(a.pets),
		nonogramcmd.New(a.nonograms, messenger),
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
		tournaments.Privacy(a.boards.Redraw),
		accounts.Privacy(),
		moderation.ActivityPrivacy(),
		moderation.Privacy(),
	}
}
