package garden_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/internal/proptest"
)

func firstUnsuited(g garden.Garden) (garden.Item, bool) {
	i := slices.IndexFunc(g.Survey(), func(v garden.Verdict) bool { return v.Unsuited })
	if i < 0 {
		return garden.Item{}, false
	}
	return g.Items[i], true
}

func adviceFor(g garden.Garden, tree garden.Item) garden.Advice {
	return g.Advise([]int{tree.Number})[tree.Number]
}

func TestAdviceAgreesWithTryingEverySpot(t *testing.T) {
	seen := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		g := smallGarden(t)
		tree, found := firstUnsuited(g)
		if !found {
			return
		}
		spots := tryEverySpot(g, func(p garden.Point) (garden.Garden, error) { return g.Move(tree.Number, p) })
		widest, suitable, harmless := -1, false, false
		for p, o := range spots {
			if !touches(g, p) && !o.unsuited {
				widest = max(widest, spots.margin(p))
				suitable = true
				harmless = harmless || !o.spoilsOthers
			}
		}

		advice := adviceFor(g, tree)
		if (advice.Spot != nil) != harmless || advice.SpoilsOthers != (suitable && !harmless) {
			t.Fatalf("got %+v, where a suitable spot exists: %v, and one that harms no other tree: %v",
				advice, suitable, harmless)
		}
		if advice.Spot == nil {
			seen["no spot"]++
			return
		}
		spot, overhangs := *advice.Spot, widest < 0
		got, isFree := spots[spot]
		if !isFree || touches(g, spot) || got != (outcome{overhangs: overhangs}) || advice.Overhangs != overhangs {
			t.Fatalf("%v gives %+v, with the advice %+v", spot, got, advice)
		}
		if overhangs {
			seen["an overhang"]++
			return
		}
		margin := spots.marginForNudges(spot)
		if margin < widest {
			t.Fatalf("%v has a margin of %d, but another spot has %d", spot, margin, widest)
		}
		for p := range spots {
			isNearer := squaredDistance(p, tree.At) < squaredDistance(spot, tree.At)
			if isNearer && !touches(g, p) && spots.margin(p) >= margin {
				t.Fatalf("%v is as good as %v, and nearer", p, spot)
			}
		}
		if spots.contains(func(o outcome) bool { return o.spoilsOthers && !o.unsuited }) {
			seen["a tree to spare"]++
		}
	})
	if len(seen) < 3 {
		t.Errorf("some kinds of advice never came up: %v", seen)
	}
}

func squaredDistance(a, b garden.Point) garden.Length {
	return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)
}

func TestEachPieceOfAdviceSuitsItsTreeAndSpoilsNoOther(t *testing.T) {
	followed := 0
	proptest.Check(t, func(t *rapid.T) {
		g := anyGarden(t, m(rapid.SampledFrom([]float64{8, 60}).Draw(t, "longest")))
		was := g.Survey()
		var unsuited []int
		for i, verdict := range was {
			if verdict.Unsuited {
				unsuited = append(unsuited, g.Items[i].Number)
			}
		}
		for number, advice := range g.Advise(unsuited) {
			if advice.Spot == nil {
				continue
			}
			followed++
			moved, err := g.Move(number, *advice.Spot)
			if err != nil {
				t.Fatalf("the advice %+v is refused: %v", advice, err)
			}
			if tree, _ := moved.Item(number); moved.Overhangs(tree) != advice.Overhangs {
				t.Fatalf("the advice %+v gives %+v", advice, tree)
			}
			for i, verdict := range moved.Survey() {
				if verdict.Unsuited && (!was[i].Unsuited || g.Items[i].Number == number) {
					t.Fatalf("with item %d at %v, item %d has %v h",
						number, *advice.Spot, g.Items[i].Number, verdict.Hours)
				}
			}
		}
	})
	if followed == 0 {
		t.Error("no garden had advice to follow")
	}
}

// plotWithTwoWarnings has an apple (item 3) in a shed's shade, and a maple (item 4) in too much sun.
func plotWithTwoWarnings(t *testing.T, latitude float64) *plot {
	t.Helper()
	return newPlot(t, 12, 8, latitude).
		put(box("Shed", 3, 2, 2.4), 1, 5).
		put(bed(), 0, 0).
		put(apple(), 2.5, 4.6).
		put(garden.NewTree("Maple", m(3), m(3), false, false), 9, 6)
}

func TestEachMoveMendsAWarningAndNoNudgeBringsOneBack(t *testing.T) {
	const appleNumber, mapleNumber = 3, 4
	for _, latitude := range []float64{45, london} {
		for _, order := range [][]int{{appleNumber, mapleNumber}, {mapleNumber, appleNumber}} {
			p := plotWithTwoWarnings(t, latitude)
			if got := countWarnings(p.Garden); got != 2 {
				t.Fatalf("at %v, it starts with %d warnings", latitude, got)
			}
			for _, number := range order {
				before := countWarnings(p.Garden)
				if before == 0 {
					break // moving the maple can mend the apple too
				}
				spot := p.Advise(order)[number].Spot
				if spot == nil || countWarnings(p.apply(p.Move(number, *spot)).Garden) >= before {
					t.Fatalf("at %v, moving item %d to %v mends nothing", latitude, number, spot)
				}
				for _, towards := range []garden.Direction{garden.North, garden.East, garden.South, garden.West} {
					nudged, err := p.Nudge(number, towards, 2)
					if err != nil {
						t.Fatalf("at %v, item %d cannot go %s of %v: %v", latitude, number, towards, spot, err)
					}
					if countWarnings(nudged) >= before {
						t.Errorf("at %v, nudging item %d %s of %v brings a warning", latitude, number, towards, spot)
					}
				}
			}
		}
	}
}

func TestTwoPiecesOfAdviceCanBothBeFollowed(t *testing.T) {
	p := plotWithTwoWarnings(t, 45)
	for number, advice := range p.Advise([]int{3, 4}) {
		p.apply(p.Move(number, *advice.Spot))
	}
	if got := countWarnings(p.Garden); got != 0 {
		t.Errorf("%d warnings are left in %+v", got, p.Items)
	}

	p = newPlot(t, 12, 8, 45).put(box("Wall", 12, 0.3, 3), 0, 7.7).put(fern(), 6, 2).put(fern(), 6, 1.5)
	if advice := p.Advise([]int{2, 3}); *advice[2].Spot == *advice[3].Spot {
		t.Errorf("both ferns are sent to %v", *advice[2].Spot)
	}
}

func TestAShadeTreeIsNotSentIntoItsOwnShadow(t *testing.T) {
	p := newPlot(t, 12, 8, 45).put(fern(), 6, 6)
	if got := adviceFor(p.Garden, p.last()); got != (garden.Advice{}) {
		t.Errorf("alone in the sun, got %+v", got)
	}
}

func TestATreeIsNotSentAwayFromOneThatNeedsItsShade(t *testing.T) {
	// The maple would like the wall's shade, which is too far from the fern. The fern is too small to shade it.
	p := newPlot(t, 20, 8, 45).
		put(box("Wall", 6, 0.3, 3), 14, 7.7).
		put(garden.NewTree("Fern", 1, 1, false, true), 3, 4).
		put(garden.NewTree("Maple", m(4), m(4), false, false), 3, 5)
	if got := adviceFor(p.Garden, p.last()); p.Survey()[1].Unsuited || got != (garden.Advice{SpoilsOthers: true}) {
		t.Errorf("got %+v, with the verdicts %+v", got, p.Survey())
	}
}
