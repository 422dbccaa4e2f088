package garden

import (
	"errors"
	"slices"
)

// Edit is how to take one change back. Each change is to one item, so that is all it needs to keep.
type Edit struct {
	Number int `json:"number"`
	// Was is nil if the change added the item.
	Was *Item `json:"was"`
}

// Add gives an item the next number. A coordinate that is nil is left to the garden, which takes the first
// free place from the north-west, row by row, that adds no warning. It turns the item if it must.
func (g Garden) Add(it Item, x, y *Length) (Garden, error) {
	if err := it.checkSizes(); err != nil {
		return g, err
	}
	if len(g.Items) >= MaxItems {
		return g, ErrFull
	}
	it.Number = g.LastNumber + 1
	it, err := g.place(it, x, y)
	if err != nil {
		return g, err
	}
	g.LastNumber = it.Number
	return g.edited(it.Number, &it), nil
}

// Move puts an item's north-west corner, or a tree's trunk, at a point.
func (g Garden) Move(number int, to Point) (Garden, error) {
	return g.change(number, func(it *Item) { it.At = to })
}

// Nudge slides an item by a step, or until it touches something. The error is for one that touches it already.
func (g Garden) Nudge(number int, towards Direction, step Length) (Garden, error) {
	it, found := g.Item(number)
	if !found {
		return g, ErrNoItem
	}
	if blocked, isBlocked := g.Against(it, towards); isBlocked {
		return g, blocked
	}
	for range step {
		if _, isBlocked := g.Against(it, towards); isBlocked {
			break
		}
		it.At = it.At.moved(towards, 1)
	}
	return g.Move(number, it.At)
}

// Against finds what an item touches on one side.
func (g Garden) Against(it Item, side Direction) (BlockedError, bool) {
	from := it.Footprint()
	it.At = it.At.moved(side, 1)
	if blocked, isBlocked := errors.AsType[BlockedError](g.check(it)); isBlocked {
		return blocked, true
	}
	// A trunk could step from one face of a thin fence to the other, so the way counts too.
	return errors.AsType[BlockedError](g.checkArea(it, from.union(it.Footprint())))
}

// Rotate swaps the ways that an item's length and width run. Its north-west corner stays.
func (g Garden) Rotate(number int) (Garden, error) {
	return g.change(number, func(it *Item) { it.Rotated = it.CanRotate() && !it.Rotated })
}

// Rename takes the name as it is.
func (g Garden) Rename(number int, name string) (Garden, error) {
	return g.change(number, func(it *Item) { it.Name = name })
}

// Remove takes an item out.
func (g Garden) Remove(number int) (Garden, error) {
	if _, found := g.Item(number); !found {
		return g, ErrNoItem
	}
	return g.edited(number, nil), nil
}

// Undo takes back the last edit. The garden is then as it once was, so nothing can overlap.
func (g Garden) Undo() (Garden, error) {
	last := len(g.History) - 1
	if last < 0 {
		return g, ErrNothingToUndo
	}
	g = g.with(g.History[last].Number, g.History[last].Was)
	g.History = g.History[:last]
	return g, nil
}

func (g Garden) change(number int, change func(*Item)) (Garden, error) {
	was, found := g.Item(number)
	if !found {
		return g, ErrNoItem
	}
	it := was
	change(&it)
	if err := g.check(it); err != nil || it == was {
		return g, err
	}
	return g.edited(number, &it), nil
}

// edited is with, and remembers how to undo it.
func (g Garden) edited(number int, it *Item) Garden {
	edit := Edit{Number: number}
	if was, found := g.Item(number); found {
		edit.Was = &was
	}
	kept := g.History[max(len(g.History)-MaxUndo+1, 0):]
	g.History = append(slices.Clone(kept), edit)
	return g.with(number, it)
}

// with puts an item under a number or, for nil, leaves nothing there.
func (g Garden) with(number int, it *Item) Garden {
	i, found := g.index(number)
	g.Items = slices.Clone(g.Items)
	if found {
		g.Items = slices.Delete(g.Items, i, i+1)
	}
	if it != nil {
		g.Items = slices.Insert(g.Items, i, *it)
	}
	return g
}
