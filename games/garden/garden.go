package garden

import (
	"errors"
	"fmt"
	"slices"
)

// The limits on a garden and its items.
const (
	MinSide     = 1 * Metre
	MaxSide     = 200 * Metre
	MaxHeight   = 120 * Metre
	MaxLatitude = 90
	MaxItems    = 200
	MaxUndo     = 50

	DefaultLatitude = 45
)

// The reasons for refusing a change that need no details.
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

func checkRange(what string, l, least, most Length) error {
	if l < least || l > most {
		return RangeError{What: what, Min: least, Max: most}
	}
	return nil
}

// BlockedError says what is in the way of an item: another item, or an edge of the garden.
type BlockedError struct {
	Item  Item  // the item, at the place that was refused
	Other *Item // the item in the way, or nil for an edge
	Edge  Direction
	Past  Length // how far the item would have passed Edge
}

func (e BlockedError) Error() string {
	if e.Other != nil {
		return fmt.Sprintf("item %d is in the way", e.Other.Number)
	}
	return fmt.Sprintf("it would pass the %s edge by %v m", e.Edge, e.Past)
}

// Garden is a plan of a garden. An edit returns a new Garden and leaves the old one as it was.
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
	err := errors.Join(checkRange("length", length, MinSide, MaxSide), checkRange("width", width, MinSide, MaxSide))
	if isOnEarth := latitude >= -MaxLatitude && latitude <= MaxLatitude; !isOnEarth { // NaN is refused too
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
	return slices.BinarySearchFunc(g.Items, number, func(item Item, number int) int { return item.Number - number })
}

// checkPosition returns a BlockedError if the item overlaps another item, or passes an edge.
func (g Garden) checkPosition(item Item) error { return g.checkArea(item, item.Footprint()) }

func (g Garden) checkArea(item Item, area Rect) error {
	switch {
	case area.Min.X < 0:
		return BlockedError{Item: item, Edge: West, Past: -area.Min.X}
	case area.Min.Y < 0:
		return BlockedError{Item: item, Edge: North, Past: -area.Min.Y}
	case area.Max.X > g.Length:
		return BlockedError{Item: item, Edge: East, Past: area.Max.X - g.Length}
	case area.Max.Y > g.Width:
		return BlockedError{Item: item, Edge: South, Past: area.Max.Y - g.Width}
	}
	for _, other := range g.Items {
		if other.Number != item.Number && other.Footprint().Overlaps(area) {
			return BlockedError{Item: item, Other: new(other)}
		}
	}
	return nil
}

// Overhangs reports whether a tree's crown reaches past the boundary.
func (g Garden) Overhangs(item Item) bool { return g.distanceToBoundary(item.At) < item.crownRadius() }

func (g Garden) distanceToBoundary(p Point) float64 {
	return float64(min(p.X, p.Y, g.Length-p.X, g.Width-p.Y))
}

// Layout returns the garden without its names and its history. Two gardens with equal layouts look the same.
func (g Garden) Layout() Garden {
	layout := Garden{Length: g.Length, Width: g.Width, Latitude: g.Latitude}
	for _, item := range g.Items {
		item.Name = ""
		layout.Items = append(layout.Items, item)
	}
	return layout
}
