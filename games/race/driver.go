package race

import "cmp"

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
	// Rival chooses nothing. It repeats a lap that was driven on the empty track.
	Rival Driver = "rival"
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
	Arrow  Arrow
	Scores [Arrows]int
}

// planner scores the options of one car. It knows where the other cars stand now, but not where they will go.
type planner struct {
	track *Track
	car   Car
}

// Choose returns what a car's computer driver makes of its options.
func Choose(track *Track, car Car, options [Arrows]Option) Choice {
	p := planner{track: track, car: car}
	return p.pick(options)
}

// pick scores all nine arrows, and
// keeps the lowest. A greedy driver's
// score is the steps left to the line
// after one move. It looks no further.
func (p *planner) pick(moves [Arrows]Option) Choice {
	var scores [Arrows]int
	best := UpLeft // the first arrow
	for arrow := range Arrows {
		scores[arrow] = p.score(moves[arrow])
		if scores[arrow] < scores[best] {
			best = arrow
		} else if scores[arrow] == scores[best] {
			if p.winsTie(moves[arrow], moves[best]) {
				best = arrow
			}
		}
	}
	return Choice{Arrow: best, Scores: scores}
}

// winsTie settles a tie between two safe moves. It goes to the move that gets furthest, and then to the slowest.
func (p *planner) winsTie(move, best Option) bool {
	if move.Outcome() != Safe || best.Outcome() != Safe {
		return false
	}
	return cmp.Or(
		cmp.Compare(p.track.Steps(move.To), p.track.Steps(best.To)),
		cmp.Compare(move.To.Velocity.SquaredLength(), best.To.Velocity.SquaredLength())) < 0
}

func (p *planner) score(option Option) int {
	if option.Outcome() == BeyondLimits || p.isTooFast(option.To) {
		return ScoreBeyondLimits
	}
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
	return p.car.Pace != noPaceLimit && float64(s.Velocity.SquaredLength()) > p.car.Pace*p.car.Pace
}

// stepsAfter tries every sequence of safe moves from a state, and returns the fewest steps that any sequence leaves.
func (p *planner) stepsAfter(s State, moves int) int {
	if moves == 0 || s.Finished() {
		return max(p.track.Steps(s), 0)
	}
	fewest := ScoreDoomed
	for arrow := range Arrows {
		next, isSafe := p.track.SafeMove(p.car.Vehicle, s, arrow)
		if isSafe && !p.isTooFast(next) {
			fewest = min(fewest, p.stepsAfter(next, moves-1))
		}
	}
	return fewest
}
