package garden

import (
	_ "embed"
	"encoding/json"
	"errors"
)

// Item is all that a plan keeps of a thing: a rectangle, a box if it has a height, or a tree.
type Item struct {
	// Number tells two flowerbeds apart. A garden never gives one out twice.
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Kind is its name in the catalogue, and Look the way that it is drawn. Both are empty for a user's own.
	Kind string `json:"kind,omitempty"`
	Look string `json:"look,omitempty"`

	Length Length `json:"length"`
	Width  Length `json:"width"`
	Height Length `json:"height,omitempty"`

	// At is its north-west corner, or a tree's trunk.
	At Point `json:"at"`
	// Rotated makes its length run along y.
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
func (it Item) Footprint() Rect { return Rect{it.At, it.At.plus(it.extent())} }

// extent is how far the footprint runs east and south.
func (it Item) extent() Point {
	switch {
	case it.Tree:
		return Point{}
	case it.Rotated:
		return Point{it.Width, it.Length}
	}
	return Point{it.Length, it.Width}
}

// CanRotate is false if that would change nothing.
func (it Item) CanRotate() bool { return it.Length != it.Width }

// Tall reports whether it casts a shadow.
func (it Item) Tall() bool { return it.Height > 0 }

// crownRadius is in tenths of a metre, and 0 for anything but a tree.
func (it Item) crownRadius() float64 {
	if !it.Tree {
		return 0
	}
	return float64(it.Length) / 2
}

// crownClearance is the radius rounded up: the nearest that a tree's trunk can be to the boundary without a warning.
func (it Item) crownClearance() Length { return (it.Length + 1) / 2 }

func (it Item) checkSizes() error {
	if it.Tree {
		return errors.Join(inRange("size", it.Length, 1, MaxSide), inRange("height", it.Height, 1, MaxHeight))
	}
	return errors.Join(inRange("length", it.Length, 1, MaxSide), inRange("width", it.Width, 1, MaxSide), inRange("height", it.Height, 0, MaxHeight))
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
