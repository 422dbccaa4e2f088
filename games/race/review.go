package race

import "slices"

// Slip is a turn on which the player could have done better, by the Search for their vehicle.
type Slip struct {
	Turn int
	// Best is the best of the arrows that were safe on that turn.
	Best Arrow
	// Cost is the turns lost, or 0 if the car has yet to get back to a state that the Search knows.
	Cost int
	// Crashed reports whether it led to a crash.
	Crashed bool
}

// Slips compares each of the player's moves with the best that they had. From one
// perfect move to the next, the turns played and the turns still needed add up to the same total.
func (r Race) Slips(track *Track) (slips []Slip) {
	car := r.Player()
	marks := checkpoints(track, car)
	for i, mark := range marks {
		best := r.choiceOf(Searcher, track, mark)
		if mark.turn == car.Turns() || best.Scores[best.Arrow] >= ScoreStanding {
			continue // they have not moved yet, or other cars left no good move
		}
		slip, until := Slip{Turn: mark.turn + 1, Best: best.Arrow}, car.Turns()
		if i+1 < len(marks) {
			next := marks[i+1]
			until = next.turn
			if slip.Cost = next.turn + next.needed - (slip.Turn + best.Scores[best.Arrow]); slip.Cost <= 0 {
				continue
			}
		}
		slip.Crashed = car.crashedIn(slip.Turn, until)
		slips = append(slips, slip)
	}
	return slips
}

// checkpoint is a car's state after a turn, and the turns that it needed from there.
type checkpoint struct {
	State
	turn, needed int
}

// checkpoints replays a trail. It leaves out the states that the Search does not know, and the turns missed after a crash.
func checkpoints(track *Track, car Car) (marks []checkpoint) {
	search, state := track.Search(car.Vehicle), State{At: car.Trail[0]}
	for turn, at := range car.Trail {
		velocity := at.Sub(state.At)
		laps, _, _ := track.travel(state.At, velocity)
		state = State{At: at, Velocity: velocity, Laps: state.Laps + laps}
		if needed, known := search.Turns(state); known && !car.crashedIn(turn+1-MissedTurns, turn) {
			marks = append(marks, checkpoint{state, turn, needed})
		}
	}
	return marks
}

// choiceOf puts a computer driver in the player's seat, with the other cars where they were.
func (r Race) choiceOf(driver Driver, track *Track, mark checkpoint) Choice {
	then := Race{Cars: []Car{{Driver: driver, Vehicle: r.Player().Vehicle, State: mark.State}}}
	for _, other := range r.Cars[1:] {
		if mark.turn < other.Turns() {
			then.Cars = append(then.Cars, Car{State: State{At: other.Trail[mark.turn]}})
		}
	}
	return choose(track, then.Player(), then.Options(track))
}

func (c Car) crashedIn(first, last int) bool {
	return slices.ContainsFunc(c.Crashes, func(crash Crash) bool { return first <= crash.Turn && crash.Turn <= last })
}
