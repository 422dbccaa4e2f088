// Package raceart illustrates a track and its cars from above. Discord's pictures and the website both draw its
// figures, so they look the same.
//
// One unit is the distance between two points, and the whole numbers are the points. The road is drawn as squares,
// with their corners kept, because a car crashes exactly when its path touches a wall's square.
package raceart

import (
	"math"
	"slices"

	"recess/games/race"
	"recess/internal/draw"
)

// The colours of the surfaces.
const (
	Grass    draw.Colour = 0xa5d274
	Asphalt  draw.Colour = 0x474e5c
	Sand     draw.Colour = 0x8f7245
	RoadSign draw.Colour = 0x8791a3

	mownGrass draw.Colour = 0xafd880
	verge     draw.Colour = 0xc6e39b
	kerbRed   draw.Colour = 0xe0483e
	roadPoint draw.Colour = 0x737d8e
	pebble    draw.Colour = 0xa98a57
	sandPoint draw.Colour = 0xdcc392
)

const (
	// MownEvery is the side of the squares in which the grass is mown. They are a grid to count points by.
	MownEvery = 5
	// margin is how far the grass runs past the points.
	margin    = 3
	kerbWidth = 0.25
)

// Track returns the figure of a track, with its scenery.
func Track(track *race.Track) draw.Figure {
	return slices.Concat(ground(track), pebbles(track), markings(track), points(track))
}

// Thumbnail is like Track, without the pebbles and the points, which are half of its outlines.
func Thumbnail(track *race.Track) draw.Figure { return slices.Concat(ground(track), markings(track)) }

func ground(track *race.Track) (f draw.Figure) {
	f.Add(Grass, draw.Box(-margin, -margin, race.Width+2*margin, race.Height+2*margin))
	f.Add(mownGrass, mownSquares()...)
	road := runsOf(track, func(s race.Surface) bool { return s != race.Wall })
	f.Add(verge, road.outlines(0.9, 1.4)...)
	f = append(f, scenery(track)...)
	f.Add(draw.Paper, road.outlines(kerbWidth, 0)...)
	f.Add(kerbRed, kerbStripes(track)...)
	f.Add(Asphalt, road.outlines(0, 0)...)
	f.Add(Sand, runsOf(track, func(s race.Surface) bool { return s == race.Gravel }).outlines(0, 0)...)
	return f
}

func spotOf(p race.Point) draw.Spot { return draw.Spot{X: float64(p.X), Y: float64(p.Y)} }

func mownSquares() (squares []draw.Outline) {
	for y := -MownEvery; y <= race.Height+margin; y += MownEvery {
		for x := -MownEvery; x <= race.Width+margin; x += MownEvery {
			if (x+y)/MownEvery%2 == 0 {
				squares = append(squares, draw.Box(float64(x), float64(y), MownEvery, MownEvery))
			}
		}
	}
	return squares
}

// runs are unbroken rows of points.
type runs []struct{ y, first, last int }

// runsOf finds the runs of the surfaces that are wanted. Walls are never wanted.
func runsOf(track *race.Track, isWanted func(race.Surface) bool) (found runs) {
	for p := range track.Points() {
		switch {
		case !isWanted(track.At(p)):
		case isWanted(track.At(p.Add(race.Left.Push()))):
			found[len(found)-1].last = p.X
		default:
			found = append(found, runs{{y: p.Y, first: p.X, last: p.X}}...)
		}
	}
	return found
}

// outlines returns the squares of the runs, grown by a border. Their corners are rounded by a radius.
func (r runs) outlines(border, radius float64) (outlines []draw.Outline) {
	for _, run := range r {
		x, y := float64(run.first)-0.5-border, float64(run.y)-0.5-border
		width, height := float64(run.last-run.first+1)+2*border, 1+2*border
		if radius == 0 {
			outlines = append(outlines, draw.Box(x, y, width, height))
		} else {
			outlines = append(outlines, draw.RoundBox(x, y, width, height, radius))
		}
	}
	return outlines
}

// kerbStripes returns the red parts of the kerb, which is plain white along the straights.
func kerbStripes(track *race.Track) (stripes []draw.Outline) {
	for p := range track.Points() {
		for _, side := range [...]race.Arrow{race.Up, race.Left, race.Down, race.Right} {
			out := side.Push()
			isEdge := func(along int) bool {
				at := p.Add(race.Point{X: -out.Y * along, Y: out.X * along})
				return track.At(at) != race.Wall && track.At(at.Add(out)) == race.Wall
			}
			if isStraight := isEdge(-2) && isEdge(-1) && isEdge(1) && isEdge(2); isEdge(0) && !isStraight {
				place := draw.Placement{At: spotOf(p), Scale: 1, Angle: draw.Spot{}.Angle(spotOf(out))}
				stripes = append(stripes, draw.Box(0.5, -0.25, kerbWidth, 0.5).Placed(place))
			}
		}
	}
	return stripes
}

// square is measured from a point.
type square struct{ x, y, side float64 }

// squaresOn repeats some squares at every point of a surface.
func squaresOn(track *race.Track, surface race.Surface, squares ...square) (outlines []draw.Outline) {
	for p := range track.Points() {
		if track.At(p) != surface {
			continue
		}
		for _, s := range squares {
			outlines = append(outlines, draw.Box(float64(p.X)+s.x, float64(p.Y)+s.y, s.side, s.side))
		}
	}
	return outlines
}

// pebbles make gravel recognisable without its colour.
func pebbles(track *race.Track) (f draw.Figure) {
	stones := []square{{-0.4, -0.35, 0.15}, {0.2, -0.45, 0.1}, {0.25, 0.25, 0.15}}
	f.Add(pebble, squaresOn(track, race.Gravel, stones...)...)
	return f
}

// markings are the chequered line, and the arrows that show the way.
func markings(track *race.Track) (f draw.Figure) {
	f.Add(draw.Paper, squaresOn(track, race.Line, square{-0.5, -0.5, 1})...)
	f.Add(draw.Ink, squaresOn(track, race.Line, square{-0.5, -0.5, 0.5}, square{0, 0, 0.5})...)
	var arrows []draw.Outline
	for _, post := range signposts(track) {
		arrows = append(arrows, draw.Through(
			draw.Corner(-1.1, -0.2), draw.Corner(0.15, -0.2), draw.Corner(0.15, -0.62), draw.Corner(1.2, 0),
			draw.Corner(0.15, 0.62), draw.Corner(0.15, 0.2), draw.Corner(-1.1, 0.2),
		).Placed(draw.Placement{At: spotOf(post.at), Scale: 1, Angle: post.angle}))
	}
	f.Add(RoadSign, arrows...)
	return f
}

// points has a dot wherever a car can land.
func points(track *race.Track) (f draw.Figure) {
	dot := square{-0.1, -0.1, 0.2}
	f.Add(sandPoint, squaresOn(track, race.Gravel, dot)...)
	f.Add(roadPoint, squaresOn(track, race.Tarmac, dot)...)
	return f
}

// Car returns the figure of a car at the origin, which points to the right. Its middle is left clear for a badge.
func Car(paint draw.Colour) (f draw.Figure) {
	body := func(grown float64) draw.Outline {
		nose, tail, side := 0.8+grown, -0.7-grown, 0.36+grown
		return draw.Through(
			draw.Corner(tail, -side*0.8), draw.Pull(-0.4, -side*1.1), draw.Pull(0.45, -side*1.05),
			draw.Pull(nose, -side*0.6), draw.Pull(nose, side*0.6),
			draw.Pull(0.45, side*1.05), draw.Pull(-0.4, side*1.1), draw.Corner(tail, side*0.8))
	}
	tyres := func(grown float64) (all []draw.Outline) {
		for _, x := range []float64{-0.6, 0.22} {
			all = append(all, draw.RoundBox(x-grown, -0.45-grown, 0.32+2*grown, 0.9+2*grown, 0.1))
		}
		return all
	}
	const edge = 0.05
	f.Add(draw.Paper, append(tyres(edge), body(edge), draw.Box(-0.8-edge, -0.33-edge, 0.3, 0.66+2*edge))...)
	f.Add(draw.Ink, tyres(0)...)
	f.Add(paint, body(0))
	windscreen := draw.Through(draw.Corner(0.28, -0.24), draw.Corner(0.44, -0.28), draw.Pull(0.62, 0),
		draw.Corner(0.44, 0.28), draw.Corner(0.28, 0.24), draw.Pull(0.38, 0))
	f.Add(draw.Ink, windscreen, draw.Box(-0.8, -0.33, 0.13, 0.66))
	return f
}

// Heading returns the way that a car points at the end of a trail, in radians clockwise from the right.
// A car that has stopped points the way that it last went.
func Heading(trail []race.Point) float64 {
	for i := len(trail) - 1; i > 0; i-- {
		if from, to := trail[i-1], trail[i]; from != to {
			return math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
		}
	}
	return 0
}
