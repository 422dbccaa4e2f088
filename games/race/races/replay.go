package races

import (
	"slices"
	"time"

	"recess/games/race"
	"recess/games/race/raceart"
	"recess/internal/draw"
)

const (
	frameTime = 90 * time.Millisecond
	// A replay has up to mostFramesInTurn frames for each turn, if that makes no more than mostFrames.
	// So a long lap plays faster.
	mostFrames, mostFramesInTurn = 120, 3
)

// Replay animates the laps of up to four cars on an entry's track, as a GIF.
// The first frame has the whole trails, because it is all that shows where animations are turned off.
func (s *Store) Replay(e Entry, cars ...race.Car) ([]byte, error) {
	_, background, err := s.trackWithBackground(e)
	if err != nil {
		return nil, err
	}
	done := s.pool.WaitForTurn()
	defer done()
	animation := background.Animate()
	animation.AddFrame(2*time.Second, func(c *draw.Canvas) { drawCars(c, race.Race{Cars: cars}, true) })

	turns := 1
	for _, car := range cars {
		turns = max(turns, car.Turns())
	}
	framesInTurn := min(mostFrames/turns, mostFramesInTurn)
	for frame := range turns*framesInTurn + 1 {
		turn, part := frame/framesInTurn, float64(frame%framesInTurn)/float64(framesInTurn)
		animation.AddFrame(frameTime, func(c *draw.Canvas) { drawMoment(c, cars, turn, part) })
	}
	return animation.GIF()
}

// drawMoment draws the cars when they have played some turns, and a part of the next.
func drawMoment(c *draw.Canvas, cars []race.Car, turn int, part float64) {
	isToCome := func(crash race.Crash) bool { return crash.Turn > turn }
	const apart = 3 // the leaders of a league may all drive the same lap
	spots := make([]draw.Spot, len(cars))
	for i, car := range slices.Backward(cars) {
		livery := LiveryOf(i)
		last, next := car.Trail[min(turn, car.Turns())], car.Trail[min(turn+1, car.Turns())]
		car.Trail = car.Trail[:min(turn, car.Turns())+1]
		car.Crashes = slices.DeleteFunc(slices.Clone(car.Crashes), isToCome)
		drawTrail(c, car, livery, max(turn-recentTurns, 0))

		from, to := livery.offsetSpot(last, apart), livery.offsetSpot(next, apart)
		spots[i] = from.Towards(to, part)
		c.Stroke(livery.offsetSpot(last, 1), spots[i], trailThickness(car), livery.trailColour())
	}
	for i, at := range slices.Backward(spots) {
		trail := cars[i].Trail
		LiveryOf(i).drawCar(c, at, raceart.Heading(trail[:min(turn+2, len(trail))]))
	}
}
