package gardencmd

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"recess/bot"
	"recess/games/garden"
	"recess/games/garden/gardenquiz"
	"recess/games/garden/gardens"
	"recess/internal/words"
)

// explain shows why the sun map is cached, and which edits to this garden would need a new map.
// It gives no name and no latitude, because a TA may post it, and the garden may be private or a classmate's.
func (c command) explain(ctx context.Context, req *bot.Request, g gardens.Garden, _ view) (bot.Message, error) {
	return c.explainPlan(ctx, req, g.Plan), nil
}

func (c command) explainPlan(ctx context.Context, req *bot.Request, plan garden.Garden) bot.Message {
	season := plan.JudgingSeason()
	card := bot.Card("Caching: do slow work once",
		workText(c.gardens.SunMap(plan, season)), keyText(plan), editsText(plan, season))
	return c.explainer.Explain(ctx, req, exampleOf(plan).String(), card)
}

// workText says how much work one sun map is.
func workText(sunMap garden.SunMap) string {
	spots, moments := len(sunMap.Hours), int(sunMap.Daylight)
	return fmt.Sprintf("This garden's sun map asks “sun or shade?” for %s spots at %d times of day: %s answers. "+
		"So I save each finished map in a **cache**, to use again.",
		words.Commas(spots), moments, words.Commas(spots*moments))
}

// keyText says what a sun map's key is made of.
func keyText(plan garden.Garden) string {
	inKey := fmt.Sprintf("%d of %s", len(plan.Skyline().Items), itemCount(len(plan.Items)))
	if len(plan.Items) == 0 {
		inKey = "nothing yet"
	}
	return fmt.Sprintf("A map is saved under a **key**, made of only what it depends on: the season, the latitude, "+
		"the garden's size (%v × %v m), and the shape and place of whatever casts a shadow (%s). "+
		"A key that I have saved is a **hit**, and I reuse its map. Any other is a **miss**, and I do the work.",
		plan.Length, plan.Width, inKey)
}

// editsText tries some edits on a copy of the plan, and compares the cache's real keys.
func editsText(plan garden.Garden, season garden.Season) string {
	lines := []string{"Suppose that this map is the only one saved, and you edit this garden:"}
	saved := []string{gardens.SunMapKey(plan, season)}
	for _, trial := range trialsFor(plan) {
		edited, err := trial.change(plan)
		if err != nil {
			continue // a full garden has no room for another item
		}
		plan = edited
		key := gardens.SunMapKey(plan, season)
		outcome := "**miss**, as the key is new"
		switch {
		case key == saved[len(saved)-1]:
			outcome = "**hit**, as the key is the same"
		case slices.Contains(saved, key):
			outcome = "**hit**, as I keep recent maps too"
		}
		saved = append(saved, key)
		lines = append(lines, fmt.Sprintf("%d. %s: %s.", len(lines), trial.text, outcome))
	}
	return strings.Join(lines, "\n")
}

// trial is an edit that Explain tries out, and never saves.
type trial struct {
	text   string
	change gardens.Change
}

// trialsFor lists a rename, an edit to something flat, an edit to something tall, and an undo.
// It uses the garden's own items where it can.
func trialsFor(plan garden.Garden) (trials []trial) {
	flat := adding("Add a flat paving stone", 0)
	tall := adding("Add a post, 1 m high", garden.Metre)
	if len(plan.Items) > 0 {
		lowest, tallest := lowestAndTallest(plan.Items)
		rename := func(g garden.Garden) (garden.Garden, error) { return g.Rename(tallest.Number, tallest.Name+"!") }
		trials = append(trials, trial{fmt.Sprint("Rename item ", tallest.Number), rename})
		if !lowest.IsTall() {
			flat = removing(lowest)
		}
		if tallest.IsTall() {
			tall = removing(tallest)
		}
	}
	return append(trials, flat, tall, trial{"Undo that", garden.Garden.Undo})
}

func adding(text string, height garden.Length) trial {
	small := garden.Item{Length: tenthOfMetre, Width: tenthOfMetre, Height: height}
	return trial{text, func(g garden.Garden) (garden.Garden, error) { return g.Add(small, nil, nil) }}
}

func removing(it garden.Item) trial {
	text := fmt.Sprintf("Remove item %d, which is %s", it.Number, gardenquiz.HeightText(it))
	return trial{text, func(g garden.Garden) (garden.Garden, error) { return g.Remove(it.Number) }}
}

// lowestAndTallest needs at least one item.
func lowestAndTallest(items []garden.Item) (lowest, tallest garden.Item) {
	byHeight := func(a, b garden.Item) int { return cmp.Compare(a.Height, b.Height) }
	return slices.MinFunc(items, byHeight), slices.MaxFunc(items, byHeight)
}
