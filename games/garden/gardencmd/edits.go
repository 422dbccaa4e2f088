package gardencmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/names"
	"recess/internal/refusal"
)

// itemEdit is a change to one item, with the note that reports the change.
type itemEdit struct {
	apply func(plan garden.Garden, number int) (garden.Garden, error)
	note  func(editResult, refusal.Style) string
}

// editResult is the plan after an edit, with the edited item before and after.
type editResult struct {
	plan          garden.Garden
	before, after garden.Item
}

// editPicked applies an edit to the view's picked item, saves the garden, and shows its plan.
func (c command) editPicked(
	ctx context.Context, req *bot.Request, g gardens.Garden, v view, edit itemEdit,
) (bot.Message, error) {
	var before garden.Item
	g, err := c.gardens.Edit(ctx, g, func(plan garden.Garden) (garden.Garden, error) {
		before, _ = plan.Item(v.picked)
		return edit.apply(plan, v.picked)
	})
	if errors.Is(err, garden.ErrNoItem) {
		note := fmt.Sprintf("Item %d has been removed. Pick another, or press **Undo**.", v.picked)
		return c.planMessage(req, g, v, note)
	}
	if err != nil {
		return bot.Message{}, err
	}
	after, _ := g.Plan.Item(v.picked)
	result := editResult{plan: g.Plan, before: before, after: after}
	return c.planMessage(req, g, v, edit.note(result, req.Style()))
}

// editNamed applies an edit to the item that the option "item" names.
func (c command) editNamed(
	ctx context.Context, req *bot.Request, g gardens.Garden, edit itemEdit,
) (bot.Message, error) {
	it, err := findItem(req, g)
	if err != nil {
		return bot.Message{}, err
	}
	return c.editPicked(ctx, req, g, defaultView(g).withPicked(it.Number), edit)
}

func (c command) move(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	to := garden.Point{X: readLength(req, "x"), Y: readLength(req, "y")}
	return c.editNamed(ctx, req, g, itemEdit{
		apply: func(plan garden.Garden, number int) (garden.Garden, error) { return plan.Move(number, to) },
		note:  movedNote,
	})
}

// nudge returns the handler of an arrow, which moves the picked item by the view's step.
func (c command) nudge(direction garden.Direction) controlHandler {
	return func(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
		return c.editPicked(ctx, req, g, v, itemEdit{
			apply: func(plan garden.Garden, number int) (garden.Garden, error) {
				return plan.Nudge(number, direction, v.step)
			},
			note: func(r editResult, style refusal.Style) string {
				note := movedNote(r, style)
				if obstacle, found := r.plan.ObstacleOn(r.after, direction); found {
					note += " It is up against " + obstacleText(obstacle, style) + "."
				}
				return note
			},
		})
	}
}

func movedNote(r editResult, style refusal.Style) string {
	return fmt.Sprintf("Moved %s to %v.", itemName(r.after, style), r.after.At)
}

func (c command) rename(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	newName, err := names.Clean(req.Text("to"))
	if err != nil {
		return bot.Message{}, err
	}
	return c.editNamed(ctx, req, g, itemEdit{
		apply: func(plan garden.Garden, number int) (garden.Garden, error) { return plan.Rename(number, newName) },
		note: func(r editResult, style refusal.Style) string {
			return itemName(r.before, style) + " is now called " + style.Name(r.after.Name) + "."
		},
	})
}

func (c command) removeNamed(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	return c.editNamed(ctx, req, g, itemEdit{apply: garden.Garden.Remove, note: removedNote})
}

func (c command) removePicked(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
	return c.editPicked(ctx, req, g, v, itemEdit{apply: garden.Garden.Remove, note: removedNote})
}

func removedNote(r editResult, style refusal.Style) string {
	return "Removed " + itemName(r.before, style) + ". " + style.Button("Undo") + " brings it back."
}

// rotate turns the picked item. If the item has been turned since the button was drawn, rotate leaves it alone, so
// that a double click does not turn it back.
func (c command) rotate(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
	return c.editPicked(ctx, req, g, v, itemEdit{
		apply: func(plan garden.Garden, number int) (garden.Garden, error) {
			it, exists := plan.Item(number)
			if exists && v.drawnFor != "" && v.drawnFor != orientation(it) {
				return plan, nil
			}
			return plan.Rotate(number)
		},
		note: func(r editResult, style refusal.Style) string {
			return "Rotated " + itemName(r.after, style) + "."
		},
	})
}

// undo takes back the last edit, unless the garden has changed since the button was drawn.
func (c command) undo(ctx context.Context, req *bot.Request, before gardens.Garden, v view) (bot.Message, error) {
	g, err := c.gardens.Undo(ctx, before, v.revision)
	if errors.Is(err, gardens.ErrStale) {
		return c.planMessage(req, g, v, "That press undid nothing, because the garden has changed. Here it is now.")
	}
	if err != nil {
		return bot.Message{}, err
	}
	history := before.Plan.History
	number := history[len(history)-1].Number
	return c.planMessage(req, g, v.withPicked(number), undoNote(before.Plan, g.Plan, number, req.Style()))
}

// undoNote says what Undo did to an item, by comparing the plans before and after.
func undoNote(before, after garden.Garden, number int, style refusal.Style) string {
	old, existed := before.Item(number)
	restored, exists := after.Item(number)
	switch {
	case !exists:
		return "Undone: " + itemName(old, style) + " is gone again."
	case existed && restored.Rotated == old.Rotated && restored.Size() != old.Size():
		return fmt.Sprintf("Undone: %s is %s again.", itemName(restored, style), sizeText(restored))
	case !existed, restored.At != old.At:
		return fmt.Sprintf("Undone: %s is back at %v.", itemName(restored, style), restored.At)
	case restored.Rotated != old.Rotated:
		return "Undone: " + itemName(restored, style) + " is turned back."
	default:
		return fmt.Sprintf("Undone: item %d is called %s again.", number, style.Name(restored.Name))
	}
}
