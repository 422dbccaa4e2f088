package gardencmd

import (
	"context"
	"errors"

	"recess/bot"
	"recess/class/lesson"
	"recess/games/garden"
	"recess/games/garden/gardens"
)

// The name and the actions are in the ids of controls on old messages, so they must not change.
// The names of the directions and the seasons are actions too.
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
	actionCreate  = "create"
)

// command holds what the handlers of /garden need.
type command struct {
	gardens   *gardens.Store
	explainer lesson.Explainer
}

// botCommand returns /garden with its routes.
func (c command) botCommand() bot.Command {
	return bot.Command{
		Definition: definition(),
		Teaches:    "abstraction, and caching by content",
		Intro: &bot.Intro{
			Emoji: "🌻", Title: "Garden", Summary: "Plan for sun and shade.",
			Example: "/garden new name:Yard length:12 width:8",
		},
		Slash:    c.slashRoutes(),
		Controls: c.controlRoutes(),
		Suggest:  c.suggest,
		Lasting:  true,
	}
}

// slashRoutes answers edits privately, because laying out one garden would otherwise fill a channel with pictures.
// A route that shows a plan may have to add up its shadows and draw it, so the route is Heavy.
func (c command) slashRoutes() map[string]bot.Route {
	return map[string]bot.Route{
		"new":    bot.Public(c.create), // an empty plan is quick to draw
		"show":   c.showRoute(),
		"list":   bot.Public(c.list).PrivateIf(c.listsPrivateGarden),
		"delete": bot.Private(c.askToDelete),
		"add":    bot.Private(c.withCurrentGarden(c.addFromCatalogue)).Heavy(),
		"custom": bot.Private(c.withCurrentGarden(c.addCustom)).Heavy(),
		"tree":   bot.Private(c.withCurrentGarden(c.addTree)).Heavy(),
		"move":   bot.Private(c.withCurrentGarden(c.move)).Heavy(),
		"rename": bot.Private(c.withCurrentGarden(c.rename)).Heavy(),
		"remove": bot.Private(c.withCurrentGarden(c.removeNamed)).Heavy(),
		"export": bot.Private(c.withCurrentGarden(c.export)).ReadOnly().Heavy(),
	}
}

func (c command) showRoute() bot.Route {
	return bot.Public(c.show).PrivateIf(c.showsPrivateGarden).Heavy()
}

func (c command) controlRoutes() map[string]bot.Route {
	redrawPlan := func(handle controlHandler) bot.Route { return bot.Redraw(c.withGarden(handle)).Heavy() }
	routes := map[string]bot.Route{
		actionPick:    redrawPlan(c.changeView(pickItem)),
		actionPage:    redrawPlan(c.changeView(pickPage)),
		actionPlan:    redrawPlan(c.changeView(setSeason(noSeason))),
		actionSunMap:  redrawPlan(c.changeView(showSunMap)),
		actionStep:    redrawPlan(ownerOnly(c.changeView(nextStep))),
		actionRotate:  redrawPlan(ownerOnly(c.rotate)),
		actionRemove:  redrawPlan(ownerOnly(c.removePicked)),
		actionUndo:    redrawPlan(ownerOnly(c.undo)),
		actionDelete:  bot.Redraw(c.withGarden(ownerOnly(c.delete))),
		actionKeep:    bot.Redraw(c.withGarden(ownerOnly(keep))),
		actionCopy:    bot.Private(c.withGarden(c.copy)).Heavy(),
		actionExplain: bot.Private(c.withGarden(c.explain)).Heavy(),

		bot.ActionLaunch: c.showRoute().FormFirst(c.askForFirstGarden).AsCommand(),
		actionCreate:     bot.Public(c.createFromForm).AsCommand(),
	}
	for _, arrow := range arrows() {
		routes[string(arrow.direction)] = redrawPlan(ownerOnly(c.nudge(arrow.direction)))
	}
	for _, season := range garden.Seasons() {
		routes[string(season)] = redrawPlan(c.changeView(setSeason(season)))
	}
	return routes
}

// ownerOf returns the user behind a request, as the owner of their gardens in that server.
func ownerOf(req *bot.Request) gardens.Owner {
	return gardens.Owner{GuildID: req.GuildID, UserID: req.UserID}
}

// subcommandHandler answers a subcommand that acts on one garden.
type subcommandHandler func(context.Context, *bot.Request, gardens.Garden) (bot.Message, error)

// withCurrentGarden gives a subcommand the garden that the user opened last.
func (c command) withCurrentGarden(handle subcommandHandler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		g, err := c.gardens.Current(ctx, ownerOf(req))
		if err != nil {
			return bot.Message{}, err
		}
		return handle(ctx, req, g)
	}
}

// controlHandler answers a press on a plan, or on the question about deleting a garden.
type controlHandler func(context.Context, *bot.Request, gardens.Garden, view) (bot.Message, error)

// withGarden gives a control the garden and the view that its id names. If the garden has been deleted, even while
// the press was being handled, the reply says so.
func (c command) withGarden(handle controlHandler) bot.Handler {
	return func(ctx context.Context, req *bot.Request) (bot.Message, error) {
		message, err := c.loadAndHandle(ctx, req, handle)
		if errors.Is(err, gardens.ErrNoGarden) {
			return bot.Message{Content: "That garden has been deleted. " + listAdvice(req)}, nil
		}
		return message, err
	}
}

func (c command) loadAndHandle(ctx context.Context, req *bot.Request, handle controlHandler) (bot.Message, error) {
	v, err := parseView(req.Argument)
	if err != nil {
		return bot.Message{}, err
	}
	g, err := c.gardens.Get(ctx, req.GuildID, v.gardenID)
	if err != nil {
		return bot.Message{}, err
	}
	if !g.IsOpenTo(req.UserID) {
		return bot.Note("That garden is private."), nil
	}
	return handle(ctx, req, g, v)
}

// ownerOnly refuses a press by anyone but the garden's owner.
func ownerOnly(handle controlHandler) controlHandler {
	return func(ctx context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
		if req.UserID != g.UserID {
			return bot.Note("Only the owner, <@" + g.UserID + ">, can change this garden. " +
				"Press **Copy** to get one of your own."), nil
		}
		return handle(ctx, req, g, v)
	}
}
