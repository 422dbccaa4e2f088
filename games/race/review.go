package race

import "slices"

// Slip is a turn on which the player gave up time, as the Search for their vehicle sees it. That leaves out the other cars.
type Slip struct {
	Turn int
	// Best is an arrow that would have lost nothing.
	Best Arrow
	// Cost is the turns lost, or 0 if the car is not yet back in a state that the Search knows.
	Cost int
	// Crashed reports whether it led to a crash.
	Crashed bool
}

// Slips compares the player's lap so far with a perfect one. On a perfect lap, the
// turns played and the turns still needed add up to the same total after every move.
func (r Race) Slips(track *Track) (slips []Slip) {
	car := r.Player()
	search := track.Search(car.Vehicle)
	crashedIn := func(first, last int) bool {
		return slices.ContainsFunc(car.Crashes, func(c Crash) bool { return first <= c.Turn && c.Turn <= last })
	}

	state := State{At: car.Trail[0]}
	known, knownAfter := state, 0 // the last state that the search knew, and its turn
	total, _ := search.Turns(state)
	slip := func(cost, until int) {
		slips = append(slips, Slip{Turn: knownAfter + 1, Best: search.best(known), Cost: cost, Crashed: crashedIn(knownAfter+1, until)})
	}
	for turn := 1; turn <= car.Turns(); turn++ {
		velocity := car.Trail[turn].Sub(state.At)
		laps, _, _ := track.travel(state.At, velocity)
		state = State{At: car.Trail[turn], Velocity: velocity, Laps: state.Laps + laps}
		needed, ok := search.Turns(state)
		if isWaiting := crashedIn(turn+1-MissedTurns, turn); !ok || isWaiting {
			continue
		}
		if turn+needed > total {
			slip(turn+needed-total, turn)
		}
		known, knownAfter, total = state, turn, turn+needed
	}
	if knownAfter < car.Turns() {
		slip(0, car.Turns())
	}
	return slips
}

// best is the arrow that Searcher would pick with the track to itself.
func (s *Search) best(state State) Arrow {
	alone := Race{Cars: []Car{{Driver: Searcher, Vehicle: s.vehicle, State: state}}}
	return choose(s.track, alone.Player(), alone.Options(s.track)).Arrow
}
