package race

import (
	"cmp"
	"slices"
)

// fillDistanceTable finds, for each point, the fewest single steps that lead from it over the line.
// It is a breadth-first search, which spreads backwards from the line one step at a time.
func (t *Track) fillDistanceTable() {
	var queue []Point
	stepBack := func(to Point, wantLaps int, steps int16) {
		for arrow := range Arrows {
			from := to.Sub(arrow.Push())
			if t.At(from) == Wall || t.steps[from.Y][from.X] > 0 {
				continue
			}
			if laps, _, ok := t.followPath(from, arrow.Push()); ok && laps == wantLaps {
				t.steps[from.Y][from.X] = steps
				queue = append(queue, from)
			}
		}
	}
	for _, p := range t.line {
		stepBack(p, 1, 1)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		stepBack(p, 0, t.steps[p.Y][p.X]+1)
	}
}

// LapLength is the length of a lap in Steps, from the middle of the line.
func (t *Track) LapLength() int {
	middle := t.line[len(t.line)/2]
	return int(t.steps[middle.Y][middle.X])
}

// Steps is how far a car is from finishing, in single steps, diagonal ones included.
// The distance ignores speed and gravel. Once the car has finished, it is 0 or less.
func (t *Track) Steps(s State) int {
	if s.Finished() {
		return t.line[0].X - s.At.X
	}
	return int(t.steps[s.At.Y][s.At.X]) - s.Laps*t.LapLength()
}

// Room counts the points of track between a point and the first wall, straight along an arrow.
func (t *Track) Room(from Point, along Arrow) (points int) {
	for p := from.Add(along.Push()); along != Coast && t.At(p) != Wall; p = p.Add(along.Push()) {
		points++
	}
	return points
}

// Ahead tells a driver who cannot see the picture where the track goes. It returns the state of a car
// at rest at the furthest point in sight, or at the finish. It prefers points that are not beside a wall.
func (t *Track) Ahead(from State) State {
	var inSight, awayFromWalls []State
	for p := range t.Points() {
		laps, _, ok := t.followPath(from.At, p.Sub(from.At))
		there := State{At: p, Laps: from.Laps + laps}
		if !ok || t.Steps(there) >= t.Steps(from) {
			continue
		}
		inSight = append(inSight, there)
		if !t.isBesideWall(p) {
			awayFromWalls = append(awayFromWalls, there)
		}
	}
	furthestThenNearest := func(a, b State) int {
		return cmp.Or(
			cmp.Compare(max(t.Steps(a), 0), max(t.Steps(b), 0)),
			cmp.Compare(a.At.Sub(from.At).squaredLength(), b.At.Sub(from.At).squaredLength()))
	}
	for _, candidates := range [...][]State{awayFromWalls, inSight} {
		if len(candidates) > 0 {
			return slices.MinFunc(candidates, furthestThenNearest)
		}
	}
	return from
}

func (t *Track) isBesideWall(p Point) bool {
	for arrow := range Arrows {
		if t.At(p.Add(arrow.Push())) == Wall {
			return true
		}
	}
	return false
}
