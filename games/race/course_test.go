package race

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestARivalRepeatsItsLapAndIsInNobodysWay(t *testing.T) {
	onTracks(t, 6, func(t *testing.T, track *Track, seed int64) {
		course := NewCourse(track, Vehicles()[seed%3])
		if turns := course.Replay(course.DriveAs(Searcher)).Turns(); turns != course.FewestTurns() {
			t.Errorf("Search took %d turns, want %d", turns, course.FewestTurns())
		}
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		wild := course.Drive(func(Car) (Arrow, bool) { return Arrow(random.IntN(int(Arrows))), true })
		greedy := course.DriveAs(Greedy)
		for _, laps := range [][2][]Arrow{{greedy, greedy}, {greedy, wild}, {wild, greedy}} {
			r := course.Against(laps[1])
			for !r.IsOver() {
				r = steer(t, track, r, laps[0][r.Turns])
			}
			for i, car := range r.Cars {
				car.Driver, car.Arrows = Player, nil
				if alone := course.Replay(laps[i]); !reflect.DeepEqual(car, alone) {
					t.Fatalf("car %d drove %+v, but alone %+v", i, car, alone)
				}
			}
		}
	})
}

func TestASafeMoveIsASafeOption(t *testing.T) {
	onTracks(t, 3, func(t *testing.T, track *Track, seed int64) {
		course := NewCourse(track, Vehicles()[seed%3])
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		course.Drive(func(car Car) (Arrow, bool) {
			for arrow, option := range raceFrom(car.Vehicle, car.State).Options(track) {
				next, isSafe := track.SafeMove(car.Vehicle, car.State, ArrowFor(Arrow(arrow).Push()))
				if isSafe != (option.Outcome() == Safe) || isSafe && next != option.To {
					t.Errorf("%v, %v: got %v and %t, want %+v", car.State, arrow, next, isSafe, option)
				}
			}
			return Arrow(random.IntN(int(Arrows))), true
		})
	})
}
