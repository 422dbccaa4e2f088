package garden

import (
	"errors"
	"slices"
)

// Edit records how to take one change back. Each change is to one item, so an Edit keeps only that item as it was.
type Edit struct {
	Number int `json:"number"`
	// Was is nil if the change added the item.
	Was *Item `json:"was"`
}

// Add puts an item in the garden, under the next number. If x or y is nil, Add chooses it: it takes the first
// free place from the north-west, row by row, that adds no warning. It rotates the item if it must.
func (g Garden) Add(item Item, x, y *Length) (Garden, error) {
	if err := item.checkSizes(); err != nil {
		return g, err
	}
	if len(g.Items) >= MaxItems {
		return g, ErrFull
	}
	item.Number = g.LastNumber + 1
	item, err := g.place(item, x, y)
	if err != nil {
		return g, err
	}
	g.LastNumber = item.Number
	return g.recordEdit(item.Number, &item), nil
}

// Move puts an item's north-west corner, or a tree's trunk, at a point.
func (g Garden) Move(number int, to Point) (Garden, error) {
	return g.changeItem(number, func(item *Item) { item.At = to })
}

// Nudge slides an item by a step, or until it touches something.
// It fails with a BlockedError if the item cannot move at all.
func (g Garden) Nudge(number int, towards Direction, step Length) (Garden, error) {
	item, found := g.Item(number)
	if !found {
		return g, ErrNoItem
	}
	if blocked, isBlocked := g.ObstacleOn(item, towards); isBlocked {
		return g, blocked
	}
	for range step {
		if _, isBlocked := g.ObstacleOn(item, towards); isBlocked {
			break
		}
		item.At = item.At.shift(towards, 1)
	}
	return g.Move(number, item.At)
}

// UsualStep is a step for Nudge that suits the garden's size.
func (g Garden) UsualStep() Length {
	switch longestSide := max(g.Length, g.Width); {
	case longestSide > 60*Metre:
		return 5 * Metre
	case longestSide > 20*Metre:
		return Metre
	}
	return Metre / 2
}

// ObstacleOn finds what an item touches on one side. It reports false if the item is free to move that way.
func (g Garden) ObstacleOn(item Item, side Direction) (BlockedError, bool) {
	from := item.Footprint()
	item.At = item.At.shift(side, 1)
	if blocked, isBlocked := errors.AsType[BlockedError](g.checkPosition(item)); isBlocked {
		return blocked, true
	}
	// A trunk could step from one face of a thin fence to the other, so check the ground in between too.
	return errors.AsType[BlockedError](g.checkArea(item, from.union(item.Footprint())))
}

// Rotate turns an item by a quarter turn. Its north-west corner stays where it is.
func (g Garden) Rotate(number int) (Garden, error) {
	return g.changeItem(number, func(item *Item) { item.Rotated = item.CanRotate() && !item.Rotated })
}

// Resize gives an item a new size and a new place in one edit, because pulling its north or west side changes both.
func (g Garden) Resize(number int, size Size, at Point) (Garden, error) {
	item, found := g.Item(number)
	if !found {
		return g, ErrNoItem
	}
	resized := item.withSize(size)
	resized.At = at
	if err := resized.checkSizes(); err != nil {
		return g, err
	}
	return g.changeItem(number, func(item *Item) { *item = resized })
}

// Rename changes an item's name. It does not check the name.
func (g Garden) Rename(number int, name string) (Garden, error) {
	return g.changeItem(number, func(item *Item) { item.Name = name })
}

// Remove takes an item out of the garden.
func (g Garden) Remove(number int) (Garden, error) {
	if _, found := g.Item(number); !found {
		return g, ErrNoItem
	}
	return g.recordEdit(number, nil), nil
}

// Undo takes back the last edit. That restores an earlier state, so it needs no check for overlaps.
func (g Garden) Undo() (Garden, error) {
	last := len(g.History) - 1
	if last < 0 {
		return g, ErrNothingToUndo
	}
	g = g.withItem(g.History[last].Number, g.History[last].Was)
	g.History = g.History[:last]
	return g, nil
}

// changeItem edits one item, unless that would make it overlap something. A change of nothing is not recorded.
func (g Garden) changeItem(number int, change func(*Item)) (Garden, error) {
	was, found := g.Item(number)
	if !found {
		return g, ErrNoItem
	}
	item := was
	change(&item)
	if err := g.checkPosition(item); err != nil {
		return g, err
	}
	if item == was {
		return g, nil
	}
	return g.recordEdit(number, &item), nil
}

// recordEdit does what withItem does, and adds the change to the History.
func (g Garden) recordEdit(number int, item *Item) Garden {
	edit := Edit{Number: number}
	if was, found := g.Item(number); found {
		edit.Was = &was
	}
	kept := g.History[max(len(g.History)-MaxUndo+1, 0):]
	g.History = append(slices.Clone(kept), edit)
	return g.withItem(number, item)
}

// withItem returns the garden with an item stored under a number. A nil item removes the item with that number.
func (g Garden) withItem(number int, item *Item) Garden {
	i, found := g.index(number)
	g.Items = slices.Clone(g.Items)
	if found {
		g.Items = slices.Delete(g.Items, i, i+1)
	}
	if item != nil {
		g.Items = slices.Insert(g.Items, i, *item)
	}
	return g
}
