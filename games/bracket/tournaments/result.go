package tournaments

import (
	"slices"

	"recess/games/bracket"
)

// Result is a member's report of how a match ended. It names the match by its entrants, so it can be
// about no other, even after an undo.
type Result struct {
	// Winner and Loser are seeds. In a draw they are just the two sides, and a claim's Winner is whoever made it.
	Winner int `json:"winner"`
	Loser  int `json:"loser"`
	// Meeting is how many earlier matches the two have had.
	Meeting int           `json:"meeting,omitempty"`
	Draw    bool          `json:"draw,omitempty"`
	Score   bracket.Score `json:"score,omitempty"`
}

// AgreesWith reports whether two reports of one match could both be true.
func (r Result) AgreesWith(other Result) bool {
	isSameOutcome := r.Draw == other.Draw && (r.Draw || r.Winner == other.Winner)
	return isSameOutcome && (r.Score == other.Score || r.Score == "" || other.Score == "")
}

func (r Result) isOfSameMatch(other Result) bool {
	isSamePair := r.Winner == other.Winner && r.Loser == other.Loser ||
		r.Winner == other.Loser && r.Loser == other.Winner
	return isSamePair && r.Meeting == other.Meeting
}

// IsOutcomeOf reports whether a decided match ended as the result says, whatever the score.
func (r Result) IsOutcomeOf(m bracket.Match) bool {
	if r.Draw {
		return m.Status == bracket.Drawn
	}
	return m.Winner == r.Winner
}

// WinFor returns the result in which one of a paired match's entrants wins it.
func (t Tournament) WinFor(m bracket.Match, winner int) Result {
	loser := m.Opponent(winner)
	isThisMatch := func(other bracket.Match) bool { return other.Number == m.Number }
	meeting := slices.IndexFunc(t.Bracket.Meetings(winner, loser), isThisMatch)
	return Result{Winner: winner, Loser: loser, Meeting: meeting}
}

// MatchFor finds the match that a result is about.
func (t Tournament) MatchFor(result Result) (m bracket.Match, found bool) {
	if t.Bracket == nil {
		return bracket.Match{}, false
	}
	meetings := t.Bracket.Meetings(result.Winner, result.Loser)
	if result.Meeting < 0 || result.Meeting >= len(meetings) {
		return bracket.Match{}, false
	}
	return meetings[result.Meeting], true
}

// requirePlayable fails unless a result is about a match that can be given one.
func (t Tournament) requirePlayable(result Result) error {
	m, found := t.MatchFor(result)
	switch {
	case t.Stage == Entering:
		return ErrNotStarted
	case !found:
		return ErrStale
	case m.Decided():
		return DecidedError{m}
	}
	return nil
}
