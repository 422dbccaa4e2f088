package race

// Comparison is one of the player's turns, with each computer driver put in their seat.
type Comparison struct {
	Turn int
	From State
	// Greedy, LookAhead and Searcher are what those drivers would have chosen, flat out.
	Greedy, LookAhead, Searcher Choice
	// Taken is the player's own arrow, unless they Crashed.
	Taken   Arrow
	Crashed bool
}

// Cost is the turns that an arrow loses against the best one, by the Search. It reports false if the arrow leaves no clean way to the finish.
func (c Comparison) Cost(arrow Arrow) (turns int, clean bool) {
	scores := c.Searcher.Scores
	best := scores[c.Searcher.Arrow]
	if scores[arrow] == ScoreStanding {
		return 1, true
	}
	return scores[arrow] - best, scores[arrow] < ScoreStanding
}

// gain is how much it was worth to look further than Greedy.
func (c Comparison) gain() int {
	greedy, _ := c.Cost(c.Greedy.Arrow)
	lookAhead, _ := c.Cost(c.LookAhead.Arrow)
	return (greedy - lookAhead) + greedy // over LookAhead, and over Searcher, which loses nothing
}

// Compare finds the player's turn on which looking further was worth most. It reports false before their first move.
func (r Race) Compare(track *Track) (best Comparison, found bool) {
	car := r.Player()
	for _, mark := range checkpoints(track, car) {
		if mark.turn == car.Turns() {
			continue // they have yet to move from there
		}
		c := r.compareAt(track, mark)
		// With the line in reach the scores are 0, and with other cars in the way there may be no good move.
		isTelling := c.LookAhead.Scores[c.LookAhead.Arrow] > 0 && c.Searcher.Scores[c.Searcher.Arrow] < ScoreStanding
		if isTelling && (!found || c.gain() > best.gain()) {
			best, found = c, true
		}
	}
	return best, found
}

func (r Race) compareAt(track *Track, mark checkpoint) Comparison {
	car, turn := r.Player(), mark.turn+1
	c := Comparison{
		Turn: turn, From: mark.State, Crashed: car.crashedIn(turn, turn),
		Greedy:    r.choiceOf(Greedy, track, mark),
		LookAhead: r.choiceOf(LookAhead, track, mark),
		Searcher:  r.choiceOf(Searcher, track, mark),
	}
	for arrow := range Arrows {
		if mark.At.Add(mark.Velocity).Add(arrow.Push()) == car.Trail[turn] {
			c.Taken = arrow
		}
	}
	return c
}
