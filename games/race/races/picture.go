package races

import (
	"math"
	"slices"

	"recess/games/race"
	"recess/games/race/raceart"
	"recess/internal/draw"
)

// Livery is the shape and colour that tell one car from the others.
type Livery struct {
	// Emoji has the car's shape and colour, for text. Glyph has its shape, for a fixed-width font.
	Emoji, Glyph string

	colour draw.Colour
	sides  int
	// angle points at a corner, and size makes shapes with few sides look as large as the disc.
	angle, size float64
	// offset shifts the car's trail, so that cars which take the same line all show.
	offset draw.Spot
}

// LiveryOf returns a car's livery, by the car's index in the race.
func LiveryOf(car int) Livery {
	return [...]Livery{
		{Emoji: "🔵", Glyph: "●", colour: 0x1c74e8, sides: draw.DiscSides, size: 1},
		{Emoji: "🟪", Glyph: "■", colour: 0x9a4fd0, sides: 4, angle: math.Pi / 4, size: 1.1,
			offset: draw.Spot{X: 3, Y: 1}},
		{Emoji: "🔺", Glyph: "▲", colour: 0xd92b55, sides: 3, angle: -math.Pi / 2, size: 1.3,
			offset: draw.Spot{X: -1, Y: 3}},
		{Emoji: "🔶", Glyph: "◆", colour: 0xe67e00, sides: 4, size: 1.15,
			offset: draw.Spot{X: -3, Y: -2}},
	}[car]
}

// Colour returns the car's colour as CSS writes it.
func (l Livery) Colour() string { return l.colour.Hex() }

// trailColour is paler than the car, to show on asphalt.
func (l Livery) trailColour() draw.Colour { return l.colour.Mix(draw.Paper, 0.4) }

func (l Livery) drawShape(c *draw.Canvas, at draw.Spot, radius float64, colour draw.Colour) {
	c.RegularPolygon(at, l.sides, radius*l.size, l.angle, colour)
}

func (l Livery) drawCar(c *draw.Canvas, at draw.Spot, heading float64) {
	c.Paint(raceart.Car(l.colour), draw.Placement{At: at, Scale: cellSize, Angle: heading})
	l.drawShape(c, at.Step(heading, -3), 5, draw.Paper)
}

// offsetSpot returns a point's place in the picture, shifted by a multiple of the livery's offset.
func (l Livery) offsetSpot(p race.Point, times float64) draw.Spot {
	at := spotOf(p)
	return draw.Spot{X: at.X + l.offset.X*times, Y: at.Y + l.offset.Y*times}
}

// recentTurns is how many turns of each trail are drawn during the race.
const recentTurns = 5

const (
	crashRed    draw.Colour = 0xff6b5e
	ghostGrey   draw.Colour = 0x8b94a3
	burstYellow draw.Colour = 0xffd447
)

// Picture draws an entry as a PNG. In the garage, it shows the bare track. In a race, it adds the cars, their
// latest moves and the player's landing points. Once the race is over or quit, it shows the whole trails instead.
func (s *Store) Picture(e Entry, quit bool) ([]byte, error) {
	track, background, err := s.trackWithBackground(e)
	if err != nil {
		return nil, err
	}
	done := s.pool.WaitForTurn()
	defer done()
	c := background.Copy()
	switch {
	case e.Race == nil:
	case quit || e.Finished():
		drawGhost(c, e.GhostLap, 0, len(e.GhostLap))
		drawCars(c, *e.Race, true)
	default:
		drawGhost(c, e.GhostLap, e.Race.Turns-recentTurns, e.Race.Turns)
		drawCoasting(c, e.Race.Player())
		drawCars(c, *e.Race, false)
		drawLandings(c, *e.Race, e.Race.Options(track))
	}
	return c.PNG()
}

func (s *Store) trackWithBackground(e Entry) (*race.Track, *draw.Canvas, error) {
	track, err := s.Track(e)
	if err != nil {
		return nil, nil, err
	}
	background, err := s.backgrounds.Get(e.TrackID(), func() (*draw.Canvas, error) {
		return drawBackground(s.pool, track), nil
	})
	return track, background, err
}

// drawGhost draws the record lap between two turns, as a grey trail and a grey car. The car has a ring round it,
// so that it shows even under another.
func drawGhost(c *draw.Canvas, lap []race.Point, afterTurn, turn int) {
	if len(lap) == 0 {
		return
	}
	turn = min(turn, len(lap)-1)
	for i := max(afterTurn, 0); i < turn; i++ {
		c.Stroke(spotOf(lap[i]), spotOf(lap[i+1]), 8, ghostGrey)
	}
	at := spotOf(lap[turn])
	c.Shape(draw.Shade, draw.Dot(at, 21), draw.Dot(at, 18.5).Hole())
	c.Paint(raceart.Car(ghostGrey), draw.Placement{At: at, Scale: cellSize, Angle: raceart.Heading(lap[:turn+1])})
}

// drawCars draws the trails and the cars, with the player's on top.
// Finishers have left the track, so only the picture of the whole race shows them.
func drawCars(c *draw.Canvas, r race.Race, wholeRace bool) {
	afterTurn := max(r.Turns-recentTurns, 0)
	if wholeRace {
		afterTurn = 0
	}
	for i, car := range slices.Backward(r.Cars) {
		drawTrail(c, car, LiveryOf(i), afterTurn)
	}
	for i, car := range slices.Backward(r.Cars) {
		livery, at := LiveryOf(i), spotOf(car.At)
		if car.Finished() || car.Driver == race.Rival {
			at = livery.offsetSpot(car.At, 2.5) // these may share a point with another car
		}
		if wholeRace || !car.Finished() {
			livery.drawCar(c, at, raceart.Heading(car.Trail))
		}
	}
}

func trailThickness(car race.Car) float64 {
	if car.Driver == race.Player {
		return 4
	}
	return 2.5
}

func drawTrail(c *draw.Canvas, car race.Car, livery Livery, afterTurn int) {
	thickness := trailThickness(car)
	for turn := afterTurn; turn < car.Turns(); turn++ {
		from, to := livery.offsetSpot(car.Trail[turn], 1), livery.offsetSpot(car.Trail[turn+1], 1)
		if from != to {
			c.Stroke(from, to, thickness, livery.trailColour())
			livery.drawShape(c, from, 3+thickness/2, livery.trailColour())
		}
	}
	for _, crash := range car.Crashes {
		if crash.Turn > afterTurn {
			drawCrash(c, spotOf(car.Trail[crash.Turn]), spotOf(crash.Hit), livery)
		}
	}
}

// drawCrash draws a burst, and a thin line to it from where the car stopped.
func drawCrash(c *draw.Canvas, from, hit draw.Spot, livery Livery) {
	c.Stroke(from, hit, 1.5, livery.trailColour())
	c.Shape(draw.Paper, draw.Star(hit, 16, 8, 0.45, 0))
	c.Shape(livery.colour, draw.Star(hit, 13, 8, 0.48, 0))
	c.Shape(burstYellow, draw.Star(hit, 7, 8, 0.45, 0))
}

// drawCoasting draws a dotted line to the middle landing point.
func drawCoasting(c *draw.Canvas, car race.Car) {
	from, to := spotOf(car.At), spotOf(car.At.Add(car.Velocity))
	for along := 24.0; along < math.Hypot(to.X-from.X, to.Y-from.Y); along += 8 {
		c.Disc(from.Step(from.Angle(to), along), 2, draw.Paper)
	}
}

// drawLandings marks where each of the nine arrows leads, in the layout of the buttons.
// A ring is safe, a cross crashes, and a dash is beyond the vehicle's limits.
func drawLandings(c *draw.Canvas, r race.Race, options [race.Arrows]race.Option) {
	coasting := r.Player().At.Add(r.Player().Velocity)
	for arrow, option := range options {
		target := coasting.Add(race.Arrow(arrow).Push())
		// A landing point that would be off the picture is drawn at its edge.
		at := spotOf(race.Point{X: min(max(target.X, -1), race.Width), Y: min(max(target.Y, -1), race.Height)})
		drawLanding(c, at, option.Outcome(), r.CarAt(target) >= 0)
	}
}

// drawLanding marks one landing point. A mark on a car is small and white, so that the car still shows.
func drawLanding(c *draw.Canvas, at draw.Spot, outcome race.Outcome, isOnCar bool) {
	switch {
	case isOnCar && outcome == race.Crashes:
		drawCross(c, at, 8, 5.5, draw.Ink)
		drawCross(c, at, 6.5, 2.5, draw.Paper)
	case isOnCar: // the player at rest, or a point that they cannot reach
	case outcome == race.BeyondLimits:
		c.Stroke(at.Step(0, -7.5), at.Step(0, 7.5), 7, draw.Paper)
		c.Stroke(at.Step(0, -6), at.Step(0, 6), 4, draw.Muted)
	case outcome == race.Crashes:
		c.Disc(at, 10, draw.Ink) // which sets it apart from the red and white of a kerb
		drawCross(c, at, 8, 4, crashRed)
	default:
		c.Disc(at, 8.5, draw.Paper)
		c.Disc(at, 7, LiveryOf(0).colour)
		c.Disc(at, 3.5, draw.Paper)
	}
}

func drawCross(c *draw.Canvas, at draw.Spot, radius, thickness float64, colour draw.Colour) {
	for _, angle := range [...]float64{math.Pi / 4, -math.Pi / 4} {
		c.Stroke(at.Step(angle, -radius), at.Step(angle, radius), thickness, colour)
	}
}
