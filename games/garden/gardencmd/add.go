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
	it, err := c.findInCatalogue(req)
	if err != nil {
		return bot.Message{}, err
	}
	return c.add(ctx, req, g, it)
}

func (c command) addCustom(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	return c.add(ctx, req, g, garden.Item{
		Name:   req.Text("name"),
		Length: readLength(req, "length"),
		Width:  readLength(req, "width"),
		Height: readLength(req, "height"),
	})
}

func (c command) addTree(ctx context.Context, req *bot.Request, g gardens.Garden) (bot.Message, error) {
	size, height := readLength(req, "size"), readLength(req, "height")
	tree := garden.NewTree(req.Text("name"), size, height, req.Bool("sun"), req.Bool("shade"))
	return c.add(ctx, req, g, tree)
}

// add puts an item at the options x and y, and shows the plan with that item picked.
func (c command) add(ctx context.Context, req *bot.Request, g gardens.Garden, it garden.Item) (bot.Message, error) {
	cleanName, err := names.Clean(it.Name)
	if err != nil {
		return bot.Message{}, err
	}
	it.Name = cleanName
	x, y := readCoordinate(req, "x"), readCoordinate(req, "y")
	g, err = c.gardens.Edit(ctx, g, func(plan garden.Garden) (garden.Garden, error) { return plan.Add(it, x, y) })
	switch {
	case errors.Is(err, garden.ErrNoRoom):
		return bot.Message{}, noRoomError(it, x, y)
	case errors.Is(err, garden.ErrTooLarge):
		return bot.Message{}, tooLargeError(req, it, g.Plan)
	case err != nil:
		return bot.Message{}, err
	}
	added, _ := g.Plan.Item(g.Plan.LastNumber)
	note := fmt.Sprintf("Added %s at %v.", itemName(added, req.Style()), added.At)
	if added.Rotated {
		note += " I rotated it to fit."
	}
	return c.planMessage(req, g, defaultView(g).withPicked(added.Number), note)
}

// noRoomError words garden.ErrNoRoom, which does not itself say what was being added, or where.
func noRoomError(it garden.Item, x, y *garden.Length) error {
	where := "in this garden"
	switch {
	case x != nil:
		where = fmt.Sprint("at x = ", *x)
	case y != nil:
		where = fmt.Sprint("at y = ", *y)
	}
	return bot.UserError(fmt.Sprintf("There is no free place for %s (%s) %s. Move or remove something first.",
		ui.Name(it.Name), sizeText(it), where))
}

// tooLargeError words garden.ErrTooLarge, which does not itself hold the sizes.
func tooLargeError(req *bot.Request, it garden.Item, plan garden.Garden) error {
	return bot.UserError(fmt.Sprintf(
		"%s (%s) is too large for this garden of %v × %v m, even rotated. Make a smaller one with %s.",
		ui.Name(it.Name), sizeText(it), plan.Length, plan.Width, req.Mention("garden custom")))
}
