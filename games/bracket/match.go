package bracket

// Entrants are known by their seeds, from 1. These two values mark a place that has no entrant.
const (
	Undecided = 0  // an earlier match will fill the place
	Bye       = -1 // nobody will fill the place
)

// Matches are numbered like a binary heap: the winners of 2i and 2i+1 meet in match i.
// That leaves 0 for the one match that is outside the tree.
const (
	ThirdPlace = 0
	Final      = 1
)

// Status is how far a match has got.
type Status int

// The statuses of a match. With the last three, the match is over.
const (
	Waiting   Status = iota // an earlier match has yet to give it an entrant
	Open                    // it is ready to be played
	Played                  // it was played, and has a winner
	Forfeited               // the loser gave up, or both entrants did if there is no winner
	Skipped                 // one side was a bye, so it counts as no match
)

// Match is one match of a tournament, whether or not its entrants are known yet.
type Match struct {
	Number int
	Round  int // from 1
	// Seeds are the upper and the lower entrant. Either may be Undecided or Bye.
	Seeds  [2]int
	Status Status
	Winner int // a seed, or Undecided
}

// Has reports whether an entrant has reached the match.
func (m Match) Has(seed int) bool { return seed > 0 && (m.Seeds[0] == seed || m.Seeds[1] == seed) }

// Opponent returns the seed that one of the match's entrants plays against.
func (m Match) Opponent(seed int) int {
	if m.Seeds[0] == seed {
		return m.Seeds[1]
	}
	return m.Seeds[0]
}

// Loser returns the seed that lost. The match must have a winner.
func (m Match) Loser() int { return m.Opponent(m.Winner) }

// Decided reports whether the match was played or forfeited.
func (m Match) Decided() bool { return m.Status == Played || m.Status == Forfeited }
