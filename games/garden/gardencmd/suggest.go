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

func (c command) suggest(ctx context.Context, req *bot.Request) ([]*ui.Choice, error) {
	typed := names.Key(req.Text(req.Focused))
	switch {
	case req.Focused == "name":
		return c.suggestGardens(ctx, req, typed)
	case req.Subcommand() == "add":
		return c.suggestFromCatalogue(typed), nil
	default:
		return c.suggestItems(ctx, req, strings.TrimPrefix(typed, "#"))
	}
}

func (c command) suggestGardens(ctx context.Context, req *bot.Request, typed string) (choices []*ui.Choice, err error) {
	all, err := c.gardens.Headings(ctx, ownerOf(req))
	for _, g := range names.Find(all, typed, gardenName, names.PartOfPhrase) {
		choices = append(choices, bot.NameChoice(g.Name, g.ID))
	}
	return choices, err
}

func (c command) suggestFromCatalogue(typed string) (choices []*ui.Choice) {
	for _, it := range names.Find(c.gardens.Catalogue, typed, nameWithKind, names.PartOfPhrase) {
		label := it.Name + labelMark + sizeText(it)
		if it.Tree {
			label += labelMark + "tree for " + likingText(it)
		}
		choices = append(choices, &ui.Choice{Name: label, Value: it.Name})
	}
	// What starts with the text comes first, so "tree" finds the Tree Fern.
	slices.SortStableFunc(choices, func(a, b *ui.Choice) int { return rank(a, typed) - rank(b, typed) })
	return choices
}

func rank(c *ui.Choice, typed string) int {
	if strings.HasPrefix(names.Key(c.Name), typed) {
		return 0
	}
	return 1
}

func likingText(tree garden.Item) string {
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

func (c command) suggestItems(ctx context.Context, req *bot.Request, typed string) (choices []*ui.Choice, err error) {
	g, err := c.gardens.Current(ctx, ownerOf(req))
	if errors.Is(err, gardens.ErrNoGarden) {
		return nil, nil
	}
	matchesName := map[int]bool{}
	for _, it := range names.Find(g.Plan.Items, typed, nameWithKind, names.PartOfPhrase) {
		matchesName[it.Number] = true
	}
	for _, it := range g.Plan.Items {
		if number := strconv.Itoa(it.Number); strings.HasPrefix(number, typed) || matchesName[it.Number] {
			choices = append(choices, &ui.Choice{Name: fmt.Sprintf("%s, at %v", itemLabel(it), it.At), Value: number})
		}
	}
	slices.SortStableFunc(choices, func(a, b *ui.Choice) int { return rank(a, typed) - rank(b, typed) })
	return choices, err
}
