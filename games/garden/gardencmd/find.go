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

// mostCandidates is how many choices a question about which one lists.
const mostCandidates = 8

// named finds the user's garden in the option "name".
func (c command) named(ctx context.Context, req *bot.Request) (gardens.Heading, error) {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return gardens.Heading{}, err
	}
	return namedAmong(req, all)
}

func namedAmong(req *bot.Request, all []gardens.Heading) (gardens.Heading, error) {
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
		return gardens.Heading{}, bot.UserError("You have no garden called " + ui.Quote(typed) + ". " + req.Mention("garden list") + " shows the ones that you have.")
	case 1:
		return found[0], nil
	}
	choices := words.ShortList(found, mostCandidates, func(h gardens.Heading) string { return ui.Name(h.Name) })
	return gardens.Heading{}, bot.UserError(fmt.Sprintf("Which do you mean by %s? You have %s.", ui.Quote(typed), choices))
}

func gardenName(h gardens.Heading) string { return h.Name }

func plainItemName(it garden.Item) string { return it.Name }

// nameWithKind lets a tree also answer to "tree", as in "apple tree".
func nameWithKind(it garden.Item) string {
	if it.Tree {
		return it.Name + " tree"
	}
	return it.Name
}

// findItems returns the items whose whole name was typed, or else the items that a looser rule matches.
func findItems(items []garden.Item, typed string, looser names.Rule) []garden.Item {
	if found := names.Find(items, typed, plainItemName, names.SameName, names.SameSpelling); len(found) > 0 {
		return found
	}
	return names.Find(items, typed, nameWithKind, looser)
}

// catalogued finds the option "item" in the catalogue.
func (c command) catalogued(req *bot.Request) (garden.Item, error) {
	// Discord sends the label of a suggestion that was edited.
	typed, _, _ := strings.Cut(req.Text("item"), labelMark)
	// Phrase would be too sure: "bed" is a whole word of Herb bed, but may as well mean Flowerbed.
	found := findItems(c.gardens.Catalogue, typed, names.PartOfPhrase)
	switch len(found) {
	case 0:
		return garden.Item{}, bot.UserError(fmt.Sprintf("The catalogue has no %s. It has %s. For anything else, use %s or %s.",
			ui.Quote(typed), nameList(c.gardens.Catalogue), req.Mention("garden custom"), req.Mention("garden tree")))
	case 1:
		return found[0], nil
	}
	return garden.Item{}, bot.UserError(fmt.Sprintf("Which do you mean by %s? The catalogue has %s.", ui.Quote(typed), nameList(found)))
}

func nameList(items []garden.Item) string {
	all := make([]string, len(items))
	for i, it := range items {
		all[i] = it.Name
	}
	return words.List(all)
}

// namedItem finds the option "item" in a garden. A number comes before a name that looks like one.
func namedItem(req *bot.Request, g gardens.Garden) (garden.Item, error) {
	typed := req.Text("item")
	var found []garden.Item
	digits, _, _ := strings.Cut(strings.TrimPrefix(names.Key(typed), "#"), labelMark)
	if number, err := strconv.Atoi(digits); err == nil {
		if it, exists := g.Plan.Item(number); exists {
			return it, nil
		}
		// The number of an item that has gone must not find "Bed 3".
		found = names.Find(g.Plan.Items, typed, plainItemName, names.SameName)
	} else {
		found = findItems(g.Plan.Items, typed, names.Phrase)
	}
	switch len(found) {
	case 0:
		return garden.Item{}, bot.UserError(fmt.Sprintf("%s has no item %s. %s lists its items, with their numbers.", ui.Name(g.Name), ui.Quote(typed), req.Mention("garden show")))
	case 1:
		return found[0], nil
	}
	lines := []string{fmt.Sprintf("%d items match %s. Give the number of the one that you mean:", len(found), ui.Quote(typed))}
	for _, it := range found[:min(len(found), mostCandidates)] {
		lines = append(lines, fmt.Sprintf("%s at %v", itemName(it), it.At))
	}
	if len(found) > mostCandidates {
		lines = append(lines, fmt.Sprintf("and %d more, which %s lists.", len(found)-mostCandidates, req.Mention("garden show")))
	}
	return garden.Item{}, bot.UserError(strings.Join(lines, "\n"))
}
