package tournaments

import (
	"errors"
	"fmt"

	"recess/games/bracket"
)

// The refusals of the Store. It also passes on the errors of package bracket, and names.Error.
var (
	ErrNoTournament = errors.New("there is no such tournament")
	ErrTooMany      = errors.New("the creator has as many open tournaments as a student can")
	ErrNameTaken    = errors.New("an open tournament has that name")
	ErrNotOrganiser = errors.New("only an organiser can do that")
	ErrStarted      = errors.New("the tournament has started")
	ErrNotStarted   = errors.New("the tournament has not started")
	ErrWithdrew     = errors.New("they have withdrawn")
	ErrTooLate      = errors.New("the last Swiss round has been paired")
	ErrNotLinked    = errors.New("a member who may be on the class list must link before they join late")
	ErrNotEntered   = errors.New("they are not entered")
	ErrNoSuchSeed   = errors.New("there are fewer entrants than that seed")
	ErrNotInMatch   = errors.New("only an organiser or a player of the match can do that")
	ErrOwnClaim     = errors.New("the claim is the player's own, and awaits their opponent")
	ErrNoClaim      = errors.New("the claim no longer stands")
	ErrStale        = errors.New("the results have changed since they were shown")
)

// ErrSeedsFixed is ErrStarted for a Swiss tournament, which may still take late entrants.
var ErrSeedsFixed = fmt.Errorf("%w, so its seeds are fixed", ErrStarted)

// FullError refuses an entrant for whom a tournament of a format has no room.
type FullError struct{ Format bracket.Format }

func (FullError) Error() string { return "the tournament is full" }

// JoinedError refuses a member who has joined already. It has their place.
type JoinedError struct {
	Seed int
	Name string
}

func (JoinedError) Error() string { return "they have joined already" }

// DecidedError refuses a report of a match that has a result already.
type DecidedError struct{ bracket.Match }

func (DecidedError) Error() string { return "the match has a result" }

// TooManyKeptError refuses a student who has no room for another tournament. Its value is how many they have.
type TooManyKeptError int

func (TooManyKeptError) Error() string { return "the creator has as many tournaments as a student can" }

// NoRoomError refuses a list that has more new names than the tournament has room for.
type NoRoomError struct {
	Wanted, Room int
	Format       bracket.Format
}

func (NoRoomError) Error() string { return "the tournament has no room for that many entrants" }

// NamedError is an error with the name of the tournament that it is about, for the refusal to quote.
type NamedError struct {
	Name string
	Err  error
}

// Error leaves the name out, since what users type is not logged.
func (e NamedError) Error() string { return e.Err.Error() }

func (e NamedError) Unwrap() error { return e.Err }

// WrapError wraps an error in a NamedError with the tournament's name. It leaves nil as it is.
func (h Heading) WrapError(err error) error {
	if err == nil {
		return nil
	}
	return NamedError{Name: h.Name, Err: err}
}
