// Package garden lays out a garden to scale, and works out the sun that reaches each part of it.
//
// garden.go and edit.go keep things apart. sun.go says where the sun is, shadow.go and
// crown.go what it casts, and sunmap.go and light.go add a day of shadows up.
// trouble.go and margin.go judge every spot for an item, so that place.go and advice.go can choose one.
package garden

import (
	"errors"
	"fmt"
	"slices"
)

// The limits.
const (
	MinSide     = 1 * Metre
	MaxSide     = 200 * Metre
	MaxHeight   = 120 * Metre
	MaxLatitude = 90
	MaxItems    = 200
	MaxUndo     = 50

	DefaultLatitude = 45
)

// The refusals that need no details.
var (
	ErrFull          = errors.New("the garden has as many items as it can")
	ErrNoRoom        = errors.New("there is no free place for the item")
	ErrTooLarge      = errors.New("the item is larger than the garden")
	ErrNoItem        = errors.New("no item has that number")
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrLatitude      = errors.New("a latitude is from -90 to 90")
)

// RangeError is a size that is too small or too large.
type RangeError struct {
	What     string
	Min, Max Length
}

func (e RangeError) Error() string {
	return fmt.Sprintf("the %s must be from %v to %v m", e.What, e.Min, e.Max)
}

func inRange(what string, l, least, most Length) error {
	if l < least || l > most {
		return RangeError{What: what, Min: least, Max: most}
	}
	return nil
}

// BlockedError says what is in the way of an item: another one, or else an edge of the garden.
type BlockedError struct {
	Item  Item // where it would have been
	Other *Item
	Edge  Direction
	Past  Length // how far it would have passed Edge
}

func (e BlockedError) Error() string {
	if e.Other != nil {
		return fmt.Sprintf("item %d is in the way", e.Other.Number)
	}
	return fmt.Sprintf("it would pass the %s edge by %v m", e.Edge, e.Past)
}

// Garden is a plan. An edit returns a new one, and leaves the old as it was.
type Garden struct {
	Length   Length  `json:"length"` // along x
	Width    Length  `json:"width"`
	Latitude float64 `json:"latitude"` // in degrees, and negative in the south
	// Items are in the order of their numbers.
	Items      []Item `json:"items"`
	LastNumber int    `json:"last_number"`
	// History has the newest edit last.
	History []Edit `json:"history"`
}

// New returns an empty garden.
func New(length, width Length, latitude float64) (Garden, error) {
	err := errors.Join(inRange("length", length, MinSide, MaxSide), inRange("width", width, MinSide, MaxSide))
	if onEarth := latitude >= -MaxLatitude && latitude <= MaxLatitude; !onEarth {
		err = errors.Join(err, ErrLatitude)
	}
	return Garden{Length: length, Width: width, Latitude: latitude}, err
}

// Item finds an item by its number.
func (g Garden) Item(number int) (Item, bool) {
	if i, found := g.index(number); found {
		return g.Items[i], true
	}
	return Item{}, false
}

func (g Garden) index(number int) (int, bool) {
	return slices.BinarySearchFunc(g.Items, number, func(it Item, number int) int { return it.Number - number })
}

// check returns a BlockedError unless the item can stand where it says.
func (g Garden) check(it Item) error { return g.checkArea(it, it.Footprint()) }

func (g Garden) checkArea(it Item, area Rect) error {
	switch {
	case area.Min.X < 0:
		return BlockedError{Item: it, Edge: West, Past: -area.Min.X}
	case area.Min.Y < 0:
		return BlockedError{Item: it, Edge: North, Past: -area.Min.Y}
	case area.Max.X > g.Length:
		return BlockedError{Item: it, Edge: East, Past: area.Max.X - g.Length}
	case area.Max.Y > g.Width:
		return BlockedError{Item: it, Edge: South, Past: area.Max.Y - g.Width}
	}
	for _, other := range g.Items {
		if other.Number != it.Number && other.Footprint().Overlaps(area) {
			return BlockedError{Item: it, Other: new(other)}
		}
	}
	return nil
}

// Overhangs reports whether a tree's crown reaches past the boundary.
func (g Garden) Overhangs(it Item) bool { return g.toBoundary(it.At) < it.crownRadius() }

func (g Garden) toBoundary(p Point) float64 { return float64(min(p.X, p.Y, g.Length-p.X, g.Width-p.Y)) }

// Layout is the garden without its names and its history. Two gardens with one layout look the same.
func (g Garden) Layout() Garden {
	layout := Garden{Length: g.Length, Width: g.Width, Latitude: g.Latitude}
	for _, it := range g.Items {
		it.Name, it.Kind = "", ""
		layout.Items = append(layout.Items, it)
	}
	return layout
}

// Skyline keeps only the shapes that cast shadows. Two gardens with one skyline have the same sun map.
func (g Garden) Skyline() Garden {
	skyline := Garden{Length: g.Length, Width: g.Width, Latitude: g.Latitude}
	for _, it := range g.Items {
		if it.Tall() {
			skyline.Items = append(skyline.Items, Item{Length: it.Length, Width: it.Width, Height: it.Height, At: it.At, Rotated: it.Rotated, Tree: it.Tree})
		}
	}
	return skyline
}
