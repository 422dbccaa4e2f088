package garden_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/internal/proptest"
)

func TestAnItemTakesTheFirstFreePlace(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g := anyGarden(t, m(3))
		it := garden.Item{Length: lengths(1, m(2)).Draw(t, "length"), Width: lengths(1, m(2)).Draw(t, "width")}
		x := rapid.Ptr(lengths(0, g.Length), true).Draw(t, "x")
		got, err := g.Add(it, x, nil)
		for _, it.Rotated = range []bool{false, true} {
			for i := range g.Length * g.Width {
				if want, refusal := g.Add(it, new(i%g.Length), new(i/g.Length)); refusal == nil && (x == nil || *x == i%g.Length) {
					if last := len(g.Items); err != nil || got.Items[last] != want.Items[last] {
						t.Fatalf("got %+v (%v), want %+v", got.Items, err, want.Items[last])
					}
					return
				}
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
	if _, err := p.Add(apple(), new(m(3)), nil); err == nil || err.Error() != "it would pass the east edge by 1 m" {
		t.Errorf("got %v", err)
	}
}

func TestTreesTakeTheFirstSpotWithRoomForTheirCrowns(t *testing.T) {
	p := newPlot(t, 100, 100, 45)
	for _, want := range []garden.Point{at(20, 20), at(60, 20), at(39.5, 55)} {
		if got := p.did(p.Add(oak(), nil, nil)).last().At; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	p = newPlot(t, 12, 8, 45)
	if got := p.did(p.Add(oak(), nil, nil)).last().At; got != at(4, 4) {
		t.Errorf("an oak that can't fit is at %v, and could overhang less", got)
	}
	p = newPlot(t, 100, 100, 45)
	if got := p.did(p.Add(oak(), nil, new(m(33.3)))).last().At; got != at(20, 33.3) {
		t.Errorf("given only y, got %v", got)
	}
}

func TestATreeGetsSuitableLightIfThereIsAny(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		before := anyGarden(t, m(8))
		g, err := before.Add(garden.NewTree("Tree", m(2), m(3), rapid.Bool().Draw(t, "sun"), rapid.Bool().Draw(t, "shade")), nil, nil)
		if err != nil || touches(before, g.Items[len(g.Items)-1].At) {
			t.Fatalf("it was refused (%v), or planted against something in %+v", err, g.Items)
		}
		if verdict := g.Survey()[len(g.Items)-1]; verdict.Better != nil {
			t.Fatalf("it went to %v, but %v would suit it", g.Items[len(g.Items)-1].At, verdict.Better)
		}
	})
}
