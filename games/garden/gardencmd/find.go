package gardencmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/names"
	"recess/internal/words"
)

// maxCandidates is how many matches are listed when a typed name matches several.
const maxCandidates = 8

// findGarden finds the user's garden in the option "name".
func (c command) findGarden(ctx context.Context, req *bot.Request) (gardens.Heading, error) {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return gardens.Heading{}, err
	}
	return findGardenAmong(req, all)
}

// findGardenAmong finds the garden in the option "name", by the id that a suggestion sends or else by name.
func findGardenAmong(req *bot.Request, all []gardens.Heading) (gardens.Heading, error) {
	if len(all) == 0 {
		return gardens.Heading{}, gardens.ErrNoGarden
	}
	typed := req.Text("name")
	if i := slices.IndexFunc(all, func(h gardens.Heading) bool { return bot.IDMark+h.ID == typed }); i >= 0 {
		return all[i], nil
	}
	found := names.Find(all, typed, gardenName, names.SameName, names.SameSpelling, names.Phrase)
	switch len(found) {
	case 0:
		return gardens.Heading{}, bot.UserError(
			"You have no garden called " + ui.Quote(typed) + ". " + listAdvice(req))
	case 1:
		return found[0], nil
	}
	choices := words.ShortList(found, maxCandidates, func(h gardens.Heading) string { return ui.Name(h.Name) })
	return gardens.Heading{}, bot.UserError(
		fmt.Sprintf("Which do you mean by %s? You have %s.", ui.Quote(typed), choices))
}

// listAdvice is the next step for a user who asked for a garden that is not there.
func listAdvice(req *bot.Request) string {
	return req.Mention("garden list") + " shows the ones that you have."
}

func gardenName(h gardens.Heading) string { return h.Name }

func bareName(it garden.Item) string { return it.Name }

// nameWithKind lets a tree also answer to "tree", as in "apple tree".
func nameWithKind(it garden.Item) string {
	if it.Tree {
		return it.Name + " tree"
	}
	return it.Name
}

// matchItems returns the items whose whole name was typed, or else the items that a looser rule matches.
func matchItems(items []garden.Item, typed string, looser names.Rule) []garden.Item {
	if found := names.Find(items, typed, bareName, names.SameName, names.SameSpelling); len(found) > 0 {
		return found
	}
	return names.Find(items, typed, nameWithKind, looser)
}

// findInCatalogue finds the option "item" in the catalogue.
func (c command) findInCatalogue(req *bot.Request) (garden.Item, error) {
	// Discord sends the label of a suggestion that was edited.
	typed, _, _ := strings.Cut(req.Text("item"), labelSeparator)
	// The rule Phrase would take "bed" to mean Herb bed, but it may as well mean Flowerbed.
	found := matchItems(c.gardens.Catalogue, typed, names.PartOfPhrase)
	switch len(found) {
	case 0:
		return garden.Item{}, bot.UserError(fmt.Sprintf(
			"The catalogue has no %s. It has %s. For anything else, use %s or %s.",
			ui.Quote(typed), nameList(c.gardens.Catalogue), req.Mention("garden custom"), req.Mention("garden tree")))
	case 1:
		return found[0], nil
	}
	return garden.Item{}, bot.UserError(
		fmt.Sprintf("Which do you mean by %s? The catalogue has %s.", ui.Quote(typed), nameList(found)))
}

func nameList(items []garden.Item) string {
	all := make([]string, len(items))
	for i, it := range items {
		all[i] = it.Name
	}
	return words.List(all)
}

// findItem finds the option "item" in a garden.
func findItem(req *bot.Request, g gardens.Garden) (garden.Item, error) {
	typed := req.Text("item")
	found := matchNumberOrName(g.Plan, typed)
	switch len(found) {
	case 0:
		return garden.Item{}, bot.UserError(fmt.Sprintf("%s has no item %s. %s lists its items, with their numbers.",
			ui.Name(g.Name), ui.Quote(typed), req.Mention("garden show")))
	case 1:
		return found[0], nil
	}
	return garden.Item{}, ambiguousItemError(req, typed, found)
}

// matchNumberOrName returns the items that some typed text may mean.
// An item's number wins over a name that looks like a number.
func matchNumberOrName(plan garden.Garden, typed string) []garden.Item {
	digits, _, _ := strings.Cut(strings.TrimPrefix(names.Key(typed), "#"), labelSeparator)
	number, err := strconv.Atoi(digits)
	if err != nil {
		return matchItems(plan.Items, typed, names.Phrase)
	}
	if it, exists := plan.Item(number); exists {
		return []garden.Item{it}
	}
	// Only the whole name counts here, so that the number of a removed item 3 does not find "Bed 3".
	return names.Find(plan.Items, typed, bareName, names.SameName)
}

// ambiguousItemError lists the items that a typed name matches, and asks for a number.
func ambiguousItemError(req *bot.Request, typed string, found []garden.Item) error {
	lines := []string{
		fmt.Sprintf("%d items match %s. Give the number of the one that you mean:", len(found), ui.Quote(typed)),
	}
	for _, it := range found[:min(len(found), maxCandidates)] {
		lines = append(lines, fmt.Sprintf("%s at %v", itemName(it, req.Style()), it.At))
	}
	if unlisted := len(found) - maxCandidates; unlisted > 0 {
		lines = append(lines, fmt.Sprintf("and %d more, which %s lists.", unlisted, req.Mention("garden show")))
	}
	return bot.UserError(strings.Join(lines, "\n"))
}
