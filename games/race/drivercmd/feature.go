package drivercmd

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/ui"
	"recess/class"
	"recess/class/homework"
	"recess/games/race"
	"recess/games/race/drivers"
	"recess/games/race/raceweb"
	"recess/internal/store"
)

// The name and the actions are in the controls of old messages, so they must not change.
const (
	name = "driver"

	actionEdit   = "edit"
	actionSave   = "save"
	actionUndo   = "undo"
	actionSubmit = "submit"
	actionWatch  = "watch"
	actionPage   = "page"
	actionHandIn = "hand-in"
)

const (
	fileOption    = "file"
	trackOption   = "track"
	vehicleOption = "vehicle"

	downloadCommand = "download"
)

type command struct {
	drivers  *drivers.Store
	db       *store.DB
	homework *homework.Store
	staff    class.Staff
	discord  bot.Messenger
}

// Feature is a companion of the race's, which shares its tracks and its queue of runs.
func Feature(env class.Env, programs *drivers.Store) class.Feature {
	c := command{drivers: programs, db: env.DB, homework: env.Homework, staff: env.Staff, discord: env.Discord}
	handIns := drivers.NewHomework(env.Homework)
	return class.Feature{
		Name:     name,
		Commands: []bot.Command{c.command()},
		Pages:    raceweb.DriverPages(programs, handIns),
		Tables:   programs.Tables(),
		Refusals: drivers.Refusal,
		Chores:   []class.Chore{workerChore(drivers.NewWorker(programs, handIns))},
		Homework: c.homeworkTask(handIns),
		Keeps:    "driver programs",
	}
}

func workerChore(worker *drivers.Worker) class.Chore {
	return class.Chore{
		Name: "run the submitted programs",
		Wake: worker.HasWork,
		Do: func(ctx context.Context) (wait time.Duration, err error) {
			if err := worker.StartWaiting(ctx); err != nil {
				return 10 * time.Second, err
			}
			return time.Hour, nil
		},
		AtStop: func(context.Context) error {
			worker.Wait()
			return nil
		},
	}
}

// command marks a route Heavy if it may have to generate tracks.
func (c command) command() bot.Command {
	edit := bot.Private(c.sendLongProgram).FormFirst(c.openEditor)
	return bot.Command{
		Definition: definition(),
		Teaches:    "how to write a greedy choice, a look-ahead and a breadth-first search, and what each costs",
		Intro:      &bot.Intro{Emoji: "🤖", Title: "Driver", Summary: "Program a race car.", Example: "/driver test"},
		Slash: map[string]bot.Route{
			"edit":          edit,
			"upload":        bot.Private(c.upload),
			"test":          bot.Private(c.test).Heavy(),
			"submit":        bot.Private(c.submit),
			"league":        bot.Public(c.showLeague).Heavy().ReadOnly(),
			downloadCommand: bot.Private(bot.WithCheck(c.requireRecords, c.download)).Heavy().AlwaysOpen(),
		},
		Controls: map[string]bot.Route{
			bot.ActionLaunch: bot.Private(c.test).AsCommand(),
			actionEdit:       edit,
			actionSave:       bot.Private(c.saveForm),
			actionUndo:       bot.Private(c.undo),
			actionSubmit:     bot.Private(c.submit),
			actionWatch:      bot.Private(c.watch).Heavy().ReadOnly(),
			actionPage:       bot.Redraw(c.turnPage).ReadOnly(),
		},
		OpenTo: func(ctx context.Context, req *bot.Request) func(string) bool {
			maySeePrograms := c.requireRecords(ctx, req) == nil
			return func(subcommand string) bool { return subcommand != downloadCommand || maySeePrograms }
		},
		Lasting: true,
	}
}

func definition() *discordgo.ApplicationCommand {
	return &discordgo.ApplicationCommand{
		Name:         name,
		Description:  "Write a program that drives a race car, and enter it in the class's league",
		DMPermission: new(false),
		Options: []*ui.Option{
			ui.Subcommand("edit", "Write your program, starting from one that runs. Saving tests it"),
			ui.Subcommand("upload", "Save your program from a file, and test it",
				ui.Required(ui.FileOption(fileOption, "A text file of up to 32 KiB, such as driver.py"))),
			ui.Subcommand("test", "Watch your program drive a lap, beside the perfect lap",
				ui.ChoiceOption(trackOption, "oval (default), bends, quarry, or random, which is made from the seed",
					race.TrackNames()...),
				ui.ChoiceOption(vehicleOption, "The default is the kart", race.VehicleNames()...),
				ui.SeedOption("Drive the random track of an earlier test again")),
			ui.Subcommand("submit", "Enter your saved program in the league, in place of your last entry"),
			ui.Subcommand("league", "Show the league's table, and watch its leaders", bot.PrivateOption()),
			ui.Subcommand(downloadCommand, "Download every program in this server (TAs)"),
		},
	}
}
