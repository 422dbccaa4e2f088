package race

import (
	"cmp"
	"slices"
)

// Search knows, for one vehicle on an empty track, the fewest turns in which each state
// can finish without a crash. It is a breadth-first search, backwards from the line: first
// the states that finish in one move, then those that are one move from them, and so on.
type Search struct {
	// Layers[n] counts the states that need n+1 turns.
	Layers []int

	track   *Track
	vehicle Vehicle
	// turns has a run for each point of the track, with an entry for each
	// velocity. It is 0 where there is no way. runs numbers the points.
	turns []uint8
	runs  grid[int16]
}

// Search returns the search for a vehicle, which is made on first use.
func (t *Track) Search(v Vehicle) *Search {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.searches[v] == nil {
		t.searches[v] = newSearch(t, v, noCrashes)
	}
	return t.searches[v]
}

const noCrashes = 0

// newSearch with a crashCost other than noCrashes also lets a car stop dead anywhere, for that many turns.
func newSearch(t *Track, v Vehicle, crashCost int) *Search {
	s := &Search{track: t, vehicle: v}
	var points int16
	for p := range t.Points() {
		s.runs[p.Y][p.X] = points
		points++
	}
	s.turns = make([]uint8, int(points)*v.velocityCount())

	f := frontier{Search: s, velocities: newVelocities(v)}
	f.findFinishes()
	for len(f.next) > 0 {
		for _, state := range f.nextLayer() {
			f.stepBack(state.at, f.velocities.all[state.velocity], 0)
		}
		if crashCost != noCrashes {
			f.findCrashes(crashCost)
		}
	}
	return s
}

// run returns the turns that a car at this point needs, by the number of its velocity.
func (s *Search) run(at Point) []uint8 {
	n := s.vehicle.velocityCount()
	return s.turns[int(s.runs[at.Y][at.X])*n:][:n]
}

func (s *Search) turnsFromRest(at Point) int { return int(s.run(at)[s.vehicle.number(Point{})]) }

// Turns returns the fewest turns that a state needs. It reports false if
// the car is bound to crash, or to reverse over the line, or has done so.
func (s *Search) Turns(state State) (int, bool) {
	if state.Laps != 0 {
		return 0, state.Finished()
	}
	turns := s.run(state.At)[s.vehicle.number(state.Velocity)]
	return int(turns), turns > 0
}

// Fewest is the number of turns in a perfect lap, from the best place on the line.
func (s *Search) Fewest() int { return s.turnsFromRest(s.pole()) }

// pole is the best place on the line, and of several the nearest to its middle.
func (s *Search) pole() Point {
	return slices.MinFunc(s.track.lanes(), s.quickerLane)
}

func (s *Search) quickerLane(a, b Point) int {
	return cmp.Compare(s.turnsFromRest(a), s.turnsFromRest(b))
}

// Visited counts the states that the search reached.
func (s *Search) Visited() (states int) {
	for _, n := range s.Layers {
		states += n
	}
	return states
}

// frontier is a search under way.
type frontier struct {
	*Search
	velocities velocities
	// next is the layer that is being found, and last the one before it.
	next, last []node
}

type node struct {
	at       Point
	velocity int // its number
}

func (f *frontier) nextLayer() []node {
	f.Layers = append(f.Layers, len(f.next))
	f.last, f.next = f.next, f.last[:0]
	return f.last
}

// visit adds states at one point to the next layer, unless an earlier layer has them.
func (f *frontier) visit(at Point, velocities ...int) {
	run := f.run(at)
	for _, velocity := range velocities {
		if run[velocity] == 0 {
			run[velocity] = uint8(len(f.Layers) + 1)
			f.next = append(f.next, node{at, velocity})
		}
	}
}

// stepBack visits the states that can make a move, if it stays on the track and changes their laps by this much.
func (f *frontier) stepBack(to, velocity Point, wantLaps int) {
	from := to.Sub(velocity)
	under := f.track.At(from)
	if under == Wall {
		return
	}
	if laps, _, ok := f.track.travel(from, velocity); ok && laps == wantLaps {
		f.visit(from, f.velocities.before(f.vehicle.number(velocity), under)...)
	}
}

func (f *frontier) findFinishes() {
	for to := range f.track.Points() {
		if past := to.X - f.track.line[0].X; past >= 0 && past < f.vehicle.TopSpeed {
			for _, velocity := range f.velocities.all {
				if velocity.X > past {
					f.stepBack(to, velocity, 1)
				}
			}
		}
	}
}

// findCrashes visits every state at the points where a crash, and a start from rest, would take as long as the next layer.
func (f *frontier) findCrashes(cost int) {
	for p := range f.track.Points() {
		if fromRest := f.turnsFromRest(p); fromRest > 0 && cost+fromRest == len(f.Layers)+1 {
			for velocity := range f.velocities.all {
				f.visit(p, velocity)
			}
		}
	}
}
