package race

import (
	"cmp"
	"slices"
)

// BreadthFirst visits every point that can be reached from the starts, the nearest first. The points must be on the
// grid. It returns them in the order of their visits, with the steps to each: 1 for a start, 0 if never reached.
func BreadthFirst(starts []Point, neighbours func(Point) []Point) (order []Point, steps [Height][Width]int16) {
	var queue []Point
	add := func(points []Point, distance int16) {
		for _, p := range points {
			if steps[p.Y][p.X] == 0 {
				steps[p.Y][p.X] = distance
				queue = append(queue, p)
			}
		}
	}
	add(starts, 1)
	// The queue keeps the points that it has served, so it ends as the order of the visits.
	for front := 0; front < len(queue); front++ {
		p := queue[front]
		add(neighbours(p), steps[p.Y][p.X]+1)
	}
	return queue, steps
}

// fillDistanceTable finds, for each point, the fewest single steps that lead from it over the line.
// The search spreads backwards, from the points that are one step before the line.
func (t *Track) fillDistanceTable() {
	var starts []Point
	for _, p := range t.line {
		starts = append(starts, t.pointsBefore(p, 1)...)
	}
	_, t.steps = BreadthFirst(starts, func(p Point) []Point { return t.pointsBefore(p, 0) })
}

// pointsBefore lists the points from which a single step leads to a point, and changes a car's laps by wantLaps.
func (t *Track) pointsBefore(to Point, wantLaps int) []Point {
	points := make([]Point, 0, Arrows)
	for arrow := range Arrows {
		from := to.Sub(arrow.Push())
		if arrow == Coast || t.At(from) == Wall {
			continue
		}
		if laps, _, ok := t.followPath(from, arrow.Push()); ok && laps == wantLaps {
			points = append(points, from)
		}
	}
	return points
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
			cmp.Compare(a.At.Sub(from.At).SquaredLength(), b.At.Sub(from.At).SquaredLength()))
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
