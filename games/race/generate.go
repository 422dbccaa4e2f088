package race

import (
	"math/rand/v2"
	"slices"
)

// A perfect lap takes this many turns, on every track and in every vehicle.
const (
	shortestLap = 15
	longestLap  = 30
)

// A random track is the outline of some blocks of a coarse lattice. Its middle
// is worked out in fractions of a point, as whole numbers, so that a seed gives the same track on any processor.
const (
	blocksAcross, blocksDown = 4, 3
	fine                     = 16

	// A disc of the narrowest radius holds 3×3 points, wherever its centre is.
	narrowest, widest = 35, 41
)

// generate draws tracks until one is fair.
func generate(seed int64) *Track {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	for {
		corners := outline(random)
		if corners == nil {
			continue
		}
		track, err := build(pave(random, corners))
		if err == nil && track.isPromising() && track.isFair() {
			return track
		}
	}
}

// isPromising spares isFair the tracks that are too long to pass it, or too small to be fun, or that start in a bend.
func (t *Track) isPromising() bool {
	const fewestSteps, mostSteps, straight = 52, 75, 3
	isInBend := func(p Point) bool { return min(t.Room(p, Left), t.Room(p, Right)) < straight }
	return t.LapLength() >= fewestSteps && t.LapLength() <= mostSteps && !slices.ContainsFunc(t.line, isInBend)
}

// isFair reports whether each vehicle has a lap of the right length, which no crash can shorten.
func (t *Track) isFair() bool {
	isWrongLength := func(v Vehicle) bool {
		fewest := t.Search(v).Fewest()
		return fewest < shortestLap || fewest > longestLap
	}
	return !slices.ContainsFunc(Vehicles(), isWrongLength) && !slices.ContainsFunc(Vehicles(), t.rewardsCrashing)
}

// rewardsCrashing asks whether a crash, which stops a car sooner than its brakes can,
// is worth the turns. It charges one turn too few, so that a tie also counts.
func (t *Track) rewardsCrashing(v Vehicle) bool {
	return newSearch(t, v, MissedTurns).Fewest() < t.Search(v).Fewest()
}

// outline picks some blocks, and returns the lattice corners around them in order, starting
// with an edge that runs to the right. It returns nil unless they make a single loop.
func outline(random *rand.Rand) []Point {
	// Each block adds its four edges, clockwise. An edge between two blocks cancels out.
	edges := map[[2]Point]bool{}
	for n := range blocksAcross * blocksDown {
		if random.IntN(3) == 0 {
			continue
		}
		from := Point{n % blocksAcross, n / blocksAcross}
		for _, side := range [...]Arrow{Right, Down, Left, Up} {
			to := from.Add(side.Push())
			if back := [2]Point{to, from}; edges[back] {
				delete(edges, back)
			} else {
				edges[[2]Point{from, to}] = true
			}
			from = to
		}
	}
	next := map[Point]Point{}
	for edge := range edges {
		next[edge[0]] = edge[1]
	}

	start := Point{random.IntN(blocksAcross - 1), random.IntN(blocksDown)}
	if len(next) != len(edges) || next[start] != start.Add(Point{1, 0}) || next[next[start]] != start.Add(Point{2, 0}) {
		return nil
	}
	loop := []Point{start}
	for at := next[start]; at != start; at = next[at] {
		loop = append(loop, at)
	}
	if len(loop) != len(edges) {
		return nil
	}
	if random.IntN(2) == 0 { // upside down, it runs anticlockwise
		for i := range loop {
			loop[i].Y = blocksDown - loop[i].Y
		}
	}
	return loop
}

// pave lays a road along the corners, each a little out of place, and adds gravel and the line.
func pave(random *rand.Rand, corners []Point) *grid[Surface] {
	const margin, wobble = 2 * fine, 10
	middle := make([]Point, len(corners))
	for i, corner := range corners {
		middle[i] = Point{
			X: margin + corner.X*((Width-1)*fine-2*margin)/blocksAcross + random.IntN(2*wobble+1) - wobble,
			Y: margin + corner.Y*((Height-1)*fine-2*margin)/blocksDown + random.IntN(2*wobble+1) - wobble,
		}
	}
	line := Point{(middle[0].X + middle[1].X*3) / 4 / fine, (middle[1].Y + fine/2) / fine}

	var surfaces grid[Surface]
	for p := range gridPoints {
		surfaces[p.Y][p.X] = Wall
	}
	radius := narrowest + random.IntN(widest-narrowest+1)
	for _, centre := range rounded(rounded(rounded(middle))) {
		paint(&surfaces, centre, radius, Wall, Tarmac)
	}
	for range random.IntN(4) {
		paint(&surfaces, middle[3+random.IntN(len(middle)-3)], 2*fine+random.IntN(2*fine), Tarmac, Gravel)
	}
	for _, along := range [...]Arrow{Up, Down} {
		for p := line; onGrid(p) && surfaces[p.Y][p.X] != Wall; p = p.Add(along.Push()) {
			surfaces[p.Y][p.X] = Line
		}
	}
	return &surfaces
}

// rounded cuts every corner off a loop, which is Chaikin's way to a curve.
func rounded(loop []Point) (cut []Point) {
	for i, p := range loop {
		q := loop[(i+1)%len(loop)]
		cut = append(cut, Point{(3*p.X + q.X) / 4, (3*p.Y + q.Y) / 4}, Point{(p.X + 3*q.X) / 4, (p.Y + 3*q.Y) / 4})
	}
	return cut
}

// paint replaces one surface with another in a disc.
func paint(surfaces *grid[Surface], centre Point, radius int, old, with Surface) {
	for y := max(centre.Y-radius, 0) / fine; y <= min((centre.Y+radius)/fine, Height-1); y++ {
		for x := max(centre.X-radius, 0) / fine; x <= min((centre.X+radius)/fine, Width-1); x++ {
			if (Point{x * fine, y * fine}).Sub(centre).squared() <= radius*radius && surfaces[y][x] == old {
				surfaces[y][x] = with
			}
		}
	}
}
