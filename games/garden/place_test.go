package garden_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/internal/proptest"
)

func TestAnItemTakesTheFirstFreePlace(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g := anyGarden(t, m(3))
		item := garden.Item{Length: lengths(1, m(2)).Draw(t, "length"), Width: lengths(1, m(2)).Draw(t, "width")}
		x := rapid.Ptr(lengths(0, g.Length), true).Draw(t, "x")
		got, err := g.Add(item, x, nil)
		for _, item.Rotated = range []bool{false, true} {
			for i := range g.Length * g.Width {
				if x != nil && *x != i%g.Length {
					continue
				}
				want, refusal := g.Add(item, new(i%g.Length), new(i/g.Length))
				if refusal != nil {
					continue
				}
				last := len(g.Items)
				if err != nil {
					t.Fatalf("got %v, want %+v", err, want.Items[last])
				}
				if got.Items[last] != want.Items[last] {
					t.Fatalf("got %+v, want %+v", got.Items, want.Items[last])
				}
				return
			}
		}
		if err == nil {
			t.Fatalf("there is no room, but got %+v", got.Items)
		}
	})
}

func TestAnItemThatFitsNowhereIsRefused(t *testing.T) {
	p := newPlot(t, 2, 1, 45)
	if _, err := p.Add(box("Shed", 3, 1, 2), nil, nil); !errors.Is(err, garden.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if _, err := p.put(bed(), 0, 0).Add(bed(), nil, nil); !errors.Is(err, garden.ErrNoRoom) {
		t.Errorf("got %v", err)
	}
	if _, err := p.Add(apple(), new(m(3)), nil); fmt.Sprint(err) != "it would pass the east edge by 1 m" {
		t.Errorf("got %v", err)
	}
}

func TestTreesTakeTheFirstSpotWithRoomForTheirCrowns(t *testing.T) {
	p := newPlot(t, 100, 100, 45)
	for _, want := range []garden.Point{at(20.5, 20.5), at(60.5, 20.5), at(40, 55.5)} {
		if got := p.apply(p.Add(oak(), nil, nil)).last().At; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	p = newPlot(t, 12, 8, 45)
	if got := p.apply(p.Add(oak(), nil, nil)).last().At; got != at(4, 4) {
		t.Errorf("an oak that can't fit is at %v, and could overhang less", got)
	}
	p = newPlot(t, 100, 100, 45)
	if got := p.apply(p.Add(oak(), nil, new(m(33.3)))).last().At; got != at(20.5, 33.3) {
		t.Errorf("given only y, got %v", got)
	}
}

func TestPlacingAddsNoWarningIfAnySpotAddsNone(t *testing.T) {
	seen := map[string]int{}
	proptest.Check(t, func(t *rapid.T) {
		before, item := smallGarden(t), anyItem(t, m(2))
		item.Rotated = false
		x := rapid.OneOf(rapid.Just[*garden.Length](nil), rapid.Ptr(lengths(0, before.Length), true)).Draw(t, "x")
		after, err := before.Add(item, x, nil)

		orientations := []bool{false}
		if item.CanRotate() {
			orientations = append(orientations, true)
		}
		for _, item.Rotated = range orientations {
			spots := tryEverySpot(before, func(p garden.Point) (garden.Garden, error) {
				return before.Add(item, &p.X, &p.Y)
			})
			widest := -1
			for p := range spots {
				if (x == nil || p.X == *x) && (!item.Tree || !touches(before, p)) {
					widest = max(widest, spots.margin(p))
				}
			}
			if widest < 0 {
				continue
			}
			if err != nil {
				t.Fatalf("there is a spot without a warning, but got %v", err)
			}
			placed := after.Items[len(before.Items)]
			isAgainstAnItem := item.Tree && touches(before, placed.At)
			if placed.Rotated != item.Rotated || x != nil && placed.At.X != *x || isAgainstAnItem {
				t.Fatalf("got %+v", placed)
			}
			if got := spots.marginForNudges(placed.At); got < widest {
				t.Fatalf("%+v has a margin of %d, but another spot has %d", placed, got, widest)
			}
			if spots.contains(func(o outcome) bool { return o.spoilsOthers }) {
				seen[map[bool]string{true: "tree", false: "box"}[item.Tree]]++
			}
			return
		}
	})
	if seen["tree"] == 0 || seen["box"] == 0 {
		t.Errorf("too few items could have spoiled a tree: %v", seen)
	}
}

func TestAShedIsNotPutWhereItWouldShadeATree(t *testing.T) {
	p := newPlot(t, 12, 8, sydney).put(apple(), 3, 2.2)
	shed := box("Shed", 6, 2, 2.4)
	if inCorner := (&plot{p.Garden, t}).put(shed, 0, 0); !inCorner.Survey()[0].Unsuited {
		t.Fatal("the first free place does the apple no harm")
	}
	if got := countWarnings(p.apply(p.Add(shed, nil, nil)).Garden); got != 0 {
		t.Errorf("at %v, the shed adds %d warnings", p.last().At, got)
	}
}

func TestATightFitIsFoundBetweenThePointsOfALargeGarden(t *testing.T) {
	p := newPlot(t, 200, 3, 45)
	if got := p.apply(p.Add(garden.NewTree("Olive", m(3), m(4), true, false), nil, nil)).last(); p.Overhangs(got) {
		t.Errorf("the olive at %v overhangs", got.At)
	}
	p = newPlot(t, 200, 2, 45).put(box("Lawn", 50.3, 2, 0), 0, 0).put(box("Lawn", 146.7, 2, 0), 53.3, 0)
	if got := p.apply(p.Add(box("Shed", 3, 2, 2.4), nil, nil)).last().At; got != at(50.3, 0) {
		t.Errorf("the shed is at %v", got)
	}
}
