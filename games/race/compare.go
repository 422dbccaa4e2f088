package race

// Comparison is one of the player's turns, with what each computer driver would have done in their place.
type Comparison struct {
	Turn int
	From State
	// Greedy, LookAhead and Searcher are what those drivers would have chosen, with no limit on their pace.
	Greedy, LookAhead, Searcher Choice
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

// gainOverGreedy adds up the turns that LookAhead and Searcher each save over Greedy.
func (c Comparison) gainOverGreedy() int {
	greedy, _ := c.Cost(c.Greedy.Arrow)
	lookAhead, _ := c.Cost(c.LookAhead.Arrow)
	return (greedy - lookAhead) + greedy // Searcher's cost is always 0
}

// Compare finds the player's turn on which looking further ahead saved the most turns.
// It reports false if there is no such turn, as before the player's first move.
func (r Race) Compare(track *Track) (best Comparison, found bool) {
	car := r.Player()
	for _, point := range findCheckpoints(track, car) {
		if point.turn == car.Turns() {
			continue // the player has yet to move from here
		}
		c := r.compareAt(track, point)
		// With the line in reach the scores are 0, and with other cars in the way there may be no good move.
		isLineInReach := c.LookAhead.Scores[c.LookAhead.Arrow] <= 0
		hasGoodMove := c.Searcher.Scores[c.Searcher.Arrow] < ScoreStanding
		if !isLineInReach && hasGoodMove && (!found || c.gainOverGreedy() > best.gainOverGreedy()) {
			best, found = c, true
		}
	}
	return best, found
}

func (r Race) compareAt(track *Track, point checkpoint) Comparison {
	car, turn := r.Player(), point.turn+1
	c := Comparison{
		Turn: turn, From: point.State, Crashed: car.crashedIn(turn, turn),
		Greedy:    r.choiceOf(Greedy, track, point),
		LookAhead: r.choiceOf(LookAhead, track, point),
		Searcher:  r.choiceOf(Searcher, track, point),
	}
	for arrow := range Arrows {
		if point.At.Add(point.Velocity).Add(arrow.Push()) == car.Trail[turn] {
			c.Taken = arrow
		}
	}
	return c
}
