package race

import "slices"

// Comparison is one of the player's turns, with what a greedy driver and a search would have done in their place.
type Comparison struct {
	Turn int
	From Corner
	// Greedy and Searcher are what those drivers would have chosen, with no limit on their pace.
	Greedy, Searcher Choice
	// Taken is the player's own arrow, unless they Crashed.
	Taken   Arrow
	Crashed bool
}

// Cost is how many turns an arrow loses against the best arrow, according to the Search.
// It reports false if the arrow leaves no way to finish without a crash.
func (c Comparison) Cost(arrow Arrow) (turns int, clean bool) {
	scores := c.Searcher.Scores
	best := scores[c.Searcher.Arrow]
	if scores[arrow] == ScoreStanding {
		return 1, true
	}
	return scores[arrow] - best, scores[arrow] < ScoreStanding
}

// Compare finds the turn that teaches most: the player's worst slip. Of equally bad slips, or of all the turns in
// a lap that has none, it takes the turn on which Greedy loses most, and then the latest.
// It reports false before the player's first move.
func (r Race) Compare(track *Track) (best Comparison, found bool) {
	severities := map[int]int{}
	for _, slip := range r.Slips(track) {
		severities[slip.Turn] = slip.Severity()
	}
	rank := func(c Comparison) []int {
		greedyLoss, _ := c.Cost(c.Greedy.Arrow)
		return []int{severities[c.Turn], greedyLoss}
	}
	car := r.Player()
	for _, point := range findCheckpoints(track, car) {
		if point.turn == car.Turns() {
			continue // the player has yet to move from here
		}
		c := r.compareAt(track, point)
		if c.Searcher.Scores[c.Searcher.Arrow] >= ScoreStanding {
			continue // other cars left no good move
		}
		if !found || slices.Compare(rank(c), rank(best)) >= 0 {
			best, found = c, true
		}
	}
	return best, found
}

func (r Race) compareAt(track *Track, point checkpoint) Comparison {
	car, turn, corner := r.Player(), point.turn+1, r.cornerAt(point)
	c := Comparison{
		Turn: turn, From: corner, Crashed: car.crashedIn(turn, turn),
		Greedy:   corner.ChoiceOf(Greedy, track),
		Searcher: corner.ChoiceOf(Searcher, track),
	}
	for arrow := range Arrows {
		if point.At.Add(point.Velocity).Add(arrow.Push()) == car.Trail[turn] {
			c.Taken = arrow
		}
	}
	return c
}
