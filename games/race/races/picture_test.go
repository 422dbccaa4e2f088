package races

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"recess/games/race"
	"recess/games/race/raceart"
	"recess/internal/draw"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startRace(store *Store, track, vehicle string) Entry {
	return must(store.Drive(Entry{Track: track, Level: "hard", Seed: 1}, vehicle))
}

func colourAt(picture image.Image, p race.Point, right, down int) draw.Colour {
	at := pixelOf(p)
	c := picture.At(at.X+right, at.Y+down).(color.RGBA)
	return draw.Colour(c.R)<<16 | draw.Colour(c.G)<<8 | draw.Colour(c.B)
}

// showsNear reports whether a colour is anywhere in a point's square.
func showsNear(picture image.Image, p race.Point, colour draw.Colour) bool {
	for i := range cellSize * cellSize {
		if colourAt(picture, p, i%cellSize-cellSize/2, i/cellSize-cellSize/2) == colour {
			return true
		}
	}
	return false
}

func TestThePictureShowsEachCarAndLandingPointInUnder40kB(t *testing.T) {
	store := NewStore(nil, nil, new(draw.Pool))
	for _, name := range race.TrackNames() {
		e := startRace(store, name, "racer")
		track := must(store.Track(e))
		for presses := 0; ; presses++ {
			data := must(store.Picture(e, false))
			if len(data) >= 40_000 {
				t.Errorf("%s, turn %d: %d bytes", name, e.Race.Turns, len(data))
			}
			if e.Finished() {
				break
			}
			checkPicture(t, must(png.Decode(bytes.NewReader(data))), *e.Race, track)
			e = must(store.Steer(e, recklessArrow(track, *e.Race, presses)))
		}
	}
}

// recklessArrow picks arrows that finish the lap, but with some crashes.
func recklessArrow(track *race.Track, r race.Race, presses int) (best race.Arrow) {
	options, fewest := r.Options(track), 1000
	for arrow := range race.Arrows {
		if options[arrow].Outcome() == race.Safe && presses%9 != 8 && track.Steps(options[arrow].To) < fewest {
			best, fewest = arrow, track.Steps(options[arrow].To)
		}
	}
	return best
}

func checkPicture(t *testing.T, picture image.Image, r race.Race, track *race.Track) {
	t.Helper()
	player := r.Player()
	for i, car := range r.Cars {
		if !car.Finished() && !showsNear(picture, car.At, LiveryOf(i).colour) {
			t.Fatalf("turn %d: car %d does not show", r.Turns, i)
		}
	}
	for arrow, option := range r.Options(track) {
		target := player.At.Add(player.Velocity).Add(race.Arrow(arrow).Push())
		want := [...]draw.Colour{draw.Paper, LiveryOf(0).colour}
		switch {
		case r.CarAt(target) >= 0 || !pixelOf(target).In(picture.Bounds()) || min(target.X, target.Y) < -1:
			continue
		case option.Exceeds != race.NoLimit:
			want = [...]draw.Colour{draw.Muted, draw.Muted}
		case option.Crash != nil:
			want = [...]draw.Colour{crashRed, colourAt(picture, target, 5, 0)}
		}
		got := [...]draw.Colour{colourAt(picture, target, 0, 0), colourAt(picture, target, 5, 0)}
		if got != want {
			t.Fatalf("turn %d: arrow %d is drawn in %06x, want %06x", r.Turns, arrow, got, want)
		}
	}
}

func TestOnlyTheLastPictureHasTheWholeTrail(t *testing.T) {
	store := NewStore(nil, nil, new(draw.Pool))
	e := startRace(store, "oval", "kart")
	start := e.Race.Player().At
	e = must(store.Steer(e, race.Right))
	for range 6 {
		e = must(store.Steer(e, race.Coast))
	}
	for quit, wantsTrail := range map[bool]bool{false: false, true: true} {
		picture := must(png.Decode(bytes.NewReader(must(store.Picture(e, quit)))))
		hasTrail := colourAt(picture, start, 0, 0) == LiveryOf(0).trailColour()
		if hasTrail != wantsTrail {
			t.Errorf("quit is %t, and the start has a trail: %t", quit, hasTrail)
		}
	}
}

func TestEachRandomTrackIsDrawnAsItIs(t *testing.T) {
	store := NewStore(nil, nil, new(draw.Pool))
	for seed := range int64(3) {
		e := Entry{Track: race.Random, Seed: seed}
		track := must(store.Track(e))
		picture := must(png.Decode(bytes.NewReader(must(store.Picture(e, false)))))
		for i := range race.Width * race.Height {
			p := race.Point{X: i % race.Width, Y: i / race.Width}
			// A square's corners show its surface, unless an arrow or the line is painted there.
			for _, corner := range []image.Point{{-10, -10}, {9, -10}, {-10, 9}, {9, 9}} {
				got := colourAt(picture, p, corner.X, corner.Y)
				isRoad := got == raceart.Asphalt || got == raceart.Sand
				isPainted := track.At(p) == race.Line || showsNear(picture, p, raceart.RoadSign)
				if isRoad != (track.At(p) != race.Wall) && !isPainted {
					t.Fatalf("seed %d: %v is %c, and has a corner in %06x", seed, p, track.At(p), got)
				}
			}
		}
	}
}

func TestTheArrowsOnTheOvalPointClockwise(t *testing.T) {
	encoded := must(NewStore(nil, nil, new(draw.Pool)).Picture(Entry{Track: "oval"}, false))
	picture := must(png.Decode(bytes.NewReader(encoded)))
	for at, forwards := range map[race.Point]int{{X: 16, Y: 5}: 1, {X: 14, Y: 18}: -1} {
		head, tail := colourAt(picture, at, 5*forwards, 7), colourAt(picture, at, -5*forwards, 7)
		if head != raceart.RoadSign || tail == raceart.RoadSign {
			t.Errorf("at %v the head is %06x and the tail %06x", at, head, tail)
		}
	}
}

func TestAnUnusableDisplayNameIsReplacedByANeutralName(t *testing.T) {
	for usual, want := range map[string]string{"Ada": "Ada", "A\u202eda": "A da", "\u3164": "Driver", "": "Driver"} {
		if got := NewEntry(usual, 1).Name; got != want {
			t.Errorf("%q gave %q", usual, got)
		}
	}
}

func BenchmarkBackground(b *testing.B) {
	var pool draw.Pool
	track := must(race.NewTrack("quarry", 0))
	for b.Loop() {
		drawBackground(&pool, track)
	}
}
