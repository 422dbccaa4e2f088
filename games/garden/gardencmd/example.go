package gardencmd

import (
	"fmt"
	"slices"
	"strings"

	"recess/games/garden"
)

// maxExampleItems is how many items an example lists. With four, it fits a button's id.
const maxExampleItems = 4

// example is what the buttons under an Explain know of its garden. The package's comment gives the format.
type example struct {
	// plan has the garden's size, and the number and height of a few of its items.
	plan garden.Garden
	// items counts all the garden's items, and tall counts those that cast a shadow.
	items, tall int
}

// exampleOf takes a garden's lowest and tallest items, and then its first.
func exampleOf(plan garden.Garden) example {
	e := example{
		plan:  garden.Garden{Length: plan.Length, Width: plan.Width},
		items: len(plan.Items),
		tall:  len(plan.Skyline().Items),
	}
	if len(plan.Items) == 0 {
		return e
	}
	lowest, tallest := lowestAndTallest(plan.Items)
	for _, it := range slices.Concat([]garden.Item{lowest, tallest}, plan.Items) {
		listed := garden.Item{Number: it.Number, Height: it.Height}
		if len(e.plan.Items) < maxExampleItems && !slices.Contains(e.plan.Items, listed) {
			e.plan.Items = append(e.plan.Items, listed)
		}
	}
	slices.SortFunc(e.plan.Items, func(a, b garden.Item) int { return a.Number - b.Number })
	return e
}

// unlisted counts the items that the example leaves out.
func (e example) unlisted() int { return e.items - len(e.plan.Items) }

func (e example) String() string {
	fields := []string{fmt.Sprintf("%d %d %d %d", e.plan.Length, e.plan.Width, e.items, e.tall)}
	for _, it := range e.plan.Items {
		fields = append(fields, fmt.Sprintf("%d %d", it.Number, it.Height))
	}
	return strings.Join(fields, " ")
}

// parseExample reads what String wrote.
func parseExample(text string) (e example, err error) {
	fields := strings.NewReader(text)
	_, err = fmt.Fscan(fields, &e.plan.Length, &e.plan.Width, &e.items, &e.tall)
	for err == nil && fields.Len() > 0 {
		var it garden.Item
		_, err = fmt.Fscan(fields, &it.Number, &it.Height)
		e.plan.Items = append(e.plan.Items, it)
	}
	if err != nil {
		return example{}, fmt.Errorf("read the example %q: %w", text, err)
	}
	return e, nil
}
