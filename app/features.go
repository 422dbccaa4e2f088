package app

import (
	"recess/class"
	"recess/games/bracket/bracketcmd"
	"recess/games/bracket/tournamentcmd"
	"recess/games/garden/gardencmd"
	"recess/games/guess/guesscmd"
	"recess/games/nonogram/nonogramcmd"
	"recess/games/pet/petcmd"
	"recess/games/race/racecmd"
)

// games is the one list of games, in the order of /help and of the home page. A new game adds a line here.
func games() []class.Opener {
	return []class.Opener{
		guesscmd.Feature,
		bracketcmd.Feature,
		tournamentcmd.Feature,
		petcmd.Feature,
		nonogramcmd.Feature,
		racecmd.Feature,
		gardencmd.Feature,
	}
}
