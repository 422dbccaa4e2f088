package tournamentcmd

import (
	"errors"
	"fmt"

	"recess/games/bracket"
	"recess/games/bracket/tournaments"
	"recess/internal/refusal"
	"recess/internal/words"
)

const gone = "That tournament has been cancelled or deleted."

func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	kind := refusal.Conflict
	switch {
	case errors.Is(err, tournaments.ErrNoTournament):
		kind = refusal.NotFound
	case errors.Is(err, tournaments.ErrNotOrganiser), errors.Is(err, tournaments.ErrNotInMatch):
		kind = refusal.Forbidden
	}
	if text := refusalText(err, style); text != "" {
		return kind.Because(text)
	}
	return nil
}

func refusalText(err error, style refusal.Style) string {
	named, _ := errors.AsType[tournaments.NamedError](err)
	which, show, cancel := style.Name(named.Name), style.Command("tournament show"), style.Command("tournament cancel")
	if seed, ok := errors.AsType[tournaments.JoinedError](err); ok {
		return fmt.Sprintf("You're in %s already, as seed %d.", which, seed)
	}
	if kept, ok := errors.AsType[tournaments.TooManyKeptError](err); ok {
		return fmt.Sprintf("You have %s tournaments here, counting finished ones, and the limit is %d. Delete %s with %s and its %s option, then try again. %s saves the results first.",
			words.Commas(int(kept)), tournaments.MaxKept, words.Commas(int(kept)-tournaments.MaxKept+1), cancel, style.Code("name"), style.Command("tournament export"))
	}
	switch {
	case errors.Is(err, tournaments.ErrNoTournament):
		return gone
	case errors.Is(err, tournaments.ErrTooMany):
		return fmt.Sprintf("You already have %d open tournaments here, which is the limit. Finish one, or use %s.", tournaments.MaxOpen, cancel)
	case errors.Is(err, tournaments.ErrNameTaken):
		return "A tournament of that name is open already. Pick another name, or see that one with " + show + "."
	case errors.Is(err, tournaments.ErrNotOrganiser):
		return "Only the organisers of " + which + " can do that: its creator and the TAs."
	case errors.Is(err, tournaments.ErrStarted):
		return which + " has started, so its entries and seeds are fixed. " + show + " has the bracket, and " + style.Command("tournament forfeit") + " withdraws an entrant."
	case errors.Is(err, tournaments.ErrNotStarted):
		return which + " hasn't started yet. An organiser presses " + style.Button("Start") + ", which is under " + show + "."
	case errors.Is(err, tournaments.ErrFull):
		return which + " is full, with " + entrantCount(bracket.MaxEntrants) + "."
	case errors.Is(err, bracket.ErrEntrants):
		return fmt.Sprintf("%s needs at least %d entrants for that. Players press "+style.Button("Join")+", or an organiser presses "+style.Button("Add names")+".", which, bracket.MinEntrants)
	case errors.Is(err, tournaments.ErrNotEntered):
		return "They aren't entered in " + which + " any more. " + show + " lists who is."
	case errors.Is(err, tournaments.ErrNotInMatch):
		return "Only that match's two players and the organisers of " + which + " can do that. If your name was entered for you and you didn't press " + style.Button("Join") + ", tell an organiser."
	case errors.Is(err, tournaments.ErrOwnClaim):
		return "You have reported that win in " + which + ". It counts when your opponent or an organiser confirms it. Your opponent can do that from " + style.Command("tournament next") + "."
	case errors.Is(err, tournaments.ErrStale):
		return "Nothing was done, because " + which + " has changed meanwhile. Check " + show + ", then try again."
	}
	return ""
}
