package bracket

// Entrants are known by their seeds, from 1. These two stand where no entrant does.
const (
	Undecided = 0  // an earlier match will fill the place
	Bye       = -1 // nobody will
)

// Matches are numbered like a binary heap: the winners of 2i and 2i+1 meet in match i.
// That leaves 0 for the one match that is outside the tree.
const (
	ThirdPlace = 0
	Final      = 1
)

// Status is how far a match has got.
type Status int

// A match is over from Played on.
const (
	Waiting   Status = iota // for an earlier match
	Open                    // ready to be played
	Played                  // and has a winner
	Forfeited               // by the loser, or by both if there is no winner
	Skipped                 // against a bye, which counts as no match
)

// Match is a place in the tree.
type Match struct {
	Number int
	Round  int // from 1
	// Seeds are the upper and the lower entrant.
	Seeds  [2]int
	Status Status
	Winner int
}

// Has reports whether an entrant has reached the match.
func (m Match) Has(seed int) bool { return seed > 0 && (m.Seeds[0] == seed || m.Seeds[1] == seed) }

// Opponent returns the other side from one of the match's entrants.
func (m Match) Opponent(seed int) int {
	if m.Seeds[0] == seed {
		return m.Seeds[1]
	}
	return m.Seeds[0]
}

// Loser is for a match that has a winner.
func (m Match) Loser() int { return m.Opponent(m.Winner) }

// Decided reports whether the match was played or forfeited.
func (m Match) Decided() bool { return m.Status == Played || m.Status == Forfeited }
