package garden

import (
	_ "embed"
	"encoding/json"
	"errors"
)

// Item is a thing in a garden: a flat rectangle, a box if it has a height, or a tree.
type Item struct {
	// Number tells two flowerbeds apart. A garden never uses a number twice.
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Kind is the item's name in the catalogue, and Look is how it is drawn. Both are empty for a user's own item.
	Kind string `json:"kind,omitempty"`
	Look string `json:"look,omitempty"`

	Length Length `json:"length"`
	Width  Length `json:"width"`
	Height Length `json:"height,omitempty"`

	// At is the item's north-west corner, or a tree's trunk.
	At Point `json:"at"`
	// Rotated makes the item's length run from north to south.
	Rotated bool `json:"rotated,omitempty"`

	// Tree makes Length and Width the size of a round crown, over a trunk that is a point.
	Tree bool `json:"tree,omitempty"`
	// Sun and Shade say whether a tree can grow in full sun, and in full shade.
	Sun   bool `json:"sun,omitempty"`
	Shade bool `json:"shade,omitempty"`
}

// NewTree returns a tree that is yet to be planted.
func NewTree(name string, size, height Length, sun, shade bool) Item {
	return Item{Name: name, Length: size, Width: size, Height: height, Tree: true, Sun: sun, Shade: shade}
}

// Footprint is the ground that nothing else may use.
func (item Item) Footprint() Rect { return Rect{item.At, item.At.plus(item.extent())} }

// extent is how far the footprint runs east and south.
func (item Item) extent() Point {
	switch {
	case item.Tree:
		return Point{}
	case item.Rotated:
		return Point{item.Width, item.Length}
	}
	return Point{item.Length, item.Width}
}

// Size is an item's measurements as it lies. A tree's Across and Down are both the size of its crown.
type Size struct{ Across, Down, Height Length }

// Size measures the item from west to east, from north to south, and upwards.
func (item Item) Size() Size {
	if item.Rotated {
		return Size{item.Width, item.Length, item.Height}
	}
	return Size{item.Length, item.Width, item.Height}
}

// withSize returns the item with new measurements. A crown stays round, so a tree ignores Down.
func (item Item) withSize(size Size) Item {
	switch {
	case item.Tree:
		item.Length, item.Width = size.Across, size.Across
	case item.Rotated:
		item.Length, item.Width = size.Down, size.Across
	default:
		item.Length, item.Width = size.Across, size.Down
	}
	item.Height = size.Height
	return item
}

// CanRotate reports whether rotating the item would change it.
func (item Item) CanRotate() bool { return item.Length != item.Width }

// IsTall reports whether the item casts a shadow.
func (item Item) IsTall() bool { return item.Height > 0 }

// crownRadius is in tenths of a metre, and 0 for anything but a tree.
func (item Item) crownRadius() float64 {
	if !item.Tree {
		return 0
	}
	return float64(item.Length) / 2
}

// crownClearance is the crown's radius, rounded up.
// A trunk that is nearer than this to the boundary gets a warning.
func (item Item) crownClearance() Length { return (item.Length + 1) / 2 }

func (item Item) checkSizes() error {
	if item.Tree {
		return errors.Join(checkRange("size", item.Length, 1, MaxSide), checkRange("height", item.Height, 1, MaxHeight))
	}
	return errors.Join(
		checkRange("length", item.Length, 1, MaxSide),
		checkRange("width", item.Width, 1, MaxSide),
		checkRange("height", item.Height, 0, MaxHeight),
	)
}

//go:embed catalogue.json
var catalogueFile []byte

// Catalogue reads the items that anyone can add.
func Catalogue() ([]Item, error) {
	var items []Item
	err := json.Unmarshal(catalogueFile, &items)
	for i := range items {
		items[i].Kind = items[i].Name
	}
	return items, err
}
