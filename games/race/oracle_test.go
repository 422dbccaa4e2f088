package race

// This file has the rules a second time, written slowly and plainly, to check the real ones against.

// touches reports whether the segment from a to b meets the closed square around p.
// They meet unless their bounding boxes are apart, or all the square's corners lie on one side of the segment.
func touches(a, b, p Point) bool {
	if p.X < min(a.X, b.X) || p.X > max(a.X, b.X) || p.Y < min(a.Y, b.Y) || p.Y > max(a.Y, b.Y) {
		return false
	}
	sides := 0
	for _, corner := range []Point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		sides += sign((b.X-a.X)*(2*(p.Y-a.Y)+corner.Y) - (b.Y-a.Y)*(2*(p.X-a.X)+corner.X))
	}
	return abs(sides) < 4
}

func touchesSurface(t *Track, a, b Point, surface Surface) bool {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if t.At(Point{x, y}) == surface && touches(a, b, Point{x, y}) {
				return true
			}
		}
	}
	return false
}

func plainLaps(t *Track, a, b Point) int {
	switch x := t.line[0].X; {
	case a.X < x && b.X >= x && touchesSurface(t, a, b, Line):
		return 1
	case a.X >= x && b.X < x && touchesSurface(t, a, b, Line):
		return -1
	}
	return 0
}

func allows(v Vehicle, under Surface, from, to Point) bool {
	var slower, faster bool
	for _, pair := range [][2]int{{from.X, to.X}, {from.Y, to.Y}} {
		before, after := abs(pair[0]), abs(pair[1])
		if abs(pair[0]-pair[1]) > 1 || after > v.TopSpeed || under == Gravel && after > v.Grip && after >= before {
			return false
		}
		slower, faster = slower || after < before, faster || after > before
	}
	return !slower || !faster || max(abs(from.X), abs(from.Y)) <= v.Brakes
}

// plainSearch returns the fewest turns for a lap. It searches forwards from some points, and may reverse over
// the line. With mustCrash, it finds the shortest lap that has a crash, which may happen anywhere.
func plainSearch(t *Track, v Vehicle, starts []Point, mustCrash bool) (turns int) {
	type node struct {
		State
		wait    int
		crashed bool
	}
	seen := map[[8]int8]bool{} // a key of eight bytes is much quicker to hash than a node
	// Many states lead to the same move, so each move's path is checked only once.
	type path struct {
		hitsWall bool
		laps     int
	}
	span := 2*v.TopSpeed + 1
	paths := make([]*path, Width*Height*span*span)
	pathOf := func(from, by Point) path {
		i := ((from.Y*Width+from.X)*span+by.Y+v.TopSpeed)*span + by.X + v.TopSpeed
		if paths[i] == nil {
			to := from.Add(by)
			paths[i] = &path{touchesSurface(t, from, to, Wall), plainLaps(t, from, to)}
		}
		return *paths[i]
	}
	var next []node
	add := func(n node) {
		key := [8]int8{int8(n.At.X), int8(n.At.Y), int8(n.Velocity.X), int8(n.Velocity.Y), int8(n.Laps), int8(n.wait)}
		if n.crashed {
			key[6] = 1
		}
		if !seen[key] {
			seen[key], next = true, append(next, n)
		}
	}
	for _, p := range starts {
		add(node{State: State{At: p}})
	}
	for turns = 1; turns <= TurnLimit; turns++ {
		layer := next
		next = nil
		for _, n := range layer {
			if n.wait > 0 {
				add(node{n.State, n.wait - 1, true})
				continue
			}
			if mustCrash {
				add(node{State{At: n.At, Laps: n.Laps}, 2, true})
			}
			for i := range 9 {
				velocity := n.Velocity.Add(Point{i/3 - 1, i%3 - 1})
				if !allows(v, t.At(n.At), n.Velocity, velocity) {
					continue
				}
				move := pathOf(n.At, velocity)
				if move.hitsWall {
					continue
				}
				if laps := n.Laps + move.laps; laps < 1 {
					add(node{State{n.At.Add(velocity), velocity, laps}, 0, n.crashed})
				} else if n.crashed == mustCrash {
					return turns
				}
			}
		}
	}
	return 0
}

// isThreeWide reports whether a block of 3×3 points can be slid right round the track.
func isThreeWide(t *Track) bool {
	fits := func(centre Point) bool {
		return !touchesSurface(t, centre.Add(Point{-1, -1}), centre.Add(Point{1, 1}), Wall) &&
			!touchesSurface(t, centre.Add(Point{-1, 1}), centre.Add(Point{1, -1}), Wall)
	}
	seen := map[State]bool{}
	for queue := []State{{At: t.lanes()[0]}}; len(queue) > 0; queue = queue[1:] {
		for _, step := range []Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			from := queue[0]
			to := State{At: from.At.Add(step), Laps: from.Laps + plainLaps(t, from.At, from.At.Add(step))}
			if !fits(to.At) || to.Laps < 0 || seen[to] {
				continue
			}
			if to.Laps > 0 {
				return true
			}
			seen[to], queue = true, append(queue, to)
		}
	}
	return false
}
