// Package gardencmd is /garden.
package gardencmd

import (
	"context"
	"errors"
	"fmt"

	"recess/bot"
	"recess/games/garden"
	"recess/internal/play/gardens"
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

// New returns the command.
func New(store *gardens.Store) bot.Command {
	c := command{gardens: store}
	controls := map[string]bot.Route{
		actionPick:    bot.Redraw(c.pressed(c.look(pick))),
		actionPage:    bot.Redraw(c.pressed(c.look(turnPage))),
		actionPlan:    bot.Redraw(c.pressed(c.look(inSeason("")))),
		actionSunMap:  bot.Redraw(c.pressed(c.look(sunMap))),
		actionStep:    bot.Redraw(c.pressed(forOwner(c.look(nextStep)))),
		actionRotate:  bot.Redraw(c.pressed(forOwner(c.rotate))),
		actionRemove:  bot.Redraw(c.pressed(forOwner(c.removePicked))),
		actionUndo:    bot.Redraw(c.pressed(forOwner(c.undo))),
		actionDelete:  bot.Redraw(c.pressed(forOwner(c.delete))),
		actionKeep:    bot.Redraw(c.pressed(forOwner(keep))),
		actionCopy:    bot.Private(c.pressed(c.copy)),
		actionExplain: bot.Private(c.pressed(c.explain)),
	}
	for _, arrow := range arrows() {
		controls[string(arrow.towards)] = bot.Redraw(c.pressed(forOwner(c.nudge(arrow.towards))))
	}
	for _, season := range seasons() {
		controls[string(season)] = bot.Redraw(c.pressed(c.look(inSeason(season))))
	}
	return bot.Command{
		Definition: definition(),
		Teaches:    "abstraction, and caching by content",
		// An edit is answered privately, or laying out one garden would fill a channel with pictures.
		Slash: map[string]bot.Route{
			"new":    bot.Public(worded(c.create)),
			"show":   bot.Public(worded(c.show)),
			"list":   bot.Public(worded(c.list)),
			"delete": bot.Private(worded(c.askToDelete)),
			"add":    bot.Private(c.inCurrent(c.addFromCatalogue)),
			"custom": bot.Private(c.inCurrent(c.addCustom)),
			"tree":   bot.Private(c.inCurrent(c.addTree)),
			"move":   bot.Private(c.inCurrent(c.move)),
			"rename": bot.Private(c.inCurrent(c.rename)),
			"remove": bot.Private(c.inCurrent(c.remove)),
			"export": bot.Private(c.inCurrent(c.export)),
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
	return worded(func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		g, err := c.gardens.Current(ctx, ownerOf(req))
		if err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, req, g)
	})
}

// control answers a press on a plan, or on a question about one.
type control func(context.Context, *bot.Request, gardens.Garden, view) (bot.Message, error)

// pressed gives a control the garden that its id names, and answers for one that is gone.
func (c command) pressed(handle control) bot.Handler {
	return worded(func(ctx context.Context, req *bot.Request) (message bot.Message, err error) {
		v, err := parseView(req.Argument)
		if err != nil {
			return message, err
		}
		g, err := c.gardens.Get(ctx, req.GuildID, v.gardenID)
		if err == nil {
			message, err = handle(ctx, req, g, v)
		}
		if errors.Is(err, gardens.ErrNoGarden) {
			return bot.Message{Content: "That garden has been deleted. " + req.Mention("garden list") + " shows the ones that you have."}, nil
		}
		return message, err
	})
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
