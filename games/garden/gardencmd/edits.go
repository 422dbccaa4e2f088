package gardencmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/names"
)

func (c command) addFromCatalogue(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	it, err := c.catalogued(req)
	if err != nil {
		return bot.Message{}, err
	}
	return c.add(ctx, req, g, it)
}

func (c command) addCustom(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	return c.add(ctx, req, g, garden.Item{Name: req.Text("name"), Length: metresIn(req, "length"), Width: metresIn(req, "width"), Height: metresIn(req, "height")})
}

func (c command) addTree(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	return c.add(ctx, req, g, garden.NewTree(req.Text("name"), metresIn(req, "size"), metresIn(req, "height"), req.Bool("sun"), req.Bool("shade")))
}

func (c command) add(ctx context.Context, req *bot.Request, g gardens.Garden, it garden.Item) (_ bot.Message, err error) {
	if it.Name, err = names.Clean(it.Name); err != nil {
		return bot.Message{}, err
	}
	g, err = c.gardens.Edit(ctx, g, func(plan garden.Garden) (garden.Garden, error) {
		return plan.Add(it, coordinate(req, "x"), coordinate(req, "y"))
	})
	switch {
	case errors.Is(err, garden.ErrNoRoom):
		return bot.Message{}, noRoom(req, it)
	case errors.Is(err, garden.ErrTooLarge):
		return bot.Message{}, bot.UserError(fmt.Sprintf("%s (%s) is too large for this garden of %v × %v m, even rotated. Make a smaller one with %s.",
			ui.Name(it.Name), sizeText(it), g.Plan.Length, g.Plan.Width, req.Mention("garden custom")))
	case err != nil:
		return bot.Message{}, err
	}
	it, _ = g.Plan.Item(g.Plan.LastNumber)
	note := fmt.Sprintf("Added %s at %v.", itemName(it), it.At)
	if it.Rotated {
		note += " I rotated it to fit."
	}
	return c.planMessage(req, g, viewOf(g).picking(it.Number), note)
}

// edit is a change to one item, and the note that tells of it.
type edit struct {
	apply func(plan garden.Garden, number int) (garden.Garden, error)
	note  func(outcome) string
}

// outcome is the plan after an edit, and its item before and after.
type outcome struct {
	plan    garden.Garden
	was, is garden.Item
}

func (c command) edit(ctx context.Context, req *bot.Request, g gardens.Garden, v view, e edit) (bot.Message, error) {
	var was garden.Item
	g, err := c.gardens.Edit(ctx, g, func(plan garden.Garden) (garden.Garden, error) {
		was, _ = plan.Item(v.picked)
		return e.apply(plan, v.picked)
	})
	if errors.Is(err, garden.ErrNoItem) {
		return c.planMessage(req, g, v, fmt.Sprintf("Item %d has been removed. Pick another, or press **Undo**.", v.picked))
	}
	if err != nil {
		return bot.Message{}, err
	}
	is, _ := g.Plan.Item(v.picked)
	return c.planMessage(req, g, v, e.note(outcome{plan: g.Plan, was: was, is: is}))
}

// editNamed edits the item in the option "item".
func (c command) editNamed(ctx context.Context, req *bot.Request, g gardens.Garden, e edit) (bot.Message, error) {
	it, err := namedItem(req, g)
	if err != nil {
		return bot.Message{}, err
	}
	return c.edit(ctx, req, g, viewOf(g).picking(it.Number), e)
}

func movedNote(o outcome) string { return fmt.Sprintf("Moved %s to %v.", itemName(o.is), o.is.At) }

func (c command) move(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	to := garden.Point{X: metresIn(req, "x"), Y: metresIn(req, "y")}
	return c.editNamed(ctx, req, g, edit{
		apply: func(plan garden.Garden, number int) (garden.Garden, error) { return plan.Move(number, to) },
		note:  movedNote,
	})
}

func (c command) rename(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	to, err := names.Clean(req.Text("to"))
	if err != nil {
		return bot.Message{}, err
	}
	return c.editNamed(ctx, req, g, edit{
		apply: func(plan garden.Garden, number int) (garden.Garden, error) { return plan.Rename(number, to) },
		note:  func(o outcome) string { return itemName(o.was) + " is now called " + ui.Name(o.is.Name) + "." },
	})
}

func removal() edit {
	return edit{
		apply: garden.Garden.Remove,
		note:  func(o outcome) string { return "Removed " + itemName(o.was) + ". **Undo** brings it back." },
	}
}

func (c command) remove(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	return c.editNamed(ctx, req, g, removal())
}

func (c command) removePicked(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
	return c.edit(ctx, req, g, v, removal())
}

func (c command) rotate(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
	return c.edit(ctx, req, g, v, edit{
		apply: func(plan garden.Garden, number int) (garden.Garden, error) {
			if it, exists := plan.Item(number); exists && v.shown != "" && v.shown != orientation(it) {
				return plan, nil // it has been rotated since, and a double click must not turn it back
			}
			return plan.Rotate(number)
		},
		note: func(o outcome) string { return "Rotated " + itemName(o.is) + "." },
	})
}

func (c command) nudge(towards garden.Direction) control {
	return func(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
		return c.edit(ctx, req, g, v, edit{
			apply: func(plan garden.Garden, number int) (garden.Garden, error) {
				return plan.Nudge(number, towards, v.step)
			},
			note: func(o outcome) string {
				if obstacle, stopped := o.plan.ObstacleOn(o.is, towards); stopped {
					return movedNote(o) + " It is up against " + obstacleText(obstacle, req.Style()) + "."
				}
				return movedNote(o)
			},
		})
	}
}

func (c command) undo(ctx context.Context, req *bot.Request, before gardens.Garden, v view) (bot.Message, error) {
	g, err := c.gardens.Undo(ctx, before, v.revision)
	if errors.Is(err, gardens.ErrStale) {
		return c.planMessage(req, g, v, "That button was out of date, so it undid nothing. This is the garden now.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	number := before.Plan.History[len(before.Plan.History)-1].Number
	return c.planMessage(req, g, v.picking(number), undoNote(before.Plan, g.Plan, number))
}

func undoNote(before, after garden.Garden, number int) string {
	was, existed := before.Item(number)
	switch is, exists := after.Item(number); {
	case !exists:
		return "Undone: " + itemName(was) + " is gone again."
	case !existed, is.At != was.At:
		return fmt.Sprintf("Undone: %s is back at %v.", itemName(is), is.At)
	case is.Rotated != was.Rotated:
		return "Undone: " + itemName(is) + " is turned back."
	default:
		return fmt.Sprintf("Undone: item %d is called %s again.", number, ui.Name(is.Name))
	}
}
