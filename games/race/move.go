package race

// State is all that decides what a car can do next.
type State struct {
	At, Velocity Point
	// Laps counts crossings of the line: up for each to the right, and down for each
	// to the left. So reversing over the line and crossing it again only gets back to 0.
	Laps int
}

// Finished reports whether the car has driven its lap.
func (s State) Finished() bool { return s.Laps > 0 }

// SafeMove returns the state that an arrow leads to on the empty track. It reports false unless the move is Safe.
func (t *Track) SafeMove(v Vehicle, s State, arrow Arrow) (next State, isSafe bool) {
	next, _, ok := t.tryMove(v, s, arrow)
	return next, ok && next.Velocity == s.Velocity.Add(arrow.Push())
}

// tryMove makes one move on an empty track. If the car would hit a wall, it reports false, and which wall.
func (t *Track) tryMove(v Vehicle, s State, arrow Arrow) (next State, wall Point, ok bool) {
	velocity := v.steer(s.Velocity, arrow, t.At(s.At))
	laps, wall, ok := t.followPath(s.At, velocity)
	return State{At: s.At.Add(velocity), Velocity: velocity, Laps: s.Laps + laps}, wall, ok
}

// followPath follows a straight path through every square that it touches, even at a corner.
// It returns the change in State.Laps. If a wall is in the way, it returns the first wall, and false.
func (t *Track) followPath(from, by Point) (laps int, wall Point, ok bool) {
	stepX, stepY := Point{sign(by.X), 0}, Point{0, sign(by.Y)}
	lengthX, lengthY := abs(by.X), abs(by.Y)
	touchedLine := t.At(from) == Line

	// The path leaves a square through the side that it reaches first. Using only whole numbers,
	// lead says which side that is: above 0 it is the left or right, and below 0 the top or bottom.
	at, lead := from, lengthX-lengthY
	for end := from.Add(by); at != end; {
		if lead == 0 { // through the very corner, where two more squares meet
			for _, side := range [...]Point{at.Add(stepX), at.Add(stepY)} {
				if t.At(side) == Wall {
					return 0, side, false
				}
			}
		}
		switch {
		case lead > 0:
			at, lead = at.Add(stepX), lead-2*lengthY
		case lead < 0:
			at, lead = at.Add(stepY), lead+2*lengthX
		default:
			at, lead = at.Add(stepX).Add(stepY), 2*(lengthX-lengthY)
		}
		switch t.At(at) {
		case Wall:
			return 0, at, false
		case Line:
			touchedLine = true
		}
	}

	if touchedLine {
		laps = t.sideOfLine(at) - t.sideOfLine(from)
	}
	return laps, Point{}, true
}

// sideOfLine returns 0 for a point before the line, and 1 for a point on the line or past it.
func (t *Track) sideOfLine(p Point) int {
	if p.X < t.line[0].X {
		return 0
	}
	return 1
}
