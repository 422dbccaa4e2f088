package gardencmd

import (
	"errors"
	"fmt"

	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/refusal"
	"recess/internal/words"
)

// refusalFor words the errors that are the user's to fix, for Discord and the website alike.
func refusalFor(err error, style refusal.Style) *refusal.Refusal {
	if blocked, ok := errors.AsType[garden.BlockedError](err); ok {
		return refusal.Conflict.WithText(blockedText(blocked, style))
	}
	if outOfRange, ok := errors.AsType[garden.RangeError](err); ok {
		return refusal.Invalid.WithText(words.Capitalised(outOfRange.Error()) + ".")
	}
	if none, ok := errors.AsType[gardens.NoSpotError](err); ok {
		return refusal.Conflict.WithText(adviceText(none.Advice, none.Light))
	}
	if taken, ok := errors.AsType[gardens.NameTakenError](err); ok {
		return refusal.Conflict.WithText("You already have a garden called " + style.Name(string(taken)) + ". " +
			"Pick another name, or open that one with " + style.Command("garden show") + ".")
	}
	switch {
	case errors.Is(err, garden.ErrLatitude):
		return refusal.Invalid.WithText(words.Capitalised(garden.ErrLatitude.Error()) + ".")
	case errors.Is(err, garden.ErrFull):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"This garden has %d items, which is the limit. Make room with %s.",
			garden.MaxItems, style.Command("garden remove")))
	case errors.Is(err, garden.ErrNoItem):
		return refusal.Conflict.WithText("That item has been removed. " + style.Button("Undo") + " can bring it back.")
	case errors.Is(err, garden.ErrNoRoom):
		return refusal.Conflict.WithText("There is no free place for that. Move or remove something first.")
	case errors.Is(err, garden.ErrTooLarge):
		return refusal.Conflict.WithText("That is too large for this garden, even rotated.")
	case errors.Is(err, garden.ErrNothingToUndo):
		return refusal.Conflict.WithText("There is nothing to undo.")
	case errors.Is(err, gardens.ErrTooMany):
		return refusal.Conflict.WithText(fmt.Sprintf(
			"You already have %d gardens here, which is the limit. Make room with %s.",
			gardens.MaxGardens, style.Command("garden delete")))
	case errors.Is(err, gardens.ErrNoGarden):
		return refusal.NotFound.WithText(
			"You have no garden here yet. Start one with " + style.Command("garden new") + ".")
	}
	return nil
}

// blockedText says where an item does not fit, and what is in its way.
func blockedText(b garden.BlockedError, style refusal.Style) string {
	text := style.Name(b.Item.Name) + " won't fit at " + b.Item.At.String()
	if b.Item.Rotated {
		text += " when rotated"
	}
	if b.Other == nil {
		return fmt.Sprintf("%s: it would pass the garden's %s edge by %v m.", text, b.Edge, b.Past)
	}
	if b.Other.Tree {
		return fmt.Sprintf("%s: %s is in the way, at %v.", text, obstacleText(b, style), b.Other.At)
	}
	area := b.Other.Footprint()
	return fmt.Sprintf("%s: %s is in the way, from %v to %v.", text, obstacleText(b, style), area.Min, area.Max)
}

// obstacleText names the edge, the trunk or the item that blocks another item.
func obstacleText(b garden.BlockedError, style refusal.Style) string {
	switch {
	case b.Other == nil:
		return "the " + string(b.Edge) + " edge"
	case b.Other.Tree:
		return "the trunk of " + itemName(*b.Other, style)
	}
	return itemName(*b.Other, style)
}
