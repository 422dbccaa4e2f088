package raceart

import (
	"math"
	"testing"

	"recess/games/race"
)

func TestSceneryKeepsOffTheRoad(t *testing.T) {
	for seed := range int64(12) {
		name := race.TrackNames()[min(seed, 3)]
		track, err := race.NewTrack(name, seed)
		if err != nil {
			t.Fatal(err)
		}
		figure := scenery(track)
		if len(figure) == 0 {
			t.Errorf("%s %d has no scenery", name, seed)
		}
		for _, shape := range figure {
			for _, outline := range shape.Outlines {
				for _, n := range outline {
					if p := (race.Point{X: int(math.Round(n.X)), Y: int(math.Round(n.Y))}); track.At(p) != race.Wall {
						t.Fatalf("%s %d has scenery at %v", name, seed, p)
					}
				}
			}
		}
	}
}

func TestACarPointsTheWayThatItLastWent(t *testing.T) {
	for want, trail := range map[float64][]race.Point{
		0:            {{X: 3, Y: 3}, {X: 3, Y: 3}},
		math.Pi / 2:  {{X: 0, Y: 3}, {X: 3, Y: 3}, {X: 3, Y: 5}, {X: 3, Y: 5}},
		-math.Pi / 4: {{X: 3, Y: 3}, {X: 5, Y: 1}},
	} {
		if got := Heading(trail); got != want {
			t.Errorf("%v gives %v, want %v", trail, got, want)
		}
	}
}
