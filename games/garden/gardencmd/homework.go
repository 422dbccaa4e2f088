package gardencmd

import (
	"context"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/turns"
	"recess/bot/ui"
	"recess/class/homework"
	"recess/class/task"
	"recess/games/garden"
	"recess/games/garden/gardens"
)

const (
	actionType  = "type"
	actionTyped = "typed"

	maxTypedLength = 20
)

type (
	brief     = gardens.Brief
	briefPlay = task.Play[gardens.BriefGoal, brief]
	// briefMove returns the brief after a press.
	briefMove func(*bot.Request, brief) (brief, error)
)

func viewOfBrief(b brief) view { return view{picked: b.Picked, step: b.Step, season: b.Season} }

// homeworkTask is /assign garden.
func (c command) homeworkTask(store *homework.Store) *task.Task {
	game := task.Game[gardens.BriefGoal, brief]{
		Rules:       c.gardens.HomeworkRules(store),
		Description: "Set a garden to lay out, with a different brief for each student",
		ReadGoal:    func(*bot.Request) (gardens.BriefGoal, error) { return gardens.BriefGoal{}, nil },
		View:        c.briefView,
	}
	redraw := func(move briefMove) bot.Route { return game.Move(untilSolved(move)).Heavy() }
	controls := map[string]bot.Route{
		actionPick:    redraw(pickInBrief),
		actionStep:    redraw(changeBriefView(nextStep)),
		actionSunMap:  redraw(changeBriefView(showSunMap)),
		actionPlan:    redraw(changeBriefView(setSeason(noSeason))),
		actionRotate:  redraw(rotateInBrief),
		actionUndo:    redraw(undoInBrief),
		actionType:    game.Form(positionForm),
		actionTyped:   redraw(moveToTyped),
		actionExplain: game.Look(c.explainBrief).Heavy(),
	}
	for _, arrow := range arrows() {
		controls[string(arrow.direction)] = redraw(nudgeInBrief(arrow.direction))
	}
	return game.Task(controls)
}

// untilSolved refuses a press on a brief that is frozen.
func untilSolved(move briefMove) task.Move[gardens.BriefGoal, brief] {
	return func(req *bot.Request, p gardens.BriefPlay) (brief, error) {
		if p.State.IsSolved() {
			return p.State, turns.ErrStale
		}
		return move(req, p.State)
	}
}

func changeBriefView(change viewChange) briefMove {
	return func(req *bot.Request, b brief) (brief, error) {
		v := change(req, b.Plan, viewOfBrief(b))
		b.Step, b.Season = v.step, v.season
		return b, nil
	}
}

// withPicked fails with turns.ErrStale unless the brief has such an item.
func withPicked(b brief, number int) (brief, error) {
	if _, exists := b.Plan.Item(number); !exists {
		return b, turns.ErrStale
	}
	b.Picked = number
	return b, nil
}

// withPressedItem picks the item that a control was drawn for. Another message may have picked another item since.
func withPressedItem(b brief, req *bot.Request) (brief, error) {
	number, err := strconv.Atoi(turns.Detail(req))
	if err != nil {
		return b, fmt.Errorf("read a garden control's id: %w", err)
	}
	return withPicked(b, number)
}

func pickInBrief(req *bot.Request, b brief) (brief, error) { return withPicked(b, selectedNumber(req)) }

func nudgeInBrief(direction garden.Direction) briefMove {
	return func(req *bot.Request, b brief) (brief, error) {
		b, err := withPressedItem(b, req)
		if err != nil {
			return b, err
		}
		b.Plan, err = b.Plan.Nudge(b.Picked, direction, b.Step)
		return b, err
	}
}

func rotateInBrief(_ *bot.Request, b brief) (_ brief, err error) {
	b.Plan, err = b.Plan.Rotate(b.Picked)
	return b, err
}

// undoInBrief takes back the last edit, and picks its item to show what has changed.
func undoInBrief(_ *bot.Request, b brief) (brief, error) {
	history := b.Plan.History
	plan, err := b.Plan.Undo()
	if err != nil {
		return b, err
	}
	b.Plan = plan
	return withPicked(b, history[len(history)-1].Number)
}

func positionForm(p briefPlay) bot.Modal {
	plan := p.State.Plan
	it, _ := plan.Item(p.State.Picked)
	part := "north-west corner"
	if it.Tree {
		part = "trunk"
	}
	fields := []discordgo.TextInput{
		formField("x", "x: metres east to its "+part, it.At.X.String()),
		formField("y", "y: metres south to its "+part, it.At.Y.String()),
	}
	for i := range fields {
		fields[i].MaxLength = maxTypedLength
	}
	return bot.Modal{ID: p.FreeID(actionTyped, strconv.Itoa(it.Number)), Title: "Move " + itemLabel(it), Fields: fields}
}

func moveToTyped(req *bot.Request, b brief) (brief, error) {
	b, err := withPressedItem(b, req)
	if err != nil {
		return b, err
	}
	x, err := coordinateField(req, "x", b.Plan.Length)
	if err != nil {
		return b, err
	}
	y, err := coordinateField(req, "y", b.Plan.Width)
	if err != nil {
		return b, err
	}
	b.Plan, err = b.Plan.Move(b.Picked, garden.Point{X: x, Y: y})
	return b, err
}

// coordinateField reads x or y from the position form.
func coordinateField(req *bot.Request, field string, most garden.Length) (garden.Length, error) {
	typed := req.Field(field)
	refused := bot.UserError(fmt.Sprintf(
		"Nothing was moved, because %s must be a number from 0 to %v, and you typed %s.", field, most, ui.Quote(typed)))
	metres, err := gardens.ParseNumber(typed, "m")
	if err != nil {
		return 0, refused
	}
	coordinate := garden.FromMetres(metres)
	if coordinate < 0 || coordinate > most {
		return 0, refused
	}
	return coordinate, nil
}

// explainBrief is the Explain of free play. It is made from the plan that the student sees, and not from the seed.
func (c command) explainBrief(ctx context.Context, req *bot.Request, p briefPlay) (bot.Message, error) {
	return c.explainPlan(ctx, req, p.State.Plan), nil
}
