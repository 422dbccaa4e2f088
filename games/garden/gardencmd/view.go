package gardencmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"recess/bot"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

const (
	// noItem is the picked item's number when nothing is picked. Items are numbered from 1.
	noItem = 0
	// noSeason is the season of a view that shows the plain plan, and not a sun map.
	noSeason garden.Season = ""
)

// view is what one message shows of a garden. It is kept in the ids of the message's controls, and never stored.
type view struct {
	gardenID string
	picked   int // an item's number, or noItem
	// around is the number of an item on the page that is shown. A page number would mean other items after an edit.
	around int
	step   garden.Length // how far an arrow moves the picked item
	season garden.Season // the sun map's season, or noSeason
	// revision is set only in Undo's id, so that quick presses on the other buttons all count.
	revision int64
	// drawnFor is the item's orientation in Rotate's id, and the garden's revision in Delete's id.
	// It is empty in the other ids, and on older messages.
	drawnFor string
}

// defaultView shows a garden's plan with nothing picked, and with a step that suits the garden's size.
func defaultView(g gardens.Garden) view {
	return view{gardenID: g.ID, step: g.Plan.UsualStep()}
}

// withPicked returns the view with an item picked, and with that item's page shown.
func (v view) withPicked(number int) view {
	v.picked, v.around = number, number
	return v
}

func (v view) withDrawnFor(state string) view {
	v.drawnFor = state
	return v
}

// controlID makes the id of a control that carries the view.
func (v view) controlID(action string) string {
	argument := fmt.Sprintf("%s:%s:%d:%d:%d:%d", v.season, v.gardenID, v.picked, v.around, v.step, v.revision)
	return bot.ControlID(name, action, words.Join(":", argument, v.drawnFor))
}

// parseView reads the view that controlID wrote.
func parseView(argument string) (view, error) {
	const drawnForField = 6
	fields := strings.Split(argument, ":")
	v := view{season: garden.Season(fields[0])} // the season may be empty, which Sscan cannot read
	_, err := fmt.Sscan(strings.Join(fields[1:], " "), &v.gardenID, &v.picked, &v.around, &v.step, &v.revision)
	if err != nil {
		return view{}, fmt.Errorf("read a garden control's id: %w", err)
	}
	if len(fields) > drawnForField {
		v.drawnFor = fields[drawnForField]
	}
	return v, nil
}

// viewChange returns the view that a press asks for. It does not change the garden.
type viewChange func(req *bot.Request, plan garden.Garden, v view) view

// changeView makes the handler of a control that only changes the view. A visitor's press on a public plan gets a
// private reply, so the public plan stays as its owner left it.
func (c command) changeView(change viewChange) controlHandler {
	return func(_ context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
		message, err := c.planMessage(req, g, change(req, g.Plan, v), "")
		if err != nil {
			return bot.Message{}, err
		}
		isVisitor := req.UserID != g.UserID
		message.Private = isVisitor && req.PublicMessageID() != ""
		return message, nil
	}
}

// selectedNumber returns the item's number that a select menu sent, or noItem for anything but one number.
func selectedNumber(req *bot.Request) int {
	number, err := strconv.Atoi(strings.Join(req.Values, " "))
	if err != nil {
		return noItem
	}
	return number
}

func pickItem(req *bot.Request, _ garden.Garden, v view) view {
	return v.withPicked(selectedNumber(req))
}

func pickPage(req *bot.Request, _ garden.Garden, v view) view {
	v.picked, v.around = noItem, selectedNumber(req)
	return v
}

// showSunMap starts with the season that trees are judged in.
func showSunMap(_ *bot.Request, plan garden.Garden, v view) view {
	v.season = plan.JudgingSeason()
	return v
}

func setSeason(season garden.Season) viewChange {
	return func(_ *bot.Request, _ garden.Garden, v view) view {
		v.season = season
		return v
	}
}

// nextStep cycles the arrows' step through 0.1, 0.5, 1 and 5 m.
func nextStep(_ *bot.Request, _ garden.Garden, v view) view {
	for _, step := range []garden.Length{garden.Metre / 2, garden.Metre, 5 * garden.Metre} {
		if step > v.step {
			v.step = step
			return v
		}
	}
	v.step = tenthOfMetre
	return v
}
