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
	"recess/internal/words"
)

const (
	withinOption  = "within"
	defaultWithin = 20
	maxWithin     = 100

	// homeworkTracks gives each vehicle one track.
	homeworkTracks = 3
)

// goal is what /assign driver asks for. Within is in percent.
type goal struct {
	Within int `json:"within"`
}

func (g goal) Title() string { return "Driver" }

func (g goal) Text() string {
	margin := fmt.Sprintf("within **%d%%** of the fewest turns possible", g.Within)
	if g.Within == 0 {
		margin = "in the **fewest** turns possible"
	}
	return fmt.Sprintf("Write a program that finishes %d secret tracks of your own, %s in all. "+
		"You can hand in as often as you like.", homeworkTracks, margin)
}

// allowed is the most turns that reach the goal.
func (g goal) allowed(fewest int) int { return fewest * (100 + g.Within) / 100 }

func (g goal) isReachedBy(scores []drivers.Score) bool {
	turns, fewest, unfinished := drivers.Total(scores)
	return len(scores) > 0 && unfinished == 0 && turns <= g.allowed(fewest)
}

// handIn is a student's latest hand-in that ran. Source is kept, for the TAs, only if it reached the goal.
type handIn struct {
	Scores []drivers.Score `json:"scores"`
	Source string          `json:"source,omitempty"`
}

type play = task.Play[goal, handIn]

// homeworkTask is /assign driver.
func (c command) homeworkTask() *task.Task {
	about := fmt.Sprintf("How many percent over the perfect laps still pass (default %d)", defaultWithin)
	game := task.Game[goal, handIn]{
		Store:       c.homework,
		Name:        name,
		Description: "Set a program to write, which must drive each student's own secret tracks",
		Options:     []*ui.Option{ui.IntOption(withinOption, about, 0, maxWithin)},
		ReadGoal: func(req *bot.Request) (goal, error) {
			return goal{Within: int(req.Int(withinOption, defaultWithin))}, nil
		},
		Deal: func(play) (handIn, error) { return handIn{}, nil },
		Mark: mark,
		View: homeworkView,
	}
	return game.Task(map[string]bot.Route{actionHandIn: game.SlowMove(c.runHandIn).Heavy()})
}

func mark(p play) (*homework.Share, error) {
	if !p.Goal.isReachedBy(p.State.Scores) {
		return nil, nil
	}
	return new(homework.Full()), nil
}

// runHandIn runs the program as it was saved at the press, so a wait gives no time to change it.
func (c command) runHandIn(ctx context.Context, req *bot.Request, p play) (handIn, error) {
	program, err := c.drivers.Program(ctx, turns.Player(req))
	if err != nil {
		return handIn{}, err
	}
	if program.Revision == 0 {
		return handIn{}, drivers.ErrNoProgram
	}
	courses, err := drivers.SecretCourses(p.Seed, homeworkTracks)
	if err != nil {
		return handIn{}, err
	}
	ctx, done := req.AllowLongWait()
	defer done()
	result, err := c.drivers.RunInSecret(ctx, InQueue(ctx, req), program.Source, courses)
	if err != nil {
		return handIn{}, GiveUp(err)
	}
	if result.Failure != nil {
		reply := ui.Embed(bot.Card("The program stopped", describeFailure(req, result.Failure)), homeworkButtons(p))
		return handIn{}, task.RejectedError{Reply: reply}
	}
	if !p.Goal.isReachedBy(result.Scores) {
		return handIn{Scores: result.Scores}, nil
	}
	return handIn{Scores: result.Scores, Source: program.Source}, nil
}

func homeworkButtons(p play) bot.Row {
	return bot.Row{
		ui.Button("Edit", editID(drivers.Setup{}.WithDefaults())),
		ui.Primary("Hand in", p.FreeID(actionHandIn, "")),
	}
}

func homeworkView(_ context.Context, req *bot.Request, p play) (bot.Message, error) {
	scores := p.State.Scores
	howTo := "**Edit** your program, and try it with " + req.Mention("driver test") + " in each vehicle. " +
		"**Hand in** then runs it on your secret tracks."
	if len(scores) == 0 {
		return ui.Embed(bot.Card("Program a race car", p.Goal.Text(), howTo, editorLink(req)), homeworkButtons(p)), nil
	}
	const row = "%-8s %10v %8v"
	table := []string{fmt.Sprintf(row, "Vehicle", "Turns", "Perfect")}
	for _, score := range scores {
		took := "unfinished"
		if score.IsFinished {
			took = strconv.Itoa(score.Turns)
		}
		table = append(table, fmt.Sprintf(row, score.Vehicle, took, score.Fewest))
	}
	turns, fewest, unfinished := drivers.Total(scores)
	target := "The goal is " + turnsText(p.Goal.allowed(fewest)) + " or fewer."
	summary := words.Join(" ", "Your program took **"+turnsText(turns)+"** in all.", target)
	if unfinished > 0 {
		summary = "Your program must finish every track. " + target
	}
	if p.Goal.isReachedBy(scores) {
		return ui.Embed(bot.Card("Goal reached 🏁", summary, bot.CodeBlock(table))), nil
	}
	return ui.Embed(bot.Card("Not there yet", summary, bot.CodeBlock(table), howTo), homeworkButtons(p)), nil
}
