package gardencmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"recess/bot"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/names"
)

// suggest autocompletes the name of a garden, an entry of the catalogue, or an item in the open garden.
func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	typed := req.Text(req.Focused)
	switch {
	case req.Focused == "name":
		return c.suggestGardens(ctx, req, typed)
	case req.Subcommand() == "add":
		return c.suggestFromCatalogue(typed), nil
	default:
		return c.suggestItems(ctx, req, strings.TrimPrefix(names.Key(typed), "#"))
	}
}

func (c command) suggestGardens(ctx context.Context, req *bot.Request, typed string) ([]*ui.Choice, error) {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	if err != nil {
		return nil, err
	}
	var choices []*ui.Choice
	for _, g := range names.Suggest(all, typed, gardenName, names.PartOfPhrase) {
		choices = append(choices, bot.NameChoice(g.Name, g.ID))
	}
	return choices, nil
}

func (c command) suggestFromCatalogue(typed string) []*ui.Choice {
	var choices []*ui.Choice
	for _, it := range names.Suggest(c.gardens.Catalogue, typed, nameWithKind, names.PartOfPhrase) {
		label := it.Name + labelSeparator + sizeText(it)
		if it.Tree {
			label += labelSeparator + "tree for " + suitableLightText(it)
		}
		choices = append(choices, &ui.Choice{Name: label, Value: it.Name})
	}
	return choices
}

// sortPrefixMatchesFirst moves the choices that start with the typed text to the front, so that "2" offers item 2
// before an item called Bed 2.
func sortPrefixMatchesFirst(choices []*ui.Choice, typed string) {
	rank := func(choice *ui.Choice) int {
		if strings.HasPrefix(names.Key(choice.Name), typed) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(choices, func(a, b *ui.Choice) int { return rank(a) - rank(b) })
}

func suitableLightText(tree garden.Item) string {
	switch {
	case tree.Sun && tree.Shade:
		return "any light"
	case tree.Sun:
		return "sun or part shade"
	case tree.Shade:
		return "part or full shade"
	}
	return "part shade only"
}

func (c command) suggestItems(ctx context.Context, req *bot.Request, typed string) ([]*ui.Choice, error) {
	g, err := c.gardens.Current(ctx, ownerOf(req))
	if errors.Is(err, gardens.ErrNoGarden) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	matchesName := map[int]bool{}
	for _, it := range names.Find(g.Plan.Items, typed, nameWithKind, names.PartOfPhrase) {
		matchesName[it.Number] = true
	}
	var choices []*ui.Choice
	for _, it := range g.Plan.Items {
		if number := strconv.Itoa(it.Number); strings.HasPrefix(number, typed) || matchesName[it.Number] {
			choices = append(choices, &ui.Choice{Name: fmt.Sprintf("%s, at %v", itemLabel(it), it.At), Value: number})
		}
	}
	sortPrefixMatchesFirst(choices, typed)
	return choices, nil
}
