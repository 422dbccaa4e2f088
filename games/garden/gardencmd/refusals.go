package gardencmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

// worded turns the errors that are the user's to fix into refusals, and passes any other on.
func worded(handle bot.Handler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		message, err := handle(ctx, req)
		if text := refusal(req, err); text != "" {
			err = bot.UserError(text)
		}
		return message, err
	}
}

func refusal(req *bot.Request, err error) string {
	if blocked, ok := errors.AsType[garden.BlockedError](err); ok {
		return blockedText(blocked)
	}
	if size, ok := errors.AsType[garden.RangeError](err); ok {
		return words.Capitalised(size.Error()) + "."
	}
	if taken, ok := errors.AsType[gardens.NameTakenError](err); ok {
		return "You already have a garden called " + ui.Name(string(taken)) + ". Pick another name, or open that one with " + req.Mention("garden show") + "."
	}
	switch {
	case errors.Is(err, garden.ErrLatitude):
		return words.Capitalised(garden.ErrLatitude.Error()) + "."
	case errors.Is(err, garden.ErrFull):
		return fmt.Sprintf("This garden has %d items, which is the limit. Make room with %s.", garden.MaxItems, req.Mention("garden remove"))
	case errors.Is(err, garden.ErrNothingToUndo):
		return "There is nothing to undo."
	case errors.Is(err, gardens.ErrTooMany):
		return fmt.Sprintf("You already have %d gardens here, which is the limit. Make room with %s.", gardens.MaxGardens, req.Mention("garden delete"))
	case errors.Is(err, gardens.ErrNoGarden):
		return "You have no garden here yet. Start one with " + req.Mention("garden new") + "."
	}
	return ""
}

func blockedText(b garden.BlockedError) string {
	text := ui.Name(b.Item.Name) + " won't fit at " + b.Item.At.String()
	if b.Item.Rotated {
		text += " when rotated"
	}
	if b.Other == nil {
		return fmt.Sprintf("%s: it would pass the garden's %s edge by %v m.", text, b.Edge, b.Past)
	}
	if area := b.Other.Footprint(); !b.Other.Tree {
		return fmt.Sprintf("%s: %s is in the way, from %v to %v.", text, obstacleText(b), area.Min, area.Max)
	}
	return fmt.Sprintf("%s: %s is in the way, at %v.", text, obstacleText(b), b.Other.At)
}

func obstacleText(b garden.BlockedError) string {
	switch {
	case b.Other == nil:
		return "the " + string(b.Edge) + " edge"
	case b.Other.Tree:
		return "the trunk of " + itemName(*b.Other)
	}
	return itemName(*b.Other)
}

func noRoom(req *bot.Request, it garden.Item) error {
	where := "in this garden"
	if x := coordinate(req, "x"); x != nil {
		where = fmt.Sprint("at x = ", *x)
	} else if y := coordinate(req, "y"); y != nil {
		where = fmt.Sprint("at y = ", *y)
	}
	return bot.UserError(fmt.Sprintf("There is no free place for %s (%s) %s. Move or remove something first.", ui.Name(it.Name), sizeText(it), where))
}
