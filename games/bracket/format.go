package bracket

import (
	"errors"
	"fmt"

	"recess/games/bracket/swiss"
)

// Format is a way to run a tournament. Its values are stored, so they must not change.
type Format string

// The formats. The first two are knockouts, and the other two are leagues.
const (
	Single     Format = "single"
	Double     Format = "double"
	RoundRobin Format = "round-robin"
	Swiss      Format = "swiss"
)

// Formats lists every format.
func Formats() []Format { return []Format{Single, Double, RoundRobin, Swiss} }

// rules are all that one format does differently from another.
type rules interface {
	// layOut adds the matches that are known before any result.
	layOut(t *Tournament)
	// advance brings about what follows from a match that is over.
	advance(t *Tournament, over Match)
	// rank fills in the places, points and tie-breaks of some standings, which are indexed by seed.
	rank(t *Tournament, standings []Standing)
	// roundName names a match's round.
	roundName(m Match) string
}

// IsLeague reports whether entrants play on after a loss, and are ranked by points. Only a league has draws.
func (f Format) IsLeague() bool { return f == RoundRobin || f == Swiss }

// How many can enter a tournament, and how long it can be.
const (
	MinEntrants           = 2
	MaxEntrants           = 1024
	MaxRoundRobinEntrants = 32
	// MinForThirdPlace is the fewest entrants who fill two semi-finals, whose losers can then meet.
	MinForThirdPlace = 4
	MaxSwissRounds   = swiss.MaxRounds
)

// MaxEntrants is how many can enter a tournament of the format.
func (f Format) MaxEntrants() int {
	if f == RoundRobin {
		return MaxRoundRobinEntrants
	}
	return MaxEntrants
}

// Settings are what is chosen for a tournament before it starts.
type Settings struct {
	Format Format
	// ThirdPlace has the losers of the semi-finals meet, if there are MinForThirdPlace entrants. It is for Single.
	ThirdPlace bool
	// SwissRounds is how many rounds to play, or 0 for as many as a knockout would take. It is for Swiss.
	SwissRounds int
}

// The refusals of Settings.
var (
	ErrEntrants   = errors.New("the format cannot be played by that many entrants")
	ErrThirdPlace = errors.New("only a single knockout has a third-place match")
	ErrRounds     = errors.New("only a Swiss tournament has a choice of rounds")
)

// TooManyRoundsError refuses more Swiss rounds than the entrants can play without a rematch.
type TooManyRoundsError struct{ Most int }

func (e TooManyRoundsError) Error() string {
	return fmt.Sprintf("at most %d rounds can be paired", e.Most)
}

// Check fails with ErrThirdPlace or ErrRounds if a setting does not go with the format.
func (s Settings) Check() error {
	switch {
	case s.ThirdPlace && s.Format != Single:
		return ErrThirdPlace
	case s.SwissRounds != 0 && s.Format != Swiss:
		return ErrRounds
	}
	return nil
}

// Rounds is how many rounds some entrants would play. A double knockout has one more if its final is replayed.
func (s Settings) Rounds(entrants int) int {
	switch {
	case s.Format == Double:
		return 2 * Rounds(SizeFor(entrants))
	case s.Format == RoundRobin:
		return roundsToMeetEveryone(entrants)
	case s.SwissRounds > 0:
		return s.SwissRounds
	}
	return Rounds(SizeFor(entrants))
}

// MostSwissRounds is how many Swiss rounds some entrants can play.
func MostSwissRounds(entrants int) int { return min(roundsToMeetEveryone(entrants), MaxSwissRounds) }

// roundsToMeetEveryone is one round for each opponent. With an odd count, there is also one to sit out.
func roundsToMeetEveryone(entrants int) int { return entrants - 1 + entrants%2 }

// newRules returns the rules of the settings' format, or says why the entrants cannot play it.
func (s Settings) newRules(entrants int) (rules, error) {
	if entrants < MinEntrants || entrants > s.Format.MaxEntrants() {
		return nil, ErrEntrants
	}
	switch s.Format {
	case Single:
		return single{}, nil
	case Double:
		return double{size: SizeFor(entrants)}, nil
	case RoundRobin:
		return roundRobin{}, nil
	case Swiss:
		if most := MostSwissRounds(entrants); s.SwissRounds > most {
			return nil, TooManyRoundsError{Most: most}
		}
		return swissSystem{}, nil
	}
	return nil, fmt.Errorf("there is no format called %q", s.Format)
}
