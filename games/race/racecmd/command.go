package racecmd

import (
	"context"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/lesson"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/games/race/races"
	"recess/session"
)

// The name and the actions are in the controls of old messages, so they must not change.
// pad.go has the arrows' actions.
const (
	name = "race"

	actionDrive    = "drive"
	actionTrack    = "track"
	actionLevel    = "level"
	actionNewTrack = "new-track"
	actionEditName = "name"
	actionSaveName = "named"
	actionAgain    = "again"
	actionGarage   = "garage"
	actionQuit     = "quit"
	actionExplain  = "explain"
)

type command struct {
	races     *races.Store
	drivers   *drivers.Store
	explainer lesson.Explainer
}

// game returns the steps that every press shares: load the entry, apply the move, save and redraw.
func (c command) game() turns.Game[races.Entry] {
	return turns.Game[races.Entry]{
		Sessions:       c.races.Game,
		Command:        name,
		View:           c.view,
		Describe:       describeEntry,
		IsPrivate:      func(e races.Entry) bool { return e.Private },
		StaleErrors:    []error{races.ErrOutOfPlace},
		OnCommandError: refuseClosedGarage,
	}
}

// newCommand connects the slash command and each control to its handler.
func newCommand(c command) bot.Command {
	game := c.game()
	// A route is Heavy if it may have to generate a random track.
	controls := map[string]bot.Route{
		actionDrive:    game.FreeMove(c.drive),
		actionTrack:    game.FreeMove(menuMove(races.Entry.WithTrack)).Heavy(),
		actionLevel:    game.FreeMove(menuMove(races.Entry.WithLevel)),
		actionNewTrack: game.FreeMove(newTrack).Heavy(),
		actionEditName: game.Form(askName),
		actionSaveName: game.FreeMove(saveName),
		actionAgain:    game.Turn(c.raceAgain),
		actionGarage:   game.Turn(backToGarage),
		actionQuit:     game.Quit(c.quitView),
		actionExplain:  game.Look(c.explain),

		bot.ActionLaunch:    game.Launch(c.launch, isInGarage).Heavy(),
		turns.ActionReplace: game.Replace(),
		turns.ActionKeep:    game.Keep(),
	}
	for arrow := range race.Arrows {
		controls[padKeyFor(arrow).action] = game.Turn(c.steer(arrow))
	}
	return bot.Command{
		Definition: definition(),
		Teaches:    "how a greedy choice, a short look ahead and a breadth-first search each drive the same track",
		Intro: &bot.Intro{
			Emoji: "🏎️", Title: "Race", Summary: "Beat the computer drivers.", Example: "/race",
		},
		Slash:    map[string]bot.Route{"": bot.Public(c.start).Heavy()},
		Controls: controls,
	}
}

// start answers /race. With a vehicle among the options the race starts at once, and otherwise the garage opens.
func (c command) start(ctx context.Context, req *bot.Request) (bot.Message, error) {
	choices := races.Choices{
		Name:    req.Text(nameOption),
		Track:   req.Text(trackOption),
		Level:   req.Text(levelOption),
		Vehicle: req.Text(vehicleOption),
	}
	if req.Text(rivalOption) != "" {
		return c.startAgainstRival(req, choices)
	}
	return c.startWith(ctx, req, choices)
}

// launch answers the start button. It skips the garage, and gives a newcomer the gentlest vehicle and level.
func (c command) launch(ctx context.Context, req *bot.Request) (bot.Message, error) {
	return c.startWith(ctx, req, races.Choices{Vehicle: races.GentlestVehicle, Level: "easy"})
}

func isInGarage(e races.Entry) bool { return e.Race == nil }

func (c command) startWith(ctx context.Context, req *bot.Request, choices races.Choices) (bot.Message, error) {
	entry, err := c.newEntry(req, choices)
	if err != nil {
		return bot.Message{}, err
	}
	return c.game().Start(ctx, req, entry)
}

func (c command) newEntry(req *bot.Request, choices races.Choices) (races.Entry, error) {
	entry := races.NewEntry(req.DisplayName, ui.ReadSeed(req))
	// Only the option makes a race private. Quiet mode is not the player's choice, so it hides no record's holder.
	entry.Private = req.Bool(bot.PrivateOption().Name)
	entry.Ghost = req.Bool(ghostOption)
	return c.races.Choose(entry, choices)
}

// steer returns the move for one arrow of the pad.
func (c command) steer(arrow race.Arrow) turns.Move[races.Entry] {
	return func(_ *bot.Request, e races.Entry) (races.Entry, error) {
		return c.races.Steer(e, arrow)
	}
}

// drive starts the race in the vehicle whose button was pressed.
func (c command) drive(req *bot.Request, e races.Entry) (races.Entry, error) {
	return c.races.Drive(e, turns.Detail(req))
}

// menuMove returns a move that applies the value which was chosen in a select menu.
func menuMove(apply func(races.Entry, string) (races.Entry, error)) turns.Move[races.Entry] {
	return func(req *bot.Request, e races.Entry) (races.Entry, error) {
		var chosen string
		if len(req.Values) > 0 {
			chosen = req.Values[0]
		}
		return apply(e, chosen)
	}
}

// newTrack draws a new seed, which gives another random track.
func newTrack(_ *bot.Request, e races.Entry) (races.Entry, error) {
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
