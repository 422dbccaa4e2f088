package garden_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/internal/proptest"
)

// depthIn returns how far a point is inside a convex outline. It is negative for a point outside.
func depthIn(outline []garden.Offset, p garden.Offset) float64 {
	least, most := math.Inf(1), math.Inf(-1)
	for i, from := range outline {
		to := outline[(i+1)%len(outline)]
		if length := math.Hypot(to.X-from.X, to.Y-from.Y); length > 1e-9 {
			toLeft := ((to.X-from.X)*(p.Y-from.Y) - (to.Y-from.Y)*(p.X-from.X)) / length
			least, most = min(least, toLeft), max(most, toLeft)
		}
	}
	return max(least, -most) // the corners may run either way round
}

func TestTheShadowsThatAreDrawnAddUpToTheSunMap(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		item, season := anyItem(t, m(4)), anySeason().Draw(t, "season")
		item.Height, item.At = max(item.Height, 1), at(4, 4)
		g := garden.Garden{Length: m(10), Width: m(10), Items: []garden.Item{item}}
		g.Latitude = rapid.Float64Range(-90, 90).Draw(t, "latitude")
		sunMap := g.SunMap(season)
		for range 20 {
			x, y := rapid.IntRange(0, 100).Draw(t, "x"), rapid.IntRange(0, 100).Draw(t, "y")
			spot := garden.Offset{X: float64(x) - float64(item.At.X), Y: float64(y) - float64(item.At.Y)}
			if item.Tree && math.Hypot(spot.X, spot.Y) < float64(item.Length)/2 {
				continue // the crown hides the few corners at its foot
			}
			const hair = 0.5 // straight sides cut a little off a curve
			var least, most garden.Hours
			for moment := range 24 * garden.Hour {
				sun := g.Sun(season, (float64(moment)+0.5)/float64(garden.Hour)-12)
				if !sun.IsAboveHorizon() {
					continue
				}
				depth := depthIn(item.ShadowOutline(sun), spot)
				if depth < -hair {
					least++
				}
				if depth < 1e-3 {
					most++
				}
			}
			if got := sunMap.Hours[y*sunMap.Columns+x]; got < least || got > most {
				t.Fatalf("the map has %v h at %v, and the outlines leave %v to %v h", got, spot, least, most)
			}
		}
	})
}
