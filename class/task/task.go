package task

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/internal/store"
)

// Command is the slash command that every task's controls belong to.
const Command = "homework"

// Task is one kind of homework, as the class tools see it. Make one with Game.Task.
type Task struct {
	// Name is the subcommand of /assign. It is stored, so it must never change.
	Name, Description string
	// Options are the subcommand's own, besides those that every assignment has.
	Options []*ui.Option
	// Draft reads those options. It returns an assignment's Task, Settings and Goal, and a default Title.
	Draft func(*bot.Request) (homework.Assignment, error)
	// Open shows a member's work, and first deals them a version if they have none.
	Open func(context.Context, *bot.Request, homework.Work) (bot.Message, error)
	// Controls are routes of /homework, by their actions.
	Controls map[string]bot.Route
	// Review tells TAs what some members found hardest. It is nil if the task has nothing to tell.
	Review func(ctx context.Context, a homework.Assignment, userIDs []string) (string, error)
	// Waiting lists a server's presses that have yet to be marked. It is nil if the task marks each press at once.
	Waiting func(ctx context.Context, db store.Querier, guildID string) ([]WaitingPress, error)
}

// List is the tasks of all the features.
type List []*Task

// Named finds the task of an assignment.
func (l List) Named(name string) (*Task, bool) {
	for _, t := range l {
		if t.Name == name {
			return t, true
		}
	}
	return nil, false
}

// Goal is what an assignment asks for, such as a puzzle's size. It is stored as JSON.
type Goal interface {
	// Title is for an assignment that the TA gave none.
	Title() string
	// Text tells a student what to do, in a sentence or two of markdown.
	Text() string
}

// Game describes one kind of homework. State is stored as JSON. Only Options and Review are optional.
type Game[G Goal, State any] struct {
	Store             *homework.Store
	Name, Description string
	Options           []*ui.Option

	// ReadGoal reads the Options.
	ReadGoal func(*bot.Request) (G, error)
	// Deal makes the version for a Seed. The Play's State is that of the attempt before, or zero.
	Deal func(Play[G, State]) (State, error)
	// Mark returns what a state has earned, or nil if it has earned no result.
	Mark func(Play[G, State]) (*homework.Share, error)
	// View shows a state with its controls. The assignment's title, deadline and result are added to it.
	View View[G, State]
	// Review tells TAs what the class found hardest.
	Review func(G, []State) string
}

// Task returns the game as the class tools take it. The controls' keys are the actions given to TurnID and FreeID.
func (g Game[G, State]) Task(controls map[string]bot.Route) *Task {
	t := &Task{
		Name: g.Name, Description: g.Description, Options: g.Options,
		Draft: g.draft, Open: g.open, Controls: map[string]bot.Route{},
	}
	for action, route := range controls {
		t.Controls[g.Name+"-"+action] = route
	}
	if g.Review != nil {
		t.Review = g.review
	}
	return t
}

func (g Game[G, State]) draft(req *bot.Request) (homework.Assignment, error) {
	goal, err := g.ReadGoal(req)
	if err != nil {
		return homework.Assignment{}, err
	}
	settings, err := json.Marshal(goal)
	return homework.Assignment{Task: g.Name, Title: goal.Title(), Goal: goal.Text(), Settings: string(settings)}, err
}

func (g Game[G, State]) open(ctx context.Context, req *bot.Request, work homework.Work) (bot.Message, error) {
	if !work.HasStarted {
		dealt, err := g.deal(req, work)
		if err != nil {
			return bot.Message{}, err
		}
		if err := g.Store.Begin(ctx, dealt, req.Username); err != nil {
			return bot.Message{}, err
		}
		// After a double click, the stored version may be the other click's.
		work, err = g.load(ctx, req, work.ID)
		if err != nil {
			return bot.Message{}, err
		}
	}
	play, err := decode[G, State](work)
	if err != nil {
		return bot.Message{}, err
	}
	play.IsOpening = true
	return g.show(ctx, req, play)
}

// deal returns the work with a new version in it.
func (g Game[G, State]) deal(req *bot.Request, work homework.Work) (homework.Work, error) {
	work.Attempt = req.ID
	return g.apply(req, work, func(_ *bot.Request, p Play[G, State]) (State, error) { return g.Deal(p) })
}

// apply returns the work after a move, with any mark that the move has earned. It saves nothing.
func (g Game[G, State]) apply(req *bot.Request, work homework.Work, move Move[G, State]) (homework.Work, error) {
	play, err := decode[G, State](work)
	if err != nil {
		return work, err
	}
	play.State, err = move(req, play)
	if err != nil {
		return work, err
	}
	share, err := g.Mark(play)
	if err != nil {
		return work, err
	}
	if share != nil {
		work.Marks = work.Marks.With(*share, req.Arrived)
	}
	state, err := json.Marshal(play.State)
	work.State, work.IsFinished = string(state), share != nil
	return work, err
}

// errNoWork means that a member has no work on an assignment, although they have pressed one of its controls.
var errNoWork = errors.New("the work has been deleted")

// load returns the work that a member has started.
func (g Game[G, State]) load(ctx context.Context, req *bot.Request, assignmentID string) (homework.Work, error) {
	work, err := g.Store.Load(ctx, req.GuildID, req.UserID, assignmentID)
	switch {
	case err != nil:
		return work, err
	case work.Task != g.Name:
		return work, homework.ErrNoAssignment
	case !work.HasStarted:
		return work, errNoWork
	}
	return work, nil
}

func (g Game[G, State]) review(ctx context.Context, a homework.Assignment, userIDs []string) (string, error) {
	stored, err := g.Store.States(ctx, a.ID)
	if err != nil {
		return "", err
	}
	var goal G
	if err := json.Unmarshal([]byte(a.Settings), &goal); err != nil {
		return "", fmt.Errorf("decode the goal of %s homework: %w", a.Task, err)
	}
	var states []State
	for _, userID := range userIDs {
		text, hasStarted := stored[userID]
		if !hasStarted {
			continue
		}
		var state State
		if err := json.Unmarshal([]byte(text), &state); err != nil {
			return "", fmt.Errorf("decode %s homework: %w", a.Task, err)
		}
		states = append(states, state)
	}
	return g.Review(goal, states), nil
}
