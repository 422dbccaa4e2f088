package bracket

import (
	"cmp"

	"recess/internal/words"
)

// Entrants are known by their seeds, from 1. These two values mark a place that has no entrant.
const (
	Undecided = 0  // an earlier match will fill the place
	Bye       = -1 // nobody will fill the place
)

// NoMatch stands in for the number of a match where there is none.
const NoMatch = -1

// Status is how far a match has got.
type Status int

// The statuses of a match. With all but the first two, the match is over.
const (
	Waiting   Status = iota // an earlier match must be played first
	Open                    // it is ready to be played
	Played                  // it was played, and has a winner
	Drawn                   // it was played, and has no winner
	Forfeited               // the loser gave up, or both entrants did if there is no winner
	Skipped                 // one side is a bye, so it counts as no match
)

// Match is one match of a tournament in any format, whether or not its entrants are known yet.
type Match struct {
	Number int
	Round  int // from 1, and from 1 again in a losers' bracket
	// Seeds are the upper and the lower entrant. Either may be Undecided or Bye.
	Seeds  [2]int
	Status Status
	Winner int // a seed, or Undecided
	Score  Score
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

// FirstNamed returns the entrant with whom to begin telling a match: its winner, or else the upper one.
func (m Match) FirstNamed() int { return cmp.Or(m.Winner, m.Seeds[0]) }

// Decided reports whether the match has a result. A bye has none.
func (m Match) Decided() bool {
	return m.Status == Played || m.Status == Drawn || m.Status == Forfeited
}

// IsPaired reports whether both of the match's entrants are known.
func (m Match) IsPaired() bool { return m.Seeds[0] > 0 && m.Seeds[1] > 0 }

// IsPlayable reports whether the match can be given a result. In a league, even a waiting match can:
// two entrants may play ahead of their turn.
func (m Match) IsPlayable() bool { return m.IsPaired() && !m.isOver() }

func (m Match) isOver() bool { return m.Status != Waiting && m.Status != Open }

// ScoreOf returns what one of the match's entrants scored, or "" if no score was reported.
func (m Match) ScoreOf(seed int) string {
	winner, loser := m.Score.sides()
	if seed == m.Winner {
		return winner
	}
	return loser
}

// ScoreAsSeenBy writes the score with one entrant's side first. It is empty if no score was reported.
func (m Match) ScoreAsSeenBy(seed int) string {
	return words.Join(scoreDash, m.ScoreOf(seed), m.ScoreOf(m.Opponent(seed)))
}
