package drivercmd

import (
	"context"
	"fmt"
	"strconv"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/games/race/drivers"
	"recess/internal/store"
)

const (
	withinOption = "within"
	// defaultWithin passes the lab's look-ahead on nearly any tracks, and its greedy program on none.
	defaultWithin = 25
	maxWithin     = 100
)

type play = task.Play[drivers.Goal, drivers.HandIn]

// homeworkTask is /assign driver.
func (c command) homeworkTask(rules drivers.Homework) *task.Task {
	about := fmt.Sprintf("How many percent over the perfect laps still pass (default %d)", defaultWithin)
	game := task.Game[drivers.Goal, drivers.HandIn]{
		Rules:       rules.Rules,
		Description: "Set a program to write, which must drive each student's own secret tracks",
		Options:     []*ui.Option{ui.IntOption(withinOption, about, 0, maxWithin)},
		ReadGoal: func(req *bot.Request) (drivers.Goal, error) {
			return drivers.Goal{Within: int(req.Int(withinOption, defaultWithin))}, nil
		},
		View: c.homeworkView,
	}
	t := game.Task(map[string]bot.Route{actionHandIn: game.Look(c.handIn(game))})
	t.Waiting = listWaiting
	return t
}

func listWaiting(ctx context.Context, db store.Querier, guildID string) (presses []homework.Press, err error) {
	waiting, err := drivers.WaitingHandIns(ctx, db, guildID)
	for _, sub := range waiting {
		presses = append(presses, sub.Press())
	}
	return presses, err
}

// handIn queues the program as it is saved at the press, so a wait gives no time to change it.
func (c command) handIn(game task.Game[drivers.Goal, drivers.HandIn]) task.View[drivers.Goal, drivers.HandIn] {
	return func(ctx context.Context, req *bot.Request, p play) (bot.Message, error) {
		show := func(ctx context.Context, _ *drivers.Failure) (bot.Message, error) {
			return game.Open(ctx, req, p.WorkID())
		}
		if drivers.IsPassed(p.Play) {
			return show(ctx, nil)
		}
		return submitAndAwait(ctx, req, c.drivers, submission{
			assignmentID: p.Work.ID,
			receipt:      "Handed in, and it counts from that press.",
			whereToLook:  task.Command,
			describe:     show,
		})
	}
}

func (c command) homeworkView(ctx context.Context, req *bot.Request, p play) (bot.Message, error) {
	if drivers.IsPassed(p.Play) {
		return ui.Embed(bot.Card("Goal reached 🏁", describeScores(p))), nil
	}
	waiting, err := c.drivers.LastSubmission(ctx, turns.Player(req), p.Work.ID)
	if err != nil {
		return bot.Message{}, err
	}
	next := "**Edit** your program, and try it with " + req.Mention("driver test") + " in each vehicle. " +
		"**Hand in** then runs it on your secret tracks."
	if waiting != nil {
		next = "⏳ Your hand-in of " + ui.RelativeTime(waiting.At) + " is still in the queue. It counts from then."
	}
	card := bot.Card("Program a race car", p.Goal.Text(), next, editorLink(req))
	switch {
	case p.State.Failure != nil:
		card = bot.Card("The program stopped", describeFailure(req, p.State.Failure), next)
	case len(p.State.Scores) > 0:
		card = bot.Card("Not there yet", describeScores(p), next)
	}
	edit := ui.Button("Edit", editID(drivers.Setup{}.WithDefaults()))
	return ui.Embed(card, bot.Row{edit, ui.Primary("Hand in", p.FreeID(actionHandIn, ""))}), nil
}

func describeScores(p play) string {
	const row = "%-8s %10v %8v"
	table := []string{fmt.Sprintf(row, "Vehicle", "Turns", "Perfect")}
	for _, score := range p.State.Scores {
		took := "unfinished"
		if score.IsFinished {
			took = strconv.Itoa(score.Turns)
		}
		table = append(table, fmt.Sprintf(row, score.Vehicle, took, score.Fewest))
	}
	return drivers.Summary(p.Play) + "\n" + bot.CodeBlock(table)
}
