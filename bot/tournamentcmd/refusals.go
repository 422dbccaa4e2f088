package tournamentcmd

import (
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/bracket"
	"recess/internal/play/tournaments"
)

const gone = "That tournament has been cancelled or deleted."

// worded turns the errors that are the user's to fix into refusals, and passes any other on.
func worded(req *bot.Request, err error) error {
	if text := refusal(req, err); text != "" {
		return bot.UserError(text)
	}
	return err
}

func refusal(req *bot.Request, err error) string {
	if seed, ok := errors.AsType[tournaments.JoinedError](err); ok {
		return fmt.Sprintf("You're in already, as seed %d.", seed)
	}
	show := req.Mention("tournament show")
	switch {
	case errors.Is(err, tournaments.ErrNoTournament):
		return gone
	case errors.Is(err, tournaments.ErrTooMany):
		return fmt.Sprintf("You already have %d open tournaments here, which is the limit. Finish one, or use %s.", tournaments.MaxOpen, req.Mention("tournament cancel"))
	case errors.Is(err, tournaments.ErrNameTaken):
		return "A tournament of that name is open already. Pick another name, or see that one with " + show + "."
	case errors.Is(err, tournaments.ErrNotOrganiser):
		return "Only the tournament's organisers can do that: its creator and the TAs."
	case errors.Is(err, tournaments.ErrStarted):
		return "The tournament has started, so its entries and seeds are fixed. " + show + " has the bracket, and " + req.Mention("tournament forfeit") + " withdraws an entrant."
	case errors.Is(err, tournaments.ErrNotStarted):
		return "The tournament hasn't started yet. An organiser presses **Start**, which is under " + show + "."
	case errors.Is(err, tournaments.ErrFull):
		return "The tournament is full, with " + entrantCount(bracket.MaxEntrants) + "."
	case errors.Is(err, bracket.ErrEntrants):
		return fmt.Sprintf("That needs at least %d entrants. Players press **Join**, or an organiser presses **Add names**.", bracket.MinEntrants)
	case errors.Is(err, tournaments.ErrNotEntered):
		return "They aren't entered any more. " + show + " lists who is."
	case errors.Is(err, tournaments.ErrNotInMatch):
		return "Only that match's two players and the organisers can do that. If your name was entered for you and you didn't press **Join**, tell an organiser."
	case errors.Is(err, tournaments.ErrOwnClaim):
		return "You have reported that win. It counts when your opponent or an organiser confirms it."
	case errors.Is(err, tournaments.ErrStale):
		return "The results have just changed, so nothing was done. Check " + show + ", and try again."
	}
	return ""
}
