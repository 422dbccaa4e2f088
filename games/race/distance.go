package race

import (
	"cmp"
	"slices"
)

// measure fills in the distance table: for each point, the fewest single steps that
// lead from it over the line. It spreads backwards from the line, one step at a time.
func (t *Track) measure() {
	var queue []Point
	reach := func(to Point, wantLaps int, steps int16) {
		for arrow := range Arrows {
			from := to.Sub(arrow.Push())
			if t.At(from) == Wall || t.steps[from.Y][from.X] > 0 {
				continue
			}
			if laps, _, ok := t.travel(from, arrow.Push()); ok && laps == wantLaps {
				t.steps[from.Y][from.X] = steps
				queue = append(queue, from)
			}
		}
	}
	for _, p := range t.line {
		reach(p, 1, 1)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		reach(p, 0, t.steps[p.Y][p.X]+1)
	}
}

// LapLength is the Steps of a car in the middle of the line.
func (t *Track) LapLength() int {
	middle := t.line[len(t.line)/2]
	return int(t.steps[middle.Y][middle.X])
}

// Steps is how far a car is from finishing, in single steps, diagonal ones included.
// It knows nothing of speed or gravel. Once the car has finished, it is 0 or less.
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

// Ahead shows a driver who cannot see the track where it goes. It returns a car that has
// stopped at the furthest point in sight, or at the finish. It avoids the walls if it can.
func (t *Track) Ahead(from State) State {
	var inSight, inTheClear []State
	for p := range t.Points() {
		laps, _, ok := t.travel(from.At, p.Sub(from.At))
		if there := (State{At: p, Laps: from.Laps + laps}); ok && t.Steps(there) < t.Steps(from) {
			if inSight = append(inSight, there); !t.isBesideWall(p) {
				inTheClear = append(inTheClear, there)
			}
		}
	}
	furthestThenNearest := func(a, b State) int {
		return cmp.Or(
			cmp.Compare(max(t.Steps(a), 0), max(t.Steps(b), 0)),
			cmp.Compare(a.At.Sub(from.At).squared(), b.At.Sub(from.At).squared()))
	}
	for _, candidates := range [...][]State{inTheClear, inSight} {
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
