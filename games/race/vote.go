package race

import "cmp"

// Elect returns the arrow that a room has voted for. It reports false if nobody has voted.
//
// A tie goes to an arrow that does not crash, then to the slower, and then to the one that gets further.
func (r Race) Elect(track *Track, votes [Arrows]int) (winner Arrow, hasVotes bool) {
	options := r.Options(track)
	stepsLeft := func(move Option) int {
		if move.Outcome() != Safe {
			return 0 // the car would never get there
		}
		return track.Steps(move.To)
	}
	for arrow := range Arrows {
		move, best := options[arrow], options[winner]
		order := cmp.Or(
			cmp.Compare(votes[winner], votes[arrow]),
			cmp.Compare(move.Outcome(), best.Outcome()),
			cmp.Compare(move.To.Velocity.SquaredLength(), best.To.Velocity.SquaredLength()),
			cmp.Compare(stepsLeft(move), stepsLeft(best)))
		if order < 0 {
			winner = arrow
		}
	}
	return winner, votes[winner] > 0
}
