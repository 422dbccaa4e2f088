package gardenweb

import (
	"fmt"
	"slices"
	"strconv"

	"recess/games/garden"
	"recess/games/garden/gardenart"
	"recess/games/garden/gardens"
	"recess/internal/words"
	"recess/web"
)

// state is a garden as the editor's script draws it.
type state struct {
	web.ShownGame
	Name    string     `json:"name"`
	Summary string     `json:"summary"`
	Items   []itemView `json:"items"`
	// Under, Above and Sheltered are the numbers of the items in gardenart.Layers.
	Under     []int `json:"under"`
	Above     []int `json:"above"`
	Sheltered []int `json:"sheltered"`
	// Figures has the items' figures by their keys, except for those that the page has already.
	Figures map[string][]shape `json:"figures"`
	// LastEdited is the item that Undo would change, or 0 if there is nothing to undo.
	LastEdited int  `json:"lastEdited"`
	IsFrozen   bool `json:"isFrozen"`
}

// box is an item's place and size. X and Y are its north-west corner, or a tree's trunk.
type box struct {
	X       garden.Length `json:"x"`
	Y       garden.Length `json:"y"`
	Across  garden.Length `json:"across"`
	Down    garden.Length `json:"down"`
	Height  garden.Length `json:"height"`
	Rotated bool          `json:"rotated"`
	IsTree  bool          `json:"isTree"`
}

func boxOf(item garden.Item) box {
	size := item.Size()
	return box{item.At.X, item.At.Y, size.Across, size.Down, size.Height, item.Rotated, item.Tree}
}

type itemView struct {
	box
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Label is the item's name if its owner chose that, and otherwise its number.
	Label     string `json:"label"`
	CanRotate bool   `json:"canRotate"`
	Figure    string `json:"figure"`
	// Shadows is the query that gets the item's shadows. It is empty for a flat item.
	Shadows string                      `json:"shadows"`
	Light   map[garden.Season]lightView `json:"light"`
	// Verdict and Needs are empty for anything but a tree.
	Verdict    string `json:"verdict"`
	Needs      string `json:"needs"`
	IsUnsuited bool   `json:"isUnsuited"`
	Overhangs  bool   `json:"overhangs"`
}

type lightView struct {
	Hours string       `json:"hours"`
	Kind  garden.Light `json:"kind"`
}

// shape is one path of a figure.
type shape struct {
	Fill string `json:"fill"`
	Path string `json:"path"`
}

func shapesOf(item garden.Item) []shape {
	var shapes []shape
	for _, s := range gardenart.Item(item) {
		shapes = append(shapes, shape{Fill: s.Fill.Hex(), Path: s.PathData()})
	}
	return shapes
}

// figureKey is the same for items that look the same.
func figureKey(item garden.Item) string {
	item.Number, item.Name, item.At = 0, "", garden.Point{}
	return fmt.Sprint(item)
}

// stateOf describes a plan to a page that has the figures of some items already.
func stateOf(planner *gardens.Planner, plan garden.Garden, shown []garden.Item) state {
	layers := gardenart.LayersOf(plan.Items)
	now := state{
		Items: itemViews(planner, plan), Figures: newFigures(plan.Items, shown),
		Under: numbersOf(layers.Under), Above: numbersOf(layers.Above), Sheltered: numbersOf(layers.Sheltered),
	}
	now.Summary = summaryOf(now.Items)
	if len(plan.History) > 0 {
		now.LastEdited = plan.History[len(plan.History)-1].Number
	}
	return now
}

func itemViews(planner *gardens.Planner, plan garden.Garden) []itemView {
	views := make([]itemView, len(plan.Items))
	for i, verdict := range planner.Survey(plan) {
		item := plan.Items[i]
		views[i] = itemView{
			box: boxOf(item), Number: item.Number, Name: item.Name, Label: item.Name, CanRotate: item.CanRotate(),
			Figure: figureKey(item), Shadows: shadowsQuery(plan, item), Light: map[garden.Season]lightView{},
			IsUnsuited: verdict.Unsuited, Overhangs: plan.Overhangs(item),
		}
		if item.Name == item.Kind {
			views[i].Label = strconv.Itoa(item.Number)
		}
		if item.Tree {
			views[i].Verdict, views[i].Needs = gardens.VerdictText(verdict), gardens.NeedsText(item)
		}
	}
	for _, season := range garden.Seasons() {
		for i, hours := range planner.ItemHours(plan, season) {
			views[i].Light[season] = lightView{Hours: hours.String() + " h", Kind: hours.Light()}
		}
	}
	return views
}

func newFigures(items, shown []garden.Item) map[string][]shape {
	isKnown, figures := map[string]bool{}, map[string][]shape{}
	for i, item := range slices.Concat(shown, items) {
		key := figureKey(item)
		if i >= len(shown) && !isKnown[key] {
			figures[key] = shapesOf(item)
		}
		isKnown[key] = true
	}
	return figures
}

func numbersOf(items []garden.Item) []int {
	numbers := make([]int, len(items))
	for i, item := range items {
		numbers[i] = item.Number
	}
	return numbers
}

// summaryOf counts the plants that thrive.
func summaryOf(items []itemView) string {
	var thriving, plants int
	for _, item := range items {
		if !item.IsTree {
			continue
		}
		plants++
		if !item.IsUnsuited && !item.Overhangs {
			thriving++
		}
	}
	if plants == 0 {
		return words.Count(len(items), "item", "items")
	}
	return fmt.Sprintf("Thriving: %d of %s", thriving, words.Count(plants, "plant", "plants"))
}
