package race

import "slices"

// Driver is whoever picks a car's arrows. The computer's drivers all give each
// arrow a score and take the lowest. They differ only in how far they look.
type Driver string

// The drivers.
const (
	Player Driver = "player"
	// Greedy scores an arrow by the steps that are left after it.
	Greedy Driver = "greedy"
	// LookAhead scores an arrow by the steps that are left after the best Horizon moves that start with it.
	LookAhead Driver = "look-ahead"
	// Searcher scores an arrow by the turns that are left, which it looks up in the track's Search.
	Searcher Driver = "search"
)

// Horizon is how many moves LookAhead plans.
const Horizon = 3

// These scores are worse than any number of steps or turns.
const (
	// ScoreStanding is for staying at rest. A driver who counted on a way clearing might otherwise wait for ever.
	ScoreStanding = 1000 + iota
	// ScoreDoomed is for a safe move after which the driver sees no safe way on.
	ScoreDoomed
	ScoreCrash
	// ScoreBeyondLimits is for an arrow that asks more than the vehicle can do, or the driver's pace allows.
	ScoreBeyondLimits
)

// Choice is how a computer driver picked an arrow.
type Choice struct {
	Turn   int
	Arrow  Arrow
	Scores [Arrows]int
	// Tried counts the moves that the driver looked at.
	Tried int
}

// planner scores the options of one car. It knows where the other cars stand now, but not where they will go.
type planner struct {
	track *Track
	car   Car
	tried int
}

// choose scores each of a car's options, and picks the arrow with the lowest score.
func choose(track *Track, car Car, options [Arrows]Option) Choice {
	p := planner{track: track, car: car}
	var choice Choice
	var best [3]int
	for arrow := range Arrows {
		option := options[arrow]
		rank := [...]int{p.score(option), 0, 0}
		if option.Outcome() == Safe {
			// A tie goes to the move that gets furthest, and then to the slowest.
			rank[1], rank[2] = track.Steps(option.To), option.To.Velocity.squaredLength()
		}
		choice.Scores[arrow] = rank[0]
		if arrow == 0 || slices.Compare(rank[:], best[:]) < 0 {
			choice.Arrow, best = arrow, rank
		}
	}
	choice.Tried = p.tried
	return choice
}

func (p *planner) score(option Option) int {
	if option.Outcome() == BeyondLimits || p.isTooFast(option.To) {
		return ScoreBeyondLimits
	}
	p.tried++
	switch {
	case option.Outcome() == Crashes:
		return ScoreCrash
	case option.To == p.car.State:
		return ScoreStanding
	case p.car.Driver == Greedy:
		return p.stepsAfter(option.To, 0)
	case p.car.Driver == LookAhead:
		return p.stepsAfter(option.To, Horizon-1)
	}
	if turns, ok := p.track.Search(p.car.Vehicle).Turns(option.To); ok {
		return turns
	}
	return ScoreDoomed
}

func (p *planner) isTooFast(s State) bool {
	return p.car.Pace != noPaceLimit && float64(s.Velocity.squaredLength()) > p.car.Pace*p.car.Pace
}

// stepsAfter tries every sequence of safe moves from a state, and returns the fewest steps that any sequence leaves.
func (p *planner) stepsAfter(s State, moves int) int {
	if moves == 0 || s.Finished() {
		return max(p.track.Steps(s), 0)
	}
	fewest := ScoreDoomed
	for arrow := range Arrows {
		next, _, ok := p.track.tryMove(p.car.Vehicle, s, arrow)
		isBeyondLimits := next.Velocity != s.Velocity.Add(arrow.Push())
		if isBeyondLimits || p.isTooFast(next) {
			continue
		}
		p.tried++
		if ok {
			fewest = min(fewest, p.stepsAfter(next, moves-1))
		}
	}
	return fewest
}
