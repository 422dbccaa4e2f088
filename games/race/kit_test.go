package race

import (
	"fmt"
	"testing"
)

func mustTrack(t testing.TB, name string, seed int64) *Track {
	t.Helper()
	track, err := NewTrack(name, seed)
	if err != nil {
		t.Fatal(err)
	}
	return track
}

func vehicle(name string) Vehicle {
	v, _ := VehicleNamed(name)
	return v
}

// onTracks runs a parallel subtest on each drawn track, and on some random ones: a twentieth as many with -short.
func onTracks(t *testing.T, random int, test func(*testing.T, *Track, int64)) {
	t.Helper()
	run := func(name string, seed int64) {
		t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
			t.Parallel()
			test(t, mustTrack(t, name, seed), seed)
		})
	}
	for _, name := range drawnTrackNames() {
		run(name, 0)
	}
	if testing.Short() {
		random /= 20
	}
	for seed := range int64(random) {
		run(Random, seed)
	}
}

func drawnTrackNames() []string { return TrackNames()[:len(TrackNames())-1] }

// raceFrom returns a race with a car in each of the states. Every car obeys the player's arrow.
func raceFrom(v Vehicle, states ...State) (r Race) {
	for _, s := range states {
		car := newCar(Player, v, s.At)
		car.State = s
		r.Cars = append(r.Cars, car)
	}
	return r
}

func raceToEnd(track *Track, r Race) Race {
	for !r.IsOver() {
		r = r.playTurn(track, Coast)
	}
	return r
}

func steer(t *testing.T, track *Track, r Race, arrows ...Arrow) Race {
	t.Helper()
	for _, arrow := range arrows {
		var err error
		if r, err = r.Steer(track, arrow); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func bestArrow(track *Track, r Race) Arrow {
	return Corner{Vehicle: r.Player().Vehicle, State: r.Player().State}.ChoiceOf(Searcher, track).Arrow
}
