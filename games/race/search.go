package race

import (
	"cmp"
	"slices"
)

// Search knows, for one vehicle on an empty track, the fewest turns in which each state
// can finish without a crash. It is a breadth-first search, backwards from the line: first
// the states that finish in one move, then the states that are one move before those, and so on.
type Search struct {
	track   *Track
	vehicle Vehicle
	// turns has an entry for each velocity at each point of the track, which is 0 if the car cannot finish.
	// pointIndex numbers the points, to find their entries.
	turns      []uint8
	pointIndex grid[int16]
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

// noCrashes is the crashCost of a search that never crashes.
const noCrashes = 0

// newSearch runs a search. With a crashCost other than noCrashes,
// a car may also stop dead anywhere, at the cost of that many turns.
func newSearch(t *Track, v Vehicle, crashCost int) *Search {
	s := &Search{track: t, vehicle: v}
	var points int16
	for p := range t.Points() {
		s.pointIndex[p.Y][p.X] = points
		points++
	}
	s.turns = make([]uint8, int(points)*v.velocityCount())

	f := frontier{Search: s, velocities: newVelocityTable(v)}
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

// turnsAt returns the turns that a car at a point needs, for each velocityIndex.
func (s *Search) turnsAt(at Point) []uint8 {
	n := s.vehicle.velocityCount()
	return s.turns[int(s.pointIndex[at.Y][at.X])*n:][:n]
}

func (s *Search) turnsFromRest(at Point) int {
	return int(s.turnsAt(at)[s.vehicle.velocityIndex(Point{})])
}

// Turns returns the fewest turns that a state needs. It reports false if
// the car cannot avoid a crash or reversing over the line, or has reversed over it already.
func (s *Search) Turns(state State) (int, bool) {
	if state.Laps != 0 {
		return 0, state.Finished()
	}
	turns := s.turnsAt(state.At)[s.vehicle.velocityIndex(state.Velocity)]
	return int(turns), turns > 0
}

// FewestTurns is the number of turns in a perfect lap, from the best place on the line.
func (s *Search) FewestTurns() int { return s.turnsFromRest(s.polePosition()) }

// polePosition returns the best place on the line. Of equally good places, it takes the nearest to the middle.
func (s *Search) polePosition() Point {
	return slices.MinFunc(s.track.lanes(), s.compareLanes)
}

func (s *Search) compareLanes(a, b Point) int {
	return cmp.Compare(s.turnsFromRest(a), s.turnsFromRest(b))
}

// frontier is a search that is still running.
type frontier struct {
	*Search
	velocities velocityTable
	// next is the layer that is being found, and last is the layer before it.
	next, last []node
	// layers counts the layers that have been found.
	layers int
}

// node is a state that the search has reached.
type node struct {
	at       Point
	velocity int // a velocityIndex
}

// nextLayer returns the layer that has just been found, and starts an empty one.
func (f *frontier) nextLayer() []node {
	f.layers++
	f.last, f.next = f.next, f.last[:0]
	return f.last
}

// visit adds states at one point to the next layer, unless the search has reached them already.
func (f *frontier) visit(at Point, velocities ...int) {
	turns := f.turnsAt(at)
	for _, velocity := range velocities {
		if turns[velocity] == 0 {
			turns[velocity] = uint8(f.layers + 1)
			f.next = append(f.next, node{at, velocity})
		}
	}
}

// stepBack visits the states from which a car can arrive at a point with a velocity.
// It does nothing unless that move stays on the track, and changes the car's laps by wantLaps.
func (f *frontier) stepBack(to, velocity Point, wantLaps int) {
	from := to.Sub(velocity)
	under := f.track.At(from)
	if under == Wall {
		return
	}
	if laps, _, ok := f.track.followPath(from, velocity); ok && laps == wantLaps {
		f.visit(from, f.velocities.before(f.vehicle.velocityIndex(velocity), under)...)
	}
}

// findFinishes fills the first layer, with the states that can cross the line in one move.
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

// findCrashes visits every state at the points where a crash, followed
// by a start from rest, takes as many turns as the next layer needs.
func (f *frontier) findCrashes(cost int) {
	for p := range f.track.Points() {
		if fromRest := f.turnsFromRest(p); fromRest > 0 && cost+fromRest == f.layers+1 {
			for velocity := range f.velocities.all {
				f.visit(p, velocity)
			}
		}
	}
}
