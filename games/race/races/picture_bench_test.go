package races

import (
	"testing"

	"recess/internal/draw"
)

// raceFor returns a race in which the player has pressed some arrows, or has finished.
func raceFor(store *Store, trackName string, presses int) Entry {
	e := startRace(store, trackName, "racer")
	for press := 0; press < presses && !e.Finished(); press++ {
		e = must(store.Steer(e, recklessArrow(must(store.Track(e)), *e.Race, press)))
	}
	return e
}

func BenchmarkPicture(b *testing.B) {
	store := NewStore(nil, nil, new(draw.Pool))
	turn, finish := raceFor(store, "quarry", 7), raceFor(store, "quarry", 1000)
	measure := func(name string, picture func() ([]byte, error)) {
		b.Run(name, func(b *testing.B) {
			size := len(must(picture()))
			for b.Loop() {
				must(picture())
			}
			b.ReportMetric(float64(size)/1000, "kB")
		})
	}
	measure("turn", func() ([]byte, error) { return store.Picture(turn, false) })
	measure("finish", func() ([]byte, error) { return store.Picture(finish, false) })
	measure("replay", func() ([]byte, error) { return store.Replay(finish, finish.Race.Cars...) })
}
