package task

import (
	"context"
	"encoding/json"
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
	// Begin is that of the game's homework.Rules.
	Begin func(ctx context.Context, work homework.Work, attempt, username string) error
	// Open shows the work that a member has begun.
	Open func(context.Context, *bot.Request, homework.WorkID) (bot.Message, error)
	// Controls are routes of /homework, by their actions.
	Controls map[string]bot.Route
	// Review tells TAs what some members found hardest. It is nil if the task has nothing to tell.
	Review func(ctx context.Context, a homework.Assignment, userIDs []string) (string, error)
	// Waiting lists a server's presses that have yet to be marked. It is nil if the task marks each press at once.
	Waiting func(ctx context.Context, db store.Querier, guildID string) ([]homework.Press, error)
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

// Game is one kind of homework in Discord. Only Options and Review are optional.
type Game[G Goal, State any] struct {
	Rules       homework.Rules[G, State]
	Description string
	Options     []*ui.Option

	// ReadGoal reads the Options.
	ReadGoal func(*bot.Request) (G, error)
	// View shows a state with its controls. The assignment's title, deadline and result are added to it.
	View View[G, State]
	// Review tells TAs what the class found hardest.
	Review func(G, []State) string
}

// Task returns the game as the class tools take it. The controls' keys are the actions given to TurnID and FreeID.
func (g Game[G, State]) Task(controls map[string]bot.Route) *Task {
	t := &Task{
		Name: g.Rules.Name, Description: g.Description, Options: g.Options,
		Draft: g.draft, Begin: g.Rules.Begin, Open: g.Open, Controls: map[string]bot.Route{},
	}
	for action, route := range controls {
		t.Controls[g.Rules.Name+"-"+action] = route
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
	draft := homework.Assignment{Task: g.Rules.Name, Title: goal.Title(), Goal: goal.Text(), Settings: string(settings)}
	return draft, err
}

// Open shows some work as it stands, on a new message.
func (g Game[G, State]) Open(ctx context.Context, req *bot.Request, id homework.WorkID) (bot.Message, error) {
	play, err := g.Rules.Load(ctx, id)
	if err != nil {
		return bot.Message{}, err
	}
	return g.show(ctx, req, Play[G, State]{Play: play, IsOpening: true})
}

func (g Game[G, State]) review(ctx context.Context, a homework.Assignment, userIDs []string) (string, error) {
	stored, err := g.Rules.Store.States(ctx, a.ID)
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
