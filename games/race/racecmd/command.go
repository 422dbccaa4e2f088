// Package racecmd is /race, the pencil game Racetrack.
package racecmd

import (
	"cmp"
	"context"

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

func (c command) game() turns.Game[races.Entry] {
	return turns.Game[races.Entry]{
		Sessions:       c.races.Game,
		Command:        name,
		View:           c.view,
		Describe:       describe,
		IsPrivate:      func(e races.Entry) bool { return e.Private },
		StaleErrors:    []error{races.ErrOutOfPlace},
		OnCommandError: refuseClosedGarage,
	}
}

// newCommand returns the command.
func newCommand(store *races.Store) bot.Command {
	c := command{races: store}
	game := c.game()
	// The Heavy routes are those that can make a random track.
	controls := map[string]bot.Route{
		actionDrive:   game.FreeMove(c.drive),
		actionTrack:   game.FreeMove(picked(races.Entry.WithTrack)).Heavy(),
		actionLevel:   game.FreeMove(picked(races.Entry.WithLevel)),
		actionReseed:  game.FreeMove(reseed).Heavy(),
		actionName:    game.Form(askName),
		actionNamed:   game.FreeMove(rename),
		actionAgain:   game.Turn(c.raceAgain),
		actionGarage:  game.Turn(backToGarage),
		actionQuit:    game.Quit(c.farewell),
		actionExplain: game.Look(c.explain),

		turns.ActionReplace: game.Replace(),
		turns.ActionKeep:    game.Keep(),
	}
	for arrow := range race.Arrows {
		controls[keyOf(arrow).action] = game.Turn(func(_ *bot.Request, e races.Entry) (races.Entry, error) { return store.Steer(e, arrow) })
	}
	return bot.Command{
		Definition: definition(),
		Teaches:    "how a greedy choice, a short look ahead and a breadth-first search each drive the same track",
		Slash:      map[string]bot.Route{"": bot.Public(c.start).Heavy()},
		Controls:   controls,
	}
}

func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	entry, err := c.races.Choose(races.NewEntry(req.DisplayName, ui.ReadSeed(req)), races.Choices{
		Name: req.Text(nameOption), Track: req.Text(trackOption), Level: req.Text(levelOption), Vehicle: req.Text(vehicleOption),
	})
	if err != nil {
		return bot.Message{}, err
	}
	entry.Private = req.Bool(bot.PrivateOption().Name) // quiet mode is not the player's choice, and hides no record
	return c.game().Start(ctx, req, entry)
}

func (c command) drive(req *bot.Request, e races.Entry) (races.Entry, error) {
	return c.races.Drive(e, turns.Detail(req))
}

func picked(pick func(races.Entry, string) (races.Entry, error)) turns.Move[races.Entry] {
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
	return e.ReturnToGarage()
}

func (c command) explain(_ context.Context, _ *bot.Request, s races.Session) (bot.Message, error) {
	if s.State.Race == nil {
		return bot.Message{}, turns.ErrStale
	}
	track, err := c.races.Track(s.State)
	if err != nil {
		return bot.Message{}, err
	}
	return explanation(track, *s.State.Race), nil
}
