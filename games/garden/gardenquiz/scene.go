package gardenquiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"recess/games/garden"
	"recess/internal/quiz"
	"recess/internal/words"
)

// scene is the garden in a question. Its items stand in a row along the north edge, so each is free to move south.
// Each item's name is what the question calls it, such as "the Shed" or "item 3".
type scene struct {
	plan garden.Garden
	// unlisted counts the items of a student's garden that the question leaves out.
	unlisted int
}

// sceneFrom draws two tall items and one or two flat items from the catalogue.
func sceneFrom(rng *rand.Rand, catalogue []garden.Item) scene {
	items := slices.Concat(
		quiz.Sample(rng, filter(catalogue, garden.Item.IsTall), 2),
		quiz.Sample(rng, filter(catalogue, isFlat), quiz.Between(rng, 1, 2)),
	)
	plan := garden.Garden{Length: 60 * garden.Metre, Width: 40 * garden.Metre, Latitude: garden.DefaultLatitude}
	for i, it := range quiz.Sample(rng, items, len(items)) {
		it.Number, it.Name = i+1, "the "+it.Name
		it.At.X = garden.Length(i) * plan.Length / garden.Length(len(items))
		plan.Items = append(plan.Items, it)
	}
	return scene{plan: plan}
}

// ownScene stands in for a student's garden. Its items are as small as can be, so that they fit any garden.
func ownScene(own garden.Garden, unlisted int) scene {
	plan := garden.Garden{Length: own.Length, Width: own.Width, Latitude: garden.DefaultLatitude}
	for i, it := range own.Items {
		plan.Items = append(plan.Items, garden.Item{
			Number: it.Number, Name: fmt.Sprint("item ", it.Number),
			Length: 1, Width: 1, Height: it.Height, At: garden.Point{X: garden.Length(i)},
		})
	}
	return scene{plan: plan, unlisted: unlisted}
}

// listing gives the garden's size, and each item's height.
func (s scene) listing() []string {
	lines := []string{fmt.Sprintf("A garden of %v × %v m", s.plan.Length, s.plan.Width)}
	for _, it := range s.plan.Items {
		lines = append(lines, fmt.Sprintf("%s: %s", it.Name, HeightText(it)))
	}
	if s.unlisted > 0 {
		lines = append(lines, "and "+words.Count(s.unlisted, "other item", "other items"))
	}
	return lines
}

// HeightText says how high an item is: "flat", or "2.4 m high".
func HeightText(it garden.Item) string {
	if !it.IsTall() {
		return "flat"
	}
	return fmt.Sprintf("%v m high", it.Height)
}

// verb is a kind of edit.
type verb string

const (
	move     verb = "move"
	moveBack verb = "put back"
	rename   verb = "rename"
	remove   verb = "remove"
	undo     verb = "undo"
)

// edit is one change to a scene's garden. item is as the scene has it, before any edit. An undo has no item.
type edit struct {
	verb verb
	item garden.Item
}

func (e edit) String() string {
	switch e.verb {
	case undo:
		return "undo that"
	case moveBack:
		return "move " + e.item.Name + " back"
	}
	return string(e.verb) + " " + e.item.Name
}

// apply makes the edit by the game's rules. A scene leaves room for every edit, so the rules refuse none.
func (e edit) apply(plan garden.Garden) garden.Garden {
	switch e.verb {
	case move:
		plan, _ = plan.Nudge(e.item.Number, garden.South, 1)
	case moveBack:
		plan, _ = plan.Move(e.item.Number, e.item.At)
	case rename:
		plan, _ = plan.Rename(e.item.Number, "another name")
	case remove:
		plan, _ = plan.Remove(e.item.Number)
	case undo:
		plan, _ = plan.Undo()
	}
	return plan
}
