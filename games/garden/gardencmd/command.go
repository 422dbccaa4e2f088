// Package gardencmd is /garden.
package gardencmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/garden"
	"recess/games/garden/gardens"
)

// These words are saved in the buttons of old messages, as are the names of the directions and the seasons.
const (
	name = "garden"

	actionPick    = "pick"
	actionPage    = "page"
	actionStep    = "step"
	actionRotate  = "rotate"
	actionRemove  = "remove"
	actionUndo    = "undo"
	actionPlan    = "plan"
	actionSunMap  = "sun-map"
	actionCopy    = "copy"
	actionExplain = "explain"
	actionDelete  = "delete"
	actionKeep    = "keep"
)

type command struct {
	gardens *gardens.Store
}

// newCommand returns the command.
func newCommand(store *gardens.Store) bot.Command {
	c := command{gardens: store}
	// Whatever shows a plan may have to add up its shadows and draw it, so it is Heavy.
	redraws := func(handle control) bot.Route { return bot.Redraw(c.pressed(handle)).Heavy() }
	controls := map[string]bot.Route{
		actionPick:    redraws(c.look(pick)),
		actionPage:    redraws(c.look(turnPage)),
		actionPlan:    redraws(c.look(inSeason(""))),
		actionSunMap:  redraws(c.look(sunMap)),
		actionStep:    redraws(forOwner(c.look(nextStep))),
		actionRotate:  redraws(forOwner(c.rotate)),
		actionRemove:  redraws(forOwner(c.removePicked)),
		actionUndo:    redraws(forOwner(c.undo)),
		actionDelete:  bot.Redraw(c.pressed(forOwner(c.delete))),
		actionKeep:    bot.Redraw(c.pressed(forOwner(keep))),
		actionCopy:    bot.Private(c.pressed(c.copy)).Heavy(),
		actionExplain: bot.Private(c.pressed(c.explain)).Heavy(),
	}
	for _, arrow := range arrows() {
		controls[string(arrow.towards)] = redraws(forOwner(c.nudge(arrow.towards)))
	}
	for _, season := range seasons() {
		controls[string(season)] = redraws(c.look(inSeason(season)))
	}
	return bot.Command{
		Definition: definition(),
		Teaches:    "abstraction, and caching by content",
		// An edit is answered privately, or laying out one garden would fill a channel with pictures.
		Slash: map[string]bot.Route{
			"new":    bot.Public(c.create), // an empty plan is quick to draw
			"show":   bot.Public(c.show).PrivateIf(c.showsPrivateGarden).Heavy(),
			"list":   bot.Public(c.list).PrivateIf(c.listsPrivateGarden),
			"delete": bot.Private(c.askToDelete),
			"add":    bot.Private(c.inCurrent(c.addFromCatalogue)).Heavy(),
			"custom": bot.Private(c.inCurrent(c.addCustom)).Heavy(),
			"tree":   bot.Private(c.inCurrent(c.addTree)).Heavy(),
			"move":   bot.Private(c.inCurrent(c.move)).Heavy(),
			"rename": bot.Private(c.inCurrent(c.rename)).Heavy(),
			"remove": bot.Private(c.inCurrent(c.remove)).Heavy(),
			"export": bot.Private(c.inCurrent(c.export)).ReadOnly().Heavy(),
		},
		Controls: controls,
		Suggest:  c.suggest,
		Lasting:  true,
	}
}

func ownerOf(req *bot.Request) gardens.Owner {
	return gardens.Owner{GuildID: req.GuildID, UserID: req.UserID}
}

// inCurrent gives a subcommand the garden that the user opened last.
func (c command) inCurrent(handle func(context.Context, *bot.Request, gardens.Garden) (bot.Message, error)) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		g, err := c.gardens.Current(ctx, ownerOf(req))
		if err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, req, g)
	}
}

// control answers a press on a plan, or on a question about one.
type control func(context.Context, *bot.Request, gardens.Garden, view) (bot.Message, error)

// pressed gives a control the garden that its id names, and answers for one that is gone.
func (c command) pressed(handle control) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (message bot.Message, err error) {
		v, err := parseView(req.Argument)
		if err != nil {
			return message, err
		}
		g, err := c.gardens.Get(ctx, req.GuildID, v.gardenID)
		if err == nil && !g.IsOpenTo(req.UserID) {
			return bot.Note("That garden is private."), nil
		}
		if err == nil {
			message, err = handle(ctx, req, g, v)
		}
		if errors.Is(err, gardens.ErrNoGarden) {
			return bot.Message{Content: "That garden has been deleted. " + req.Mention("garden list") + " shows the ones that you have."}, nil
		}
		return message, err
	}
}

func forOwner(handle control) control {
	return func(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
		if req.UserID != g.UserID {
			return bot.Note(fmt.Sprintf("Only the owner, <@%s>, can change this garden. Press **Copy** to get one of your own.", g.UserID)), nil
		}
		return handle(ctx, req, g, v)
	}
}

// metresIn reads a number option, which is 0 if it was left out.
func metresIn(req *bot.Request, option string) garden.Length {
	metres, _ := req.Number(option)
	return garden.FromMetres(metres)
}

// coordinate is nil if it was left for the garden to choose.
func coordinate(req *bot.Request, option string) *garden.Length {
	if _, given := req.Number(option); given {
		return new(metresIn(req, option))
	}
	return nil
}
