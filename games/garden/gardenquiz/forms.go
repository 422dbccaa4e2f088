// Package gardenquiz makes practice questions from the garden: on caching, classes and design.
//
// A question on caching edits a real garden, and compares the keys that package gardens would look up.
// It never works out a sun map.
package gardenquiz

import (
	"math/rand/v2"
	"slices"

	"recess/games/garden"
	"recess/internal/quiz"
)

// Forms lists the questions for /practice. They use the names and sizes in the catalogue.
func Forms(catalogue []garden.Item) []quiz.Form {
	return slices.Concat(CachingForms(catalogue), classForms(catalogue))
}

// CachingForms lists the questions on caching, about gardens that are drawn from the catalogue.
func CachingForms(catalogue []garden.Item) []quiz.Form {
	drawScene := func(rng *rand.Rand) scene { return sceneFrom(rng, catalogue) }
	return []quiz.Form{
		hitsAndMisses(drawScene, keepsEveryMap, keepsOneMap),
		whichIsStale(drawScene, sunMap(), picture()),
	}
}

// FormsAbout lists the questions about one garden's sun map. They use its size, and each item's number and height.
// The plan must have one to four items, and unlisted counts any others that the garden has.
func FormsAbout(plan garden.Garden, unlisted int) []quiz.Form {
	own := ownScene(plan, unlisted)
	sameScene := func(*rand.Rand) scene { return own }
	forms := []quiz.Form{hitsAndMisses(sameScene, keepsEveryMap)}
	// The other form needs two items to edit, and an edit that changes the map.
	if len(plan.Items) > 1 && slices.ContainsFunc(plan.Items, garden.Item.IsTall) {
		forms = append(forms, whichIsStale(sameScene, sunMap()))
	}
	return forms
}

// filter returns the items that pass a test.
func filter(items []garden.Item, test func(garden.Item) bool) []garden.Item {
	return slices.DeleteFunc(slices.Clone(items), func(it garden.Item) bool { return !test(it) })
}

func isFlat(it garden.Item) bool { return !it.IsTall() }
