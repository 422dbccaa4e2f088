package gardencmd

import (
	"fmt"
	"strings"

	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/garden"
)

const (
	pageItems = 15
	// pageLength leaves room for the heading in an embed's 4,096 characters. It holds at
	// least 8 of the longest entries, so one select's 25 options reach all 200 items.
	pageLength = 3400
)

// entry is one item in the list.
type entry struct {
	item    garden.Item
	verdict garden.Verdict
	// hours are those of the season on show. The verdict is always for the day that trees are judged by.
	hours  garden.Hours
	picked bool
}

func (c command) entries(plan garden.Garden, v view) []entry {
	entries := make([]entry, len(plan.Items))
	for i, verdict := range c.gardens.Survey(plan) {
		entries[i] = entry{item: plan.Items[i], verdict: verdict, hours: verdict.Hours, picked: plan.Items[i].Number == v.picked}
	}
	if v.season != "" && v.season != plan.JudgingSeason() {
		for i, hours := range c.gardens.ItemHours(plan, v.season) {
			entries[i].hours = hours
		}
	}
	return entries
}

// text shows the advice only if the item is in the wrong light.
func (e entry) text(plan garden.Garden, advice garden.Advice) string {
	lines := []string{fmt.Sprintf("%s · %v h, %s", itemName(e.item), e.hours, e.hours.Light()), fmt.Sprintf("-# %s, at %v", sizeText(e.item), e.item.At)}
	if hours := e.verdict.Hours; e.verdict.Unsuited {
		lines = append(lines, fmt.Sprintf("> ⚠️ It gets %v h %s, and can't grow in %s. %s", hours, dayText(plan.JudgingSeason()), hours.Light(), adviceText(advice, hours.Light())))
	}
	if plan.Overhangs(e.item) {
		lines = append(lines, "> 🚧 Warning: its crown overhangs the boundary.")
	}
	return strings.Join(lines, "\n")
}

func adviceText(advice garden.Advice, now garden.Light) string {
	switch {
	case advice.Overhangs:
		return fmt.Sprintf("The nearest spot that suits it is %v, but its crown would overhang.", *advice.Spot)
	case advice.Spot != nil:
		return fmt.Sprintf("The nearest spot that suits it is %v.", *advice.Spot)
	case advice.SpoilsOthers:
		return "Moving it to a spot that suits it would put another tree in the wrong light."
	case now == garden.FullSun:
		return "I found no free spot that is shady enough. Tall things make shade."
	}
	return "I found no free spot that is sunny enough."
}

// unsuitedNumbers lists the trees in the wrong light.
func unsuitedNumbers(entries []entry) (numbers []int) {
	for _, e := range entries {
		if e.verdict.Unsuited {
			numbers = append(numbers, e.item.Number)
		}
	}
	return numbers
}

type page []entry

// paginate leaves room for the longest advice, so that only the page on show needs its own worked out.
func paginate(plan garden.Garden, entries page) []page {
	longest := garden.Advice{Spot: &garden.Point{X: garden.MaxSide - 1, Y: garden.MaxSide - 1}, Overhangs: true}
	return ui.Paginate(entries, pageItems, pageLength, func(e entry) int { return spec.Length(e.text(plan, longest)) + len("\n") })
}

// pageAround is the page that has a number, or would have if that item had not been removed.
func pageAround(pages []page, number int) (found page) {
	for _, p := range pages {
		if found = p; p.last() >= number {
			break
		}
	}
	return found
}

func (p page) first() int { return p[0].item.Number }

func (p page) last() int { return p[len(p)-1].item.Number }

func (c command) pageText(plan garden.Garden, p page) string {
	advice := c.gardens.Advise(plan, unsuitedNumbers(p))
	lines := make([]string, len(p))
	for i, e := range p {
		if lines[i] = e.text(plan, advice[e.item.Number]); e.picked {
			lines[i] = "👉 " + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}
