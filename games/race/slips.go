package race

import "slices"

// Slip is a turn on which the player could have done better, according to the Search for their vehicle.
type Slip struct {
	Turn int
	// Best is the best of the arrows that were safe on that turn.
	Best Arrow
	// Cost is the turns lost, or 0 if the car has yet to get back to a state that the Search knows.
	Cost int
	// Crashed reports whether the slip led to a crash.
	Crashed bool
}

// Severity ranks a slip by the turns that it cost. A slip whose cost is not known yet ranks highest.
func (s Slip) Severity() int {
	if s.Cost == 0 {
		return TurnLimit
	}
	return s.Cost
}

// Slips compares each of the player's moves with the best move that they had. A perfect move keeps
// the sum of the turns played and the turns still needed the same, so any rise in that sum is a slip.
func (r Race) Slips(track *Track) (slips []Slip) {
	car := r.Player()
	checkpoints := findCheckpoints(track, car)
	for i, point := range checkpoints {
		best := r.cornerAt(point).ChoiceOf(Searcher, track)
		if point.turn == car.Turns() || best.Scores[best.Arrow] >= ScoreStanding {
			continue // the player has not moved yet, or other cars left no good move
		}
		slip, until := Slip{Turn: point.turn + 1, Best: best.Arrow}, car.Turns()
		if i+1 < len(checkpoints) {
			next := checkpoints[i+1]
			until = next.turn
			slip.Cost = next.turn + next.turnsLeft - (slip.Turn + best.Scores[best.Arrow])
			if slip.Cost <= 0 {
				continue
			}
		}
		slip.Crashed = car.crashedIn(slip.Turn, until)
		slips = append(slips, slip)
	}
	return slips
}

// checkpoint is a car's state after a turn, and the fewest turns in which it could finish from there.
type checkpoint struct {
	State
	turn, turnsLeft int
}

// findCheckpoints replays a car's trail.
// It leaves out the states that the Search does not know, and the turns missed after a crash.
func findCheckpoints(track *Track, car Car) (checkpoints []checkpoint) {
	search, state := track.Search(car.Vehicle), State{At: car.Trail[0]}
	for turn, at := range car.Trail {
		velocity := at.Sub(state.At)
		laps, _, _ := track.followPath(state.At, velocity)
		state = State{At: at, Velocity: velocity, Laps: state.Laps + laps}
		turnsLeft, isKnown := search.Turns(state)
		if isKnown && !car.crashedIn(turn+1-MissedTurns, turn) {
			checkpoints = append(checkpoints, checkpoint{state, turn, turnsLeft})
		}
	}
	return checkpoints
}

// cornerAt returns the player's corner at a checkpoint, with the other cars where they were then.
func (r Race) cornerAt(point checkpoint) Corner {
	corner := Corner{Vehicle: r.Player().Vehicle, State: point.State}
	for _, other := range r.Cars[1:] {
		if point.turn < other.Turns() && other.Driver != Rival {
			corner.Traffic = append(corner.Traffic, other.Trail[point.turn])
		}
	}
	return corner
}

// crashedIn reports whether the car crashed on any turn from first to last.
func (c Car) crashedIn(first, last int) bool {
	return slices.ContainsFunc(c.Crashes, func(crash Crash) bool { return first <= crash.Turn && crash.Turn <= last })
}
