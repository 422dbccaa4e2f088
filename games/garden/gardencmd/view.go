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

// view is how one message looks at a garden. It lives in the ids of the message's controls, so looking saves nothing.
type view struct {
	gardenID string
	picked   int // an item's number, or 0
	// around is a number on the page that is shown. A page's own number would change its meaning with each edit.
	around int
	step   garden.Length
	season garden.Season // of the sun map, or empty for the plan
	// revision is in Undo's id only, so that quick presses on the others all count.
	revision int64
	// shown is the state that Rotate or Delete was drawn for, so that a late press does no more than it said.
	// It is empty in the other ids, and in the first version's.
	shown string
}

func viewOf(g gardens.Garden) view {
	v := view{gardenID: g.ID, step: garden.Metre / 2}
	if longest := max(g.Plan.Length, g.Plan.Width); longest > 60*garden.Metre {
		v.step = 5 * garden.Metre
	} else if longest > 20*garden.Metre {
		v.step = garden.Metre
	}
	return v
}

func (v view) picking(number int) view {
	v.picked, v.around = number, number
	return v
}

func (v view) showing(state string) view {
	v.shown = state
	return v
}

func (v view) controlID(action string) string {
	argument := fmt.Sprintf("%s:%s:%d:%d:%d:%d", v.season, v.gardenID, v.picked, v.around, v.step, v.revision)
	return bot.ControlID(name, action, words.Join(":", argument, v.shown))
}

func parseView(argument string) (v view, err error) {
	season, rest, _ := strings.Cut(argument, ":")
	v.season = garden.Season(season)
	if _, err := fmt.Sscan(strings.ReplaceAll(rest, ":", " "), &v.gardenID, &v.picked, &v.around, &v.step, &v.revision); err != nil {
		return v, fmt.Errorf("read a garden control's id: %w", err)
	}
	const shownField = 6
	if fields := strings.Split(argument, ":"); len(fields) > shownField {
		v.shown = fields[shownField]
	}
	return v, nil
}

// glance changes a view and not the garden.
type glance func(req *bot.Request, plan garden.Garden, v view) view

// look is open to anyone. For a visitor it leaves a public plan as its owner had it, and shows a private one.
func (c command) look(change glance) control {
	return func(_ context.Context, req *bot.Request, g gardens.Garden, v view) (bot.Message, error) {
		message, err := c.planMessage(req, g, change(req, g.Plan, v), "")
		message.Private = req.UserID != g.UserID && req.PublicMessageID() != ""
		return message, err
	}
}

// chosen is 0, which no item has, for anything but one number.
func chosen(req *bot.Request) int {
	number, _ := strconv.Atoi(strings.Join(req.Values, " "))
	return number
}

func pick(req *bot.Request, _ garden.Garden, v view) view { return v.picking(chosen(req)) }

func turnPage(req *bot.Request, _ garden.Garden, v view) view {
	v.picked, v.around = 0, chosen(req)
	return v
}

func sunMap(_ *bot.Request, plan garden.Garden, v view) view {
	v.season = plan.JudgingSeason()
	return v
}

func inSeason(season garden.Season) glance {
	return func(_ *bot.Request, _ garden.Garden, v view) view {
		v.season = season
		return v
	}
}

// nextStep goes round 0.1, 0.5, 1 and 5 m.
func nextStep(_ *bot.Request, _ garden.Garden, v view) view {
	for _, step := range []garden.Length{garden.Metre / 2, garden.Metre, 5 * garden.Metre} {
		if step > v.step {
			v.step = step
			return v
		}
	}
	v.step = 1
	return v
}
