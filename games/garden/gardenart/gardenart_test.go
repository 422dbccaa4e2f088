package gardenart_test

import (
	"math"
	"reflect"
	"testing"

	"recess/games/garden"
	"recess/games/garden/gardenart"
)

// everyKind returns the catalogue, and the three kinds of item that a user can make.
func everyKind(t *testing.T) []garden.Item {
	t.Helper()
	items, err := garden.Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	return append(items, garden.Item{Name: "Rug"}, garden.Item{Name: "Tank", Height: 10},
		garden.NewTree("Quince", 30, 30, true, true))
}

func TestEveryKindLooksDifferent(t *testing.T) {
	items := everyKind(t)
	for i := range items {
		items[i].Length, items[i].Width = 20, 20
		for _, other := range items[:i] {
			if reflect.DeepEqual(gardenart.Item(items[i]), gardenart.Item(other)) {
				t.Errorf("%s looks like %s", items[i].Name, other.Name)
			}
		}
	}
}

func TestAFigureIsSmallKeepsToItsItemAndIgnoresItsPlace(t *testing.T) {
	items := everyKind(t)
	sizes := []garden.Length{1, 3, 10, 25, 333, garden.MaxSide}
	for i := range len(sizes) * len(sizes) {
		length, width, rotated := sizes[i/len(sizes)], sizes[i%len(sizes)], i%4 == 0
		for _, item := range items {
			item.Length, item.Width, item.Rotated = length, width, rotated
			if item.Tree {
				item.Width = length
			}
			figure, nodes := gardenart.Item(item), 0
			for _, shape := range figure {
				for _, outline := range shape.Outlines {
					nodes += len(outline)
					for _, n := range outline {
						if !n.Pulls && !covers(item, n.X, n.Y) {
							t.Fatalf("%s reaches (%v, %v)", item.Name, n.X, n.Y)
						}
					}
				}
			}
			if len(figure) < 3 || len(figure) > 16 || nodes > 4000 {
				t.Fatalf("%s has %d shapes and %d nodes", item.Name, len(figure), nodes)
			}
			item.At, item.Number, item.Name = garden.Point{X: 5, Y: 9}, 4, "Renamed"
			if !reflect.DeepEqual(figure, gardenart.Item(item)) {
				t.Fatalf("%s changed when it was moved and renamed", item.Kind)
			}
		}
	}
}

// covers reports whether a point, in metres, is in the footprint or the crown of an item at the origin.
func covers(item garden.Item, x, y float64) bool {
	const slack = 1e-9
	if item.Tree {
		return math.Hypot(x, y) <= item.Length.Metres()/2+slack
	}
	end := item.Footprint().Max
	return x >= -slack && y >= -slack && x <= end.X.Metres()+slack && y <= end.Y.Metres()+slack
}

func TestNothingIsLostUnderACrown(t *testing.T) {
	at := func(number int, item garden.Item, x garden.Length) garden.Item {
		item.Number, item.At.X = number, x
		return item
	}
	bed, shed := garden.Item{Length: 10, Width: 10}, garden.Item{Length: 10, Width: 10, Height: 20}
	small, large := garden.NewTree("", 20, 20, true, true), garden.NewTree("", 80, 80, true, true)
	layers := gardenart.LayersOf([]garden.Item{
		at(1, bed, 10), at(2, small, 5), at(3, large, 0), at(4, shed, 38), at(5, bed, 60), at(6, shed, 22),
	})
	var got [3][]int
	for i, layer := range [][]garden.Item{layers.Under, layers.Above, layers.Sheltered} {
		for _, item := range layer {
			got[i] = append(got[i], item.Number)
		}
	}
	if want := [3][]int{{1, 5}, {4, 3, 2, 6}, {1}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
