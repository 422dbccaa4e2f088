package race

import (
	"cmp"
	"errors"
	"slices"
)

const (
	// MissedTurns is how many turns a car stands after the one on which it crashed.
	MissedTurns = 2
	// TurnLimit ends a race that drags on.
	TurnLimit = 100
)

// The reasons why Steer refuses.
var (
	ErrOver    = errors.New("the race is over")
	ErrNoArrow = errors.New("there is no such arrow")
)

// Race is one lap of a track. The track is not part of it, or of its JSON, so its methods take the track.
type Race struct {
	// Cars are in starting order, and the player's is the first.
	Cars []Car
	// Turns counts the turns that have been played.
	Turns int
}

// Option is what one arrow would do.
type Option struct {
	// To is where the car would be with nothing in its way.
	To State
	// Crash is nil if nothing is in the way.
	Crash *Crash
	// Exceeds is the limit that keeps the vehicle from doing all that the arrow asks.
	// Such an arrow acts like another arrow that is within the limits.
	Exceeds Limit
}

// Outcome says whether an option is safe, crashes, or asks too much of the vehicle.
type Outcome int

// The outcomes.
const (
	Safe Outcome = iota
	Crashes
	BeyondLimits
)

// Outcome is Safe only if the arrow does all that it says, without a crash.
func (o Option) Outcome() Outcome {
	switch {
	case o.Exceeds != NoLimit:
		return BeyondLimits
	case o.Crash != nil:
		return Crashes
	}
	return Safe
}

// Player returns the player's car.
func (r Race) Player() Car { return r.Cars[0] }

// IsOver reports whether every car has finished, or time is up.
func (r Race) IsOver() bool {
	return r.Turns >= TurnLimit || !slices.ContainsFunc(r.Cars, func(c Car) bool { return !c.Finished() })
}

// Options returns what each arrow would do for the player. The options are exact, because the player moves first.
func (r Race) Options(track *Track) [Arrows]Option { return r.options(track, 0) }

func (r Race) options(track *Track, mover int) (options [Arrows]Option) {
	car := r.Cars[mover]
	for arrow := range Arrows {
		to, wall, ok := track.tryMove(car.Vehicle, car.State, arrow)
		option := Option{To: to, Exceeds: car.Vehicle.exceededLimit(car.Velocity, arrow, track.At(car.At))}
		other := r.CarAt(to.At)
		if !ok {
			option.Crash = &Crash{Turn: r.Turns + 1, Hit: wall}
		} else if other >= 0 && other != mover && car.Driver != Rival {
			option.Crash = &Crash{Turn: r.Turns + 1, Hit: to.At, Car: new(other)}
		}
		options[arrow] = option
	}
	return options
}

// CarAt returns the index of the car at a point, or -1 if it is free.
// Finishers have left the track, and a Rival is in nobody's way.
func (r Race) CarAt(p Point) int {
	return slices.IndexFunc(r.Cars, func(c Car) bool { return c.At == p && !c.Finished() && c.Driver != Rival })
}

// Steer plays a turn with the player's arrow. It then plays on until the player can move
// again: through the turns that a crash costs or, if the player has finished, to the end.
func (r Race) Steer(track *Track, arrow Arrow) (Race, error) {
	switch {
	case r.IsOver():
		return r, ErrOver
	case arrow < 0 || arrow >= Arrows:
		return r, ErrNoArrow
	}
	r = r.playTurn(track, arrow)
	for !r.IsOver() && (r.Player().IsWaiting() || r.Player().Finished()) {
		r = r.playTurn(track, Coast)
	}
	return r, nil
}

// playTurn gives each car one turn, in starting order.
func (r Race) playTurn(track *Track, playersArrow Arrow) Race {
	r.Cars = slices.Clone(r.Cars)
	for i := range r.Cars {
		car := &r.Cars[i]
		if car.Finished() {
			continue
		}
		if !car.IsWaiting() {
			options, arrow := r.options(track, i), playersArrow
			if car.Driver == Rival {
				arrow = car.Arrows[r.Turns]
			} else if car.Driver != Player {
				arrow = Choose(track, *car, options).Arrow
			}
			car.applyOption(options[arrow])
		}
		car.endTurn()
	}
	r.Turns++
	return r
}

// Standings lists the indexes of the cars, the leader first. Finishers are
// ranked by turns and then by Crossing, and the rest by their steps. A dead heat keeps the starting order.
func (r Race) Standings(track *Track) []int {
	order := make([]int, len(r.Cars))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := r.Cars[i], r.Cars[j]
		if a.Finished() && b.Finished() {
			return cmp.Or(
				cmp.Compare(a.Turns(), b.Turns()),
				cmp.Compare(track.Crossing(a.State), track.Crossing(b.State)))
		}
		return cmp.Compare(track.Steps(a.State), track.Steps(b.State))
	})
	return order
}

// Crossing is how much of its last move a finisher needed to reach the line: over 0, and at most 1.
func (t *Track) Crossing(finisher State) float64 {
	from := finisher.At.Sub(finisher.Velocity)
	return float64(t.line[0].X-from.X) / float64(finisher.Velocity.X)
}
