package gardencmd

import (
	"errors"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/refusal"
	"recess/internal/words"
)

func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	kind := refusal.Conflict
	switch {
	case errors.Is(err, gardens.ErrNoGarden):
		kind = refusal.NotFound
	case errors.Is(err, garden.ErrLatitude), errors.As(err, new(garden.RangeError)):
		kind = refusal.Invalid
	}
	if text := refusalText(err, style); text != "" {
		return kind.Because(text)
	}
	return nil
}

func refusalText(err error, style refusal.Style) string {
	if blocked, ok := errors.AsType[garden.BlockedError](err); ok {
		return blockedText(blocked, style)
	}
	if size, ok := errors.AsType[garden.RangeError](err); ok {
		return words.Capitalised(size.Error()) + "."
	}
	if taken, ok := errors.AsType[gardens.NameTakenError](err); ok {
		return "You already have a garden called " + style.Name(string(taken)) + ". Pick another name, or open that one with " + style.Command("garden show") + "."
	}
	switch {
	case errors.Is(err, garden.ErrLatitude):
		return words.Capitalised(garden.ErrLatitude.Error()) + "."
	case errors.Is(err, garden.ErrFull):
		return fmt.Sprintf("This garden has %d items, which is the limit. Make room with %s.", garden.MaxItems, style.Command("garden remove"))
	case errors.Is(err, garden.ErrNothingToUndo):
		return "There is nothing to undo."
	case errors.Is(err, gardens.ErrTooMany):
		return fmt.Sprintf("You already have %d gardens here, which is the limit. Make room with %s.", gardens.MaxGardens, style.Command("garden delete"))
	case errors.Is(err, gardens.ErrNoGarden):
		return "You have no garden here yet. Start one with " + style.Command("garden new") + "."
	}
	return ""
}

func blockedText(b garden.BlockedError, style refusal.Style) string {
	text := style.Name(b.Item.Name) + " won't fit at " + b.Item.At.String()
	if b.Item.Rotated {
		text += " when rotated"
	}
	if b.Other == nil {
		return fmt.Sprintf("%s: it would pass the garden's %s edge by %v m.", text, b.Edge, b.Past)
	}
	if area := b.Other.Footprint(); !b.Other.Tree {
		return fmt.Sprintf("%s: %s is in the way, from %v to %v.", text, obstacleText(b, style), area.Min, area.Max)
	}
	return fmt.Sprintf("%s: %s is in the way, at %v.", text, obstacleText(b, style), b.Other.At)
}

func obstacleText(b garden.BlockedError, style refusal.Style) string {
	switch {
	case b.Other == nil:
		return "the " + string(b.Edge) + " edge"
	case b.Other.Tree:
		return "the trunk of " + styledItemName(*b.Other, style)
	}
	return styledItemName(*b.Other, style)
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

func styledItemName(it garden.Item, style refusal.Style) string {
	return style.Code(strconv.Itoa(it.Number)) + " " + style.Name(it.Name)
}
