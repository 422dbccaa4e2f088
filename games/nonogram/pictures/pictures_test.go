package pictures

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"recess/games/nonogram"
)

// everyPicture returns the picture of each seed at a size, until the things begin to repeat.
func everyPicture(t *testing.T, side int) (all []Picture) {
	t.Helper()
	for seed := range len(numbersAt(side)) {
		picture, err := ForSeed(side, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, picture)
	}
	return all
}

// checkPictures checks that there are at least 100 things, each once, and that each makes a sound puzzle.
func checkPictures(t *testing.T, side int, all []Picture, symmetries map[Number]nonogram.Symmetry) {
	t.Helper()
	names, grids := map[string]bool{}, map[string]bool{}
	for _, p := range all {
		name := p.Number.Name()
		names[name], grids[fmt.Sprint(p.Grid.Rows())] = true, true
		puzzle, err := nonogram.Solve(p.Grid.Clues(), nil)
		if err != nil || !puzzle.Goal.Equal(p.Grid) || p.Grid.Size != (nonogram.Size{Width: side, Height: side}) {
			t.Errorf("%s is no puzzle of size %d: %v", name, side, err)
		}
		got, want := p.Grid.Symmetry(), symmetries[p.Number]
		if want.LeftRight && !got.LeftRight || want.TopBottom && !got.TopBottom {
			t.Errorf("%s has lost its symmetry at size %d", name, side)
		}
		if p.Changed > p.Grid.Area()/25 {
			t.Errorf("%s needed %d changes at size %d", name, p.Changed, side)
		}
	}
	if len(all) < 100 || len(names) != len(all) || len(grids) != len(all) {
		t.Errorf("size %d has %d pictures, with %d names and %d grids", side, len(all), len(names), len(grids))
	}
}

func iconSymmetries(t *testing.T) map[Number]nonogram.Symmetry {
	t.Helper()
	symmetries := map[Number]nonogram.Symmetry{}
	for i, icon := range catalogue() {
		shape, err := icon.stencil()
		if err != nil {
			t.Fatal(err)
		}
		symmetries[Number(i+1)] = shape.Symmetry()
	}
	return symmetries
}

func TestSymmetricIconsAreKnownAsSuch(t *testing.T) {
	want := map[string]nonogram.Symmetry{
		"a heart": {LeftRight: true}, "a tree": {LeftRight: true}, "the moon": {TopBottom: true},
		"a snowflake": {LeftRight: true, TopBottom: true}, "a key": {}, "a clock": {}, "a printer": {},
	}
	for number, got := range iconSymmetries(t) {
		if symmetry, ok := want[number.Name()]; ok && got == symmetry {
			delete(want, number.Name())
		}
	}
	if len(want) > 0 {
		t.Errorf("not found: %v", want)
	}
}

// The digest covers every picture that a seed can give, so it also fails on a processor that draws one differently.
func TestSeedsKeepTheirPictures(t *testing.T) {
	symmetries, digest := iconSymmetries(t), sha256.New()
	for side := MinSide; side <= MaxSide; side++ {
		all := everyPicture(t, side)
		checkPictures(t, side, all, symmetries)
		for _, p := range all {
			fmt.Fprintln(digest, p.Number, p.Number.Name(), p.Grid.Rows())
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "952b5c6a66c1b3c6" {
		t.Errorf("got the digest %s", got)
	}
}

func TestOtherSizesAreRefused(t *testing.T) {
	for _, side := range []int{-1, 0, MinSide - 1, MaxSide + 1} {
		if _, err := ForSeed(side, 1); !errors.Is(err, ErrSide) {
			t.Errorf("side %d: got %v", side, err)
		}
	}
}

func TestADeckRepeatsNothingForMonthsAndNoSeedGivesItsPictures(t *testing.T) {
	deal := func(secret int64, count int) (dealt []Picture) {
		deck := Deck{Secret: secret}
		for range count {
			picture, next, err := deck.Deal()
			if err != nil {
				t.Fatal(err)
			}
			dealt, deck = append(dealt, picture), next
		}
		return dealt
	}
	dealt := deal(1, 120)
	checkPictures(t, DefaultSide, dealt, iconSymmetries(t))
	for _, seeded := range everyPicture(t, DefaultSide) {
		if slices.ContainsFunc(dealt, func(p Picture) bool { return p.Grid.Equal(seeded.Grid) }) {
			t.Errorf("a seed gives the deck's drawing of %s", seeded.Number.Name())
		}
	}
	if slices.EqualFunc(deal(2, 3), dealt[:3], func(a, b Picture) bool { return a.Number == b.Number }) {
		t.Error("two secrets give one order")
	}
}

// BenchmarkForSeed also reports the slowest picture of a size, as the best of its times.
func BenchmarkForSeed(b *testing.B) {
	for _, side := range []int{10, 15, 20, 25, 30} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			best := slices.Repeat([]time.Duration{time.Hour}, len(numbersAt(side)))
			for seed := 0; b.Loop(); seed++ {
				began := time.Now()
				if _, err := ForSeed(side, uint64(seed)); err != nil {
					b.Fatal(err)
				}
				best[seed%len(best)] = min(best[seed%len(best)], time.Since(began))
			}
			if b.N >= len(best) {
				b.ReportMetric(slices.Max(best).Seconds()*1000, "slowest-ms")
			}
		})
	}
}
