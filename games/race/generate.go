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

// A random track is the outline of some blocks of a coarse lattice. Its centre line is worked out
// in sixteenths of a point, as whole numbers, so that a seed gives the same track on any processor.
const (
	blocksAcross, blocksDown = 4, 3
	subdivisions             = 16

	// The road is painted with discs. Even the smallest disc holds 3×3 points, wherever its centre is.
	minRadius, maxRadius = 35, 41
)

// generate makes random tracks from a seed, and returns the first that is fair.
func generate(seed int64) *Track {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	for {
		corners := randomOutline(random)
		if corners == nil {
			continue
		}
		track, err := buildTrack(layRoad(random, corners))
		if err != nil {
			continue
		}
		if track.isPromising() && track.isFair() {
			return track
		}
	}
}

// isPromising is a quick check before the slow isFair. It rejects a track
// that is too long to be fair, or too short to be fun, or that starts in a bend.
func (t *Track) isPromising() bool {
	const fewestSteps, mostSteps, straight = 52, 75, 3
	isInBend := func(p Point) bool { return min(t.Room(p, Left), t.Room(p, Right)) < straight }
	return t.LapLength() >= fewestSteps && t.LapLength() <= mostSteps && !slices.ContainsFunc(t.line, isInBend)
}

// isFair reports whether each vehicle has a lap of the right length, which no crash can shorten.
func (t *Track) isFair() bool {
	isWrongLength := func(v Vehicle) bool {
		fewest := t.Search(v).FewestTurns()
		return fewest < shortestLap || fewest > longestLap
	}
	return !slices.ContainsFunc(Vehicles(), isWrongLength) && !slices.ContainsFunc(Vehicles(), t.rewardsCrashing)
}

// rewardsCrashing reports whether a crash, which stops a car sooner than its brakes can, is worth
// the turns that it costs. The search charges one turn too few for a crash, so that a tie also counts.
func (t *Track) rewardsCrashing(v Vehicle) bool {
	return newSearch(t, v, MissedTurns).FewestTurns() < t.Search(v).FewestTurns()
}

// randomOutline picks some blocks, and returns the lattice corners around them in order, starting
// with an edge that runs to the right. It returns nil unless the corners make a single loop.
func randomOutline(random *rand.Rand) []Point {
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
	if len(next) != len(edges) {
		return nil // two blocks meet only at a corner
	}
	if next[start] != start.Add(Point{1, 0}) || next[next[start]] != start.Add(Point{2, 0}) {
		return nil // the line needs a straight that runs to the right
	}
	loop := []Point{start}
	for at := next[start]; at != start; at = next[at] {
		loop = append(loop, at)
	}
	if len(loop) != len(edges) {
		return nil // the blocks are in several pieces, or have a hole
	}
	if random.IntN(2) == 0 { // turned upside down, the track runs anticlockwise
		for i := range loop {
			loop[i].Y = blocksDown - loop[i].Y
		}
	}
	return loop
}

// layRoad moves each corner a little at random, paints a road along the corners, and adds gravel and the line.
func layRoad(random *rand.Rand, corners []Point) *grid[Surface] {
	const margin, wobble = 2 * subdivisions, 10
	middle := make([]Point, len(corners))
	for i, corner := range corners {
		x := margin + corner.X*((Width-1)*subdivisions-2*margin)/blocksAcross
		y := margin + corner.Y*((Height-1)*subdivisions-2*margin)/blocksDown
		shift := Point{random.IntN(2*wobble+1) - wobble, random.IntN(2*wobble+1) - wobble}
		middle[i] = Point{x, y}.Add(shift)
	}
	line := Point{(middle[0].X + middle[1].X*3) / 4 / subdivisions, (middle[1].Y + subdivisions/2) / subdivisions}

	var surfaces grid[Surface]
	for p := range gridPoints {
		surfaces[p.Y][p.X] = Wall
	}
	radius := minRadius + random.IntN(maxRadius-minRadius+1)
	for _, centre := range roundCorners(roundCorners(roundCorners(middle))) {
		paintDisc(&surfaces, centre, radius, Wall, Tarmac)
	}
	for range random.IntN(4) {
		centre := middle[3+random.IntN(len(middle)-3)]
		gravelRadius := 2*subdivisions + random.IntN(2*subdivisions)
		paintDisc(&surfaces, centre, gravelRadius, Tarmac, Gravel)
	}
	for _, along := range [...]Arrow{Up, Down} {
		for p := line; onGrid(p) && surfaces[p.Y][p.X] != Wall; p = p.Add(along.Push()) {
			surfaces[p.Y][p.X] = Line
		}
	}
	return &surfaces
}

// roundCorners cuts every corner off a loop. Repeating this gives a smooth curve, and is called Chaikin's algorithm.
func roundCorners(loop []Point) (cut []Point) {
	for i, p := range loop {
		q := loop[(i+1)%len(loop)]
		nearP := Point{(3*p.X + q.X) / 4, (3*p.Y + q.Y) / 4}
		nearQ := Point{(p.X + 3*q.X) / 4, (p.Y + 3*q.Y) / 4}
		cut = append(cut, nearP, nearQ)
	}
	return cut
}

// paintDisc replaces one surface with another in a disc. The centre and the radius are in subdivisions.
func paintDisc(surfaces *grid[Surface], centre Point, radius int, old, with Surface) {
	for y := max(centre.Y-radius, 0) / subdivisions; y <= min((centre.Y+radius)/subdivisions, Height-1); y++ {
		for x := max(centre.X-radius, 0) / subdivisions; x <= min((centre.X+radius)/subdivisions, Width-1); x++ {
			fromCentre := Point{x * subdivisions, y * subdivisions}.Sub(centre)
			if fromCentre.SquaredLength() <= radius*radius && surfaces[y][x] == old {
				surfaces[y][x] = with
			}
		}
	}
}
