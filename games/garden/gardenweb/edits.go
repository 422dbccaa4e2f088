package gardenweb

import (
	"errors"
	"slices"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/names"
	"recess/web"
)

// editForm is an edit that a page has posted.
type editForm struct {
	numberReader
}

// editReader returns the change that one kind of edit asks for. It leaves any error in the form.
type editReader func(*editForm) gardens.Change

// layoutEdits are the edits that homework allows too, by the field "action".
func layoutEdits() map[string]editReader {
	return map[string]editReader{
		"move":   (*editForm).move,
		"nudge":  (*editForm).nudge,
		"rotate": (*editForm).rotate,
		"undo":   func(*editForm) gardens.Change { return garden.Garden.Undo },
	}
}

// allEdits are the edits of a visitor's own garden.
func (h handlers) allEdits() map[string]editReader {
	edits := layoutEdits()
	edits["add"] = func(f *editForm) gardens.Change { return f.add(h.gardens.Catalogue) }
	edits["resize"] = (*editForm).resize
	edits["rename"] = (*editForm).rename
	edits["remove"] = withItemNumber(garden.Garden.Remove)
	edits["suit"] = withItemNumber(h.gardens.MoveToAdvisedSpot)
	return edits
}

// postedEdit reads an edit, which must be one of those that are allowed.
func postedEdit(v *web.Visit, allowed map[string]editReader) (gardens.PageEdit, error) {
	action := v.Field("action")
	readChange, isAllowed := allowed[action]
	if !isAllowed {
		return gardens.PageEdit{}, web.BadRequest("That edit can't be made here. Please reload the page.")
	}
	f := &editForm{numberReader{read: v.Field}}
	edit := gardens.PageEdit{
		Receipt: gardens.Receipt{Page: f.whole("page"), Count: f.whole("count")},
		Change:  readChange(f),
		Shown:   f.whole("revision"),
		IsUndo:  action == "undo",
	}
	return edit, f.err
}

func (f *editForm) itemNumber() int { return int(f.whole("item")) }

func withItemNumber(edit func(garden.Garden, int) (garden.Garden, error)) editReader {
	return func(f *editForm) gardens.Change {
		number := f.itemNumber()
		return func(plan garden.Garden) (garden.Garden, error) { return edit(plan, number) }
	}
}

// withItem makes a change that starts from the form's item as it is stored, which the page may not have seen.
func (f *editForm) withItem(edit func(garden.Garden, garden.Item) (garden.Garden, error)) gardens.Change {
	number := f.itemNumber()
	return func(plan garden.Garden) (garden.Garden, error) {
		item, exists := plan.Item(number)
		if !exists {
			return plan, garden.ErrNoItem
		}
		return edit(plan, item)
	}
}

// orStored returns a posted length, or the stored length if the edit leaves it alone.
func orStored(posted *garden.Length, stored garden.Length) garden.Length {
	if posted == nil {
		return stored
	}
	return *posted
}

// position reads x and y, and returns where they put an item.
func (f *editForm) position() func(garden.Item) garden.Point {
	x, y := f.optionalLength("x"), f.optionalLength("y")
	return func(item garden.Item) garden.Point {
		return garden.Point{X: orStored(x, item.At.X), Y: orStored(y, item.At.Y)}
	}
}

func (f *editForm) move() gardens.Change {
	positionOf := f.position()
	return f.withItem(func(plan garden.Garden, item garden.Item) (garden.Garden, error) {
		return plan.Move(item.Number, positionOf(item))
	})
}

func (f *editForm) resize() gardens.Change {
	positionOf := f.position()
	across, down, height := f.optionalLength("across"), f.optionalLength("down"), f.optionalLength("height")
	return f.withItem(func(plan garden.Garden, item garden.Item) (garden.Garden, error) {
		was := item.Size()
		size := garden.Size{
			Across: orStored(across, was.Across), Down: orStored(down, was.Down), Height: orStored(height, was.Height),
		}
		return plan.Resize(item.Number, size, positionOf(item))
	})
}

func (f *editForm) nudge() gardens.Change {
	towards, step := garden.Direction(f.read("towards")), f.length("step")
	if !slices.Contains([]garden.Direction{garden.North, garden.East, garden.South, garden.West}, towards) {
		f.err = web.BadRequest("An item moves north, east, south or west.")
	}
	return f.withItem(func(plan garden.Garden, item garden.Item) (garden.Garden, error) {
		return plan.Nudge(item.Number, towards, step)
	})
}

// rotate names the way that the item is to lie, so that it does not take back the same turn made in Discord.
func (f *editForm) rotate() gardens.Change {
	isRotated := f.read("rotated") == "true"
	return f.withItem(func(plan garden.Garden, item garden.Item) (garden.Garden, error) {
		if item.Rotated == isRotated {
			return plan, nil
		}
		return plan.Rotate(item.Number)
	})
}

func (f *editForm) rename() gardens.Change {
	name, err := names.Clean(f.read("name"))
	f.err = errors.Join(f.err, err)
	return f.withItem(func(plan garden.Garden, item garden.Item) (garden.Garden, error) {
		return plan.Rename(item.Number, name)
	})
}

// add leaves the garden to choose the place, unless the form has x and y.
func (f *editForm) add(catalogue []garden.Item) gardens.Change {
	kind := slices.IndexFunc(catalogue, func(item garden.Item) bool { return item.Kind == f.read("kind") })
	if kind < 0 {
		f.err = web.BadRequest("The catalogue has no such item. Please reload the page.")
	}
	x, y := f.optionalLength("x"), f.optionalLength("y")
	return func(plan garden.Garden) (garden.Garden, error) { return plan.Add(catalogue[kind], x, y) }
}
