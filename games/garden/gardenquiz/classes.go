package gardenquiz

import (
	"math/rand/v2"
	"strings"

	"recess/games/garden"
	"recess/internal/quiz"
)

const (
	superRule = "`super` runs the parent class's code on the same object. "
	oneLine   = "The options show all the output on one line."
)

// classForms lists the questions about a Tree that extends an Item.
func classForms(catalogue []garden.Item) []quiz.Form {
	// The pseudocode has only whole numbers.
	whole := filter(catalogue, func(it garden.Item) bool {
		return it.Length%garden.Metre == 0 && it.Width%garden.Metre == 0 && it.Height%garden.Metre == 0
	})
	trees := filter(whole, func(it garden.Item) bool { return it.Tree })
	beds := filter(whole, isFlat)
	form := func(name string, draft func(rng *rand.Rand, bed, tree garden.Item) quiz.Draft) quiz.Form {
		return quiz.Form{Topic: quiz.Classes, Name: name, Draft: func(rng *rand.Rand) quiz.Draft {
			return draft(rng, quiz.Pick(rng, beds...), quiz.Pick(rng, trees...))
		}}
	}
	return []quiz.Form{
		form("tree constructor", treeConstructor),
		form("tree description", treeDescription),
		form("private size", privateSize),
	}
}

func metres(l garden.Length) int { return int(l / garden.Metre) }

// shortName is one word of an item's name, such as "Oak" or "Herb", so that a line of code fits a phone.
func shortName(it garden.Item) string {
	parts := strings.Fields(it.Name)
	if it.Tree {
		return parts[len(parts)-1]
	}
	return parts[0]
}

// inOrder returns the lines or the output for an Item and a Tree, with either first.
func inOrder(treeFirst bool, item, tree string) []string {
	if treeFirst {
		return []string{tree, item}
	}
	return []string{item, tree}
}
