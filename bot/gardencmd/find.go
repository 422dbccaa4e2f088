package gardencmd

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/internal/ui"
	"recess/games/garden"
	"recess/internal/names"
	"recess/internal/play/gardens"
	"recess/internal/words"
)

// mostCandidates is how many items a question about which one lists.
const mostCandidates = 8

// named finds the user's garden in the option "name".
func (c command) named(ctx context.Context, req *bot.Request) (gardens.Heading, error) {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return gardens.Heading{}, err
	}
	if len(all) == 0 {
		return gardens.Heading{}, gardens.ErrNoGarden
	}
	typed := req.Text("name")
	if found, exists := gardens.Named(all, typed); exists {
		return found, nil
	}
	if i := slices.IndexFunc(all, func(h gardens.Heading) bool { return bot.IDMark+h.ID == typed }); i >= 0 {
		return all[i], nil
	}
	return gardens.Heading{}, bot.UserError("You have no garden called " + quoted(typed) + ". " + req.Mention("garden list") + " shows the ones that you have.")
}

// matching returns the items of exactly a name or, if there are none, those that have it as whole words, as "Common Oak" has "oak".
func matching(items []garden.Item, typed string) []garden.Item {
	var exact, partial []garden.Item
	key := names.Key(typed)
	for _, it := range items {
		if name := names.Key(it.Name); name == key {
			exact = append(exact, it)
		} else if strings.Contains(" "+name+" ", " "+key+" ") {
			partial = append(partial, it)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return partial
}

// inCatalogue returns what has some text in its name, where a tree also answers to "tree".
func (c command) inCatalogue(typed string) (found []garden.Item) {
	key := names.Key(typed)
	for _, it := range c.gardens.Catalogue {
		name := names.Key(it.Name)
		if it.Tree {
			name += " tree"
		}
		if strings.Contains(name, key) {
			found = append(found, it)
		}
	}
	return found
}

// catalogued finds the option "item" in the catalogue.
func (c command) catalogued(req *bot.Request) (garden.Item, error) {
	// Discord sends the label of a suggestion that was edited.
	typed, _, _ := strings.Cut(req.Text("item"), labelMark)
	found := c.inCatalogue(typed)
	if exact := slices.IndexFunc(found, func(it garden.Item) bool { return names.Key(it.Name) == names.Key(typed) }); exact >= 0 {
		return found[exact], nil
	}
	switch len(found) {
	case 0:
		return garden.Item{}, bot.UserError(fmt.Sprintf("The catalogue has no %s. It has %s. For anything else, use %s or %s.",
			quoted(typed), nameList(c.gardens.Catalogue), req.Mention("garden custom"), req.Mention("garden tree")))
	case 1:
		return found[0], nil
	}
	return garden.Item{}, bot.UserError(fmt.Sprintf("Which do you mean by %s? The catalogue has %s.", quoted(typed), nameList(found)))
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
	digits, _, _ := strings.Cut(strings.TrimPrefix(names.Key(typed), "#"), labelMark)
	found := matching(g.Plan.Items, typed)
	if number, err := strconv.Atoi(digits); err == nil {
		if it, exists := g.Plan.Item(number); exists {
			return it, nil
		}
		// The number of an item that has gone must not find "Bed 3".
		found = slices.DeleteFunc(found, func(it garden.Item) bool { return names.Key(it.Name) != names.Key(typed) })
	}
	switch len(found) {
	case 0:
		return garden.Item{}, bot.UserError(fmt.Sprintf("%s has no item %s. %s lists its items, with their numbers.", ui.Name(g.Name), quoted(typed), req.Mention("garden show")))
	case 1:
		return found[0], nil
	}
	lines := []string{fmt.Sprintf("%d items match %s. Give the number of the one that you mean:", len(found), quoted(typed))}
	for _, it := range found[:min(len(found), mostCandidates)] {
		lines = append(lines, fmt.Sprintf("%s at %v", itemName(it), it.At))
	}
	if len(found) > mostCandidates {
		lines = append(lines, fmt.Sprintf("and %d more, which %s lists.", len(found)-mostCandidates, req.Mention("garden show")))
	}
	return garden.Item{}, bot.UserError(strings.Join(lines, "\n"))
}
