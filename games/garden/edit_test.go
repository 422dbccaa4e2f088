package garden_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/internal/proptest"
)

func TestCatalogue(t *testing.T) {
	items, err := garden.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	if len(items) < 20 {
		t.Fatalf("got %d items", len(items))
	}
	byName := map[string]garden.Item{}
	for _, item := range items {
		_, isListedTwice := byName[item.Name]
		if isListedTwice || item.Tree && item.Length != item.Width || !item.Tree && item.Look == "" {
			t.Errorf("%+v is there twice, is not round, or has no look", item)
		}
		byName[item.Name] = item
		p := newPlot(t, 12, 8, 45)
		p.apply(p.Add(item, nil, nil))
	}
	want := oak()
	want.Name, want.Kind = "Common Oak", "Common Oak"
	if got := byName["Flowerbed"]; byName["Common Oak"] != want || got.Length != m(2) || got.Width != m(1) {
		t.Errorf("got %+v and %+v", byName["Common Oak"], got)
	}
	for _, name := range []string{"Shed", "Hedge", "Fence"} {
		if !byName[name].IsTall() {
			t.Errorf("%s casts no shade", name)
		}
	}
}

func TestLimits(t *testing.T) {
	p := newPlot(t, 200, 200, -90)
	newGarden := func(length, width, latitude float64) error {
		return errorOf(garden.New(m(length), m(width), latitude))
	}
	add := func(item garden.Item) error { return errorOf(p.Add(item, nil, nil)) }
	for _, c := range []struct {
		err  error
		want string
	}{
		{newGarden(0.9, 1, 0), "the length must be from 1 to 200 m"},
		{newGarden(1, 200.1, 0), "the width must be from 1 to 200 m"},
		{newGarden(math.NaN(), 1, 0), "the length must be from 1 to 200 m"},
		{newGarden(1, 1e300, 0), "the width must be from 1 to 200 m"},
		{newGarden(1, 1, 90.01), "a latitude is from -90 to 90"},
		{newGarden(1, 1, math.NaN()), "a latitude is from -90 to 90"},
		{add(box("Line", 1, 0.04, 0)), "the width must be from 0.1 to 200 m"},
		{add(box("Pit", 1, 1, -1)), "the height must be from 0 to 120 m"},
		{add(garden.NewTree("Stump", m(1), 0, true, true)), "the height must be from 0.1 to 120 m"},
		{add(garden.NewTree("Pole", 0, m(1), true, true)), "the size must be from 0.1 to 200 m"},
	} {
		if fmt.Sprint(c.err) != c.want {
			t.Errorf("got %v, want %s", c.err, c.want)
		}
	}
	for range garden.MaxItems {
		p.apply(p.Add(bed(), nil, nil))
	}
	if err := add(bed()); !errors.Is(err, garden.ErrFull) {
		t.Errorf("item 201: got %v", err)
	}
}

func errorOf(_ garden.Garden, err error) error { return err }

func TestTouchingIsFineAndARefusalSaysWhatIsInTheWay(t *testing.T) {
	p := newPlot(t, 12, 8, 45).
		put(box("Strip", 0.2, 1, 0), 0.1, 0).
		put(bed(), 0.3, 0).
		put(bed(), 10, 7).
		put(oak(), 2.3, 0.5).
		put(apple(), 0, 8)
	for _, c := range []struct {
		item garden.Item
		x, y float64
		want string
	}{
		{bed(), 2.2, 0.9, "item 2 is in the way"},
		{apple(), 11, 7.5, "item 3 is in the way"},
		{apple(), 0, 8, "item 5 is in the way"},
		{bed(), 10.1, 3, "it would pass the east edge by 0.1 m"},
		{bed(), 5, 7.5, "it would pass the south edge by 0.5 m"},
		{bed(), -1, 3, "it would pass the west edge by 1 m"},
		{apple(), 5, -0.1, "it would pass the north edge by 0.1 m"},
	} {
		got, err := p.Add(c.item, new(m(c.x)), new(m(c.y)))
		if fmt.Sprint(err) != c.want || !cmp.Equal(got, p.Garden) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
	p.put(apple(), 6, 4)
	if _, err := p.Move(2, at(5, 3.5)); fmt.Sprint(err) != "item 6 is in the way" {
		t.Errorf("over a trunk: got %v", err)
	}
}

func TestACrownOverhangsOnlyPastTheBoundary(t *testing.T) {
	for x, want := range map[float64]bool{1.9: true, 2: false, 10: false, 10.1: true} {
		if p := newPlot(t, 12, 8, 45).put(apple(), x, 4); p.Overhangs(p.last()) != want {
			t.Errorf("at x = %v, want %v", x, want)
		}
	}
	if p := newPlot(t, 12, 8, 45).put(bed(), 0, 0); p.Overhangs(p.last()) {
		t.Error("a flowerbed overhangs")
	}
}

func TestRotateKeepsTheCornerAndNudgeStopsAtWhatIsInTheWay(t *testing.T) {
	p := newPlot(t, 12, 8, 45).put(bed(), 3, 3).put(box("Shed", 3, 2, 2), 4.3, 4)
	if got := p.apply(p.Rotate(1)).Items[0].Footprint(); got != (garden.Rect{Min: at(3, 3), Max: at(4, 5)}) {
		t.Errorf("rotated, it covers %v", got)
	}
	if got := p.apply(p.Nudge(1, garden.East, m(1))).Items[0].At; got != at(3.3, 3) {
		t.Errorf("it stopped at %v", got)
	}
	if _, err := p.Nudge(1, garden.East, m(1)); fmt.Sprint(err) != "item 2 is in the way" {
		t.Errorf("got %v", err)
	}
	for towards, want := range map[garden.Direction]garden.Point{
		garden.North: at(3.3, 2), garden.South: at(3.3, 4), garden.West: at(2.3, 3),
	} {
		g, err := p.Nudge(1, towards, m(1))
		if err != nil {
			t.Fatalf("%s: %v", towards, err)
		}
		if g.Items[0].At != want {
			t.Errorf("%s: got %v", towards, g.Items[0].At)
		}
	}
}

func TestResizeMeasuresAnItemAsItLies(t *testing.T) {
	p := newPlot(t, 12, 8, 45).put(bed(), 3, 3).put(apple(), 8, 4)
	size := garden.Size{Across: m(1.5), Down: m(4), Height: m(0.5)}
	got := p.apply(p.Rotate(1)).apply(p.Resize(1, size, at(2.5, 1))).Items[0]
	if got.Footprint() != (garden.Rect{Min: at(2.5, 1), Max: at(4, 5)}) || got.Size() != size || !got.Rotated {
		t.Errorf("got %+v", got)
	}
	if got := p.apply(p.Resize(2, size, at(8, 4))).Items[1]; got.Length != m(1.5) || got.Width != m(1.5) {
		t.Errorf("the crown is %v by %v", got.Length, got.Width)
	}
	for want, err := range map[string]error{
		"item 2 is in the way":                 errorOf(p.Resize(1, garden.Size{Across: m(6), Down: m(4)}, at(3, 1))),
		"the height must be from 0.1 to 120 m": errorOf(p.Resize(2, garden.Size{Across: m(1)}, at(8, 4))),
		"no item has that number":              errorOf(p.Resize(3, size, at(0, 0))),
	} {
		if fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANudgeJumpsOverNothing(t *testing.T) {
	p := newPlot(t, 12, 8, 45).
		put(box("Fence", 12, 0.1, 2), 0, 4).
		put(bed(), 0, 2).
		put(apple(), 5, 2).
		put(apple(), 8, 4)
	for number, want := range map[int]garden.Point{2: at(0, 3), 3: at(5, 4)} {
		if got, _ := p.apply(p.Nudge(number, garden.South, m(5))).Item(number); got.At != want {
			t.Errorf("item %d went to %v", number, got.At)
		}
	}
	if got, _ := p.apply(p.Nudge(3, garden.East, m(5))).Item(3); got.At != at(7.9, 4) {
		t.Errorf("a trunk slid along the fence to %v", got.At)
	}
}

// anyEdit makes a random edit, which the garden may refuse.
func anyEdit(t *rapid.T, g garden.Garden) (garden.Garden, error) {
	number := rapid.IntRange(1, g.LastNumber+1).Draw(t, "number")
	coordinate := lengths(-2, max(g.Length, g.Width)+2)
	switch rapid.IntRange(0, 8).Draw(t, "edit") {
	case 0, 1:
		optional := rapid.Ptr(coordinate, true)
		return g.Add(anyItem(t, m(2)), optional.Draw(t, "x"), optional.Draw(t, "y"))
	case 2:
		return g.Move(number, garden.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")})
	case 3:
		direction := rapid.SampledFrom([]garden.Direction{garden.North, garden.East, garden.South, garden.West})
		return g.Nudge(number, direction.Draw(t, "towards"), lengths(1, 10).Draw(t, "step"))
	case 4:
		return g.Rotate(number)
	case 5:
		return g.Rename(number, rapid.StringN(1, 3, -1).Draw(t, "name"))
	case 6:
		return g.Remove(number)
	case 7:
		side := lengths(-1, m(2))
		size := garden.Size{Across: side.Draw(t, "across"), Down: side.Draw(t, "down"), Height: side.Draw(t, "height")}
		return g.Resize(number, size, garden.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")})
	}
	return g.Undo()
}

// findOverlap describes what is wrong with a garden, or returns "". It paints
// each item's squares of 0.1 m, so it shares no reasoning with the garden's own check.
func findOverlap(g garden.Garden) string {
	owners, trunks := map[garden.Point]int{}, map[garden.Point]bool{}
	for _, item := range g.Items {
		across, down := item.Length, item.Width
		if item.Rotated {
			across, down = down, across
		}
		if item.Tree {
			if trunks[item.At] {
				return "two trunks are in one place"
			}
			across, down = 0, 0
			trunks[item.At] = true
		}
		if item.At.X < 0 || item.At.Y < 0 || item.At.X+across > g.Length || item.At.Y+down > g.Width {
			return "an item is outside"
		}
		for i := range across * down {
			square := garden.Point{X: item.At.X + i%across, Y: item.At.Y + i/across}
			if owners[square] != 0 {
				return "two items overlap"
			}
			owners[square] = item.Number
		}
	}
	for p := range trunks {
		if owners[p] != 0 && owners[p] == owners[garden.Point{X: p.X - 1, Y: p.Y - 1}] {
			return "a trunk is inside an item"
		}
	}
	return ""
}

func TestNoSequenceOfEditsLeavesAnOverlapAndUndoRetracesThem(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, _ := garden.New(lengths(m(1), m(4)).Draw(t, "length"), lengths(m(1), m(4)).Draw(t, "width"), 45)
		var past [][]garden.Item
		saved, _ := json.Marshal(g)
		for range garden.MaxUndo {
			next, err := anyEdit(t, g)
			if after, _ := json.Marshal(g); !slices.Equal(saved, after) {
				t.Fatal("an edit changed the garden that it started from")
			}
			isRefused := err != nil
			if isRefused && !reflect.DeepEqual(next, g) {
				t.Fatalf("a refused edit returned a changed garden (%v)", err)
			}
			if problem := findOverlap(next); problem != "" {
				t.Fatalf("%s in %+v", problem, next)
			}
			switch {
			case len(next.History) < len(g.History):
				if want := past[len(past)-1]; !slices.Equal(next.Items, want) {
					t.Fatalf("undo gave %+v, want %+v", next.Items, want)
				}
				past = past[:len(past)-1]
			case !slices.Equal(next.Items, g.Items):
				past = append(past, g.Items)
			}
			saved, _ = json.Marshal(next)
			g = garden.Garden{}
			if err := json.Unmarshal(saved, &g); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(g, next) || len(g.History) != len(past) {
				t.Fatalf("%d edits were saved as %s", len(past), saved)
			}
		}
	})
}

func TestUndoGoesBackFiftyEditsAndANumberIsNeverReused(t *testing.T) {
	p := newPlot(t, 12, 8, 45).put(bed(), 0, 0)
	for range 60 {
		p.apply(p.Nudge(1, garden.East, 1))
	}
	for range 50 {
		p.apply(p.Undo())
	}
	if _, err := p.Undo(); !errors.Is(err, garden.ErrNothingToUndo) || p.last().At != at(1, 0) {
		t.Errorf("got %v at %v", err, p.last().At)
	}
	p.apply(p.Remove(1)).put(bed(), 0, 0)
	if got := p.apply(p.Undo()).put(bed(), 0, 0).last().Number; got != 3 {
		t.Errorf("got the number %d", got)
	}
}
