// Package racecmd is /race, the pencil game Racetrack.
package racecmd

import (
	"cmp"
	"context"
	"errors"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/games/race"
	"recess/games/race/races"
	"recess/session"
)

// These words, and the actions of the pad, are in the controls of old messages.
const (
	name = "race"

	actionDrive   = "drive"
	actionTrack   = "track"
	actionLevel   = "level"
	actionReseed  = "new-track"
	actionName    = "name"
	actionNamed   = "named"
	actionAgain   = "again"
	actionGarage  = "garage"
	actionQuit    = "quit"
	actionExplain = "explain"
)

type command struct {
	races *races.Store
}

func (c command) starter() turns.Starter[races.Entry] {
	return turns.Starter[races.Entry]{
		Games: c.races.Game, Command: name, StartCommand: name, View: c.view, Describe: describe,
		IsPrivate: func(e races.Entry) bool { return e.Private },
	}
}

// New returns the command.
func New(store *races.Store) bot.Command {
	c := command{races: store}
	// The Heavy routes are those that can make a random track.
	controls := map[string]bot.Route{
		actionDrive:   c.freeMove(c.drive),
		actionTrack:   c.freeMove(picked(races.Entry.OnTrack)).Heavy(),
		actionLevel:   c.freeMove(picked(races.Entry.AtLevel)),
		actionReseed:  c.freeMove(reseed).Heavy(),
		actionName:    bot.Form(c.askName),
		actionNamed:   c.freeMove(rename),
		actionAgain:   c.turn(c.raceAgain),
		actionGarage:  c.turn(backToGarage),
		actionQuit:    turns.Route(name, c.quit),
		actionExplain: turns.Route(name, c.explain),

		turns.ActionReplace: turns.Route(name, c.starter().Replace),
		turns.ActionKeep:    turns.Route(name, c.starter().Keep),
	}
	for arrow := range race.Arrows {
		controls[keyOf(arrow).action] = c.turn(func(_ *bot.Request, e races.Entry) (races.Entry, error) { return store.Steer(e, arrow) })
	}
	return bot.Command{
		Definition: definition(),
		Teaches:    "how a greedy choice, a short look ahead and a breadth-first search each drive the same track",
		Slash:      map[string]bot.Route{"": bot.Public(c.start).Heavy()},
		Controls:   controls,
	}
}

func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	entry, err := c.races.Choose(races.NewEntry(req.DisplayName, ui.SeedIn(req)), races.Choices{
		Name: req.Text(nameOption), Track: req.Text(trackOption), Level: req.Text(levelOption), Vehicle: req.Text(vehicleOption),
	})
	if err != nil {
		return bot.Message{}, refusal(err)
	}
	entry.Private = req.Bool(bot.PrivateOption().Name) // quiet mode is not the player's choice, and hides no record
	return c.starter().Start(ctx, req, entry)
}

func refusal(err error) error {
	if unknown, ok := errors.AsType[races.ChoiceError](err); ok {
		return bot.UserError("I don't know that " + unknown.Of + ". Pick one from the list.")
	}
	return err
}

// change makes the move that a control asks for.
type change func(*bot.Request, races.Entry) (races.Entry, error)

func (c command) drive(req *bot.Request, e races.Entry) (races.Entry, error) {
	return c.races.Drive(e, turns.Detail(req))
}

func picked(pick func(races.Entry, string) (races.Entry, error)) change {
	return func(req *bot.Request, e races.Entry) (races.Entry, error) { return pick(e, cmp.Or(req.Values...)) }
}

func reseed(_ *bot.Request, e races.Entry) (races.Entry, error) {
	return e.WithSeed(session.RandomSeed())
}

func (c command) raceAgain(req *bot.Request, e races.Entry) (races.Entry, error) {
	req.StartedGame()
	return c.races.Again(e)
}

func backToGarage(req *bot.Request, e races.Entry) (races.Entry, error) {
	req.StartedGame()
	return e.InGarage()
}

// A turn changes nothing if its message is out of date. A free move, in the garage, applies to the present state.
func (c command) turn(move change) bot.Route     { return c.route(c.races.Turn, move) }
func (c command) freeMove(move change) bot.Route { return c.route(c.races.Move, move) }

type save func(context.Context, session.Player, session.Ref, func(races.Entry) (races.Entry, error)) (races.Session, error)

func (c command) route(save save, move change) bot.Route {
	return turns.Route(name, func(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
		s, err := save(ctx, turns.Player(req), ref, func(e races.Entry) (races.Entry, error) { return move(req, e) })
		if errors.Is(err, races.ErrOutOfPlace) {
			s, err = c.races.Load(ctx, turns.Player(req), ref)
			s.Stale = true
		}
		if err != nil {
			return bot.Message{}, refusal(err)
		}
		return c.view(ctx, req, s)
	})
}

// quit spares a race in progress that the pressed message does not show, as an old result or garage would not.
func (c command) quit(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
	s, err := c.races.Load(ctx, turns.Player(req), ref)
	if err != nil {
		return bot.Message{}, err
	}
	if s.Stale = s.Revision != ref.Revision; s.Stale && s.State.InProgress() {
		return c.view(ctx, req, s)
	}
	last, err := c.races.End(ctx, turns.Player(req), ref)
	if err != nil {
		return bot.Message{}, err
	}
	return c.farewell(ctx, req, last.State)
}

func (c command) explain(ctx context.Context, req *bot.Request, ref session.Ref) (bot.Message, error) {
	s, err := c.races.Load(ctx, turns.Player(req), ref)
	if err != nil {
		return bot.Message{}, err
	}
	if s.State.Race == nil {
		s.Stale = true
		return c.view(ctx, req, s)
	}
	track, err := c.races.Track(s.State)
	if err != nil {
		return bot.Message{}, err
	}
	return explanation(track, *s.State.Race), nil
}
