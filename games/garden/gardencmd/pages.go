package gardencmd

import (
	"fmt"
	"strings"

	"recess/bot/spec"
	"recess/bot/ui"
	"recess/games/garden"
	"recess/games/garden/gardens"
	"recess/internal/refusal"
)

const (
	maxPageItems = 15
	// maxPageLength leaves room for the heading in an embed's 4,096 characters. A page holds at least 8 of the
	// longest entries, so the 25 options of the page menu reach all 200 items.
	maxPageLength = 3400
)

// entry is one item in the list under a plan.
type entry struct {
	item garden.Item
	name string // the item's number and name, formatted for a message
	// verdict is for the season that trees are judged in, whichever season is shown.
	verdict garden.Verdict
	// hours is the item's direct sun in the season that is shown.
	hours    garden.Hours
	isPicked bool
}

// listEntries returns an entry for each item of a plan.
func (c command) listEntries(plan garden.Garden, v view, style refusal.Style) []entry {
	entries := make([]entry, len(plan.Items))
	for i, verdict := range c.gardens.Survey(plan) {
		it := plan.Items[i]
		entries[i] = entry{
			item:     it,
			name:     itemName(it, style),
			verdict:  verdict,
			hours:    verdict.Hours,
			isPicked: it.Number == v.picked,
		}
	}
	if v.season != noSeason && v.season != plan.JudgingSeason() {
		for i, hours := range c.gardens.ItemHours(plan, v.season) {
			entries[i].hours = hours
		}
	}
	return entries
}

// lightText names an item and the light that it gets.
func (e entry) lightText() string {
	return fmt.Sprintf("%s · %v h, %s", e.name, e.hours, e.hours.Light())
}

// text writes an entry with its warnings. The advice is shown only if the item is in the wrong light.
func (e entry) text(plan garden.Garden, advice garden.Advice) string {
	lines := []string{e.lightText(), "-# " + sizeAndPlaceText(e.item)}
	if e.verdict.Unsuited {
		hours := e.verdict.Hours
		lines = append(lines, fmt.Sprintf("> ⚠️ It gets %v h %s, and can't grow in %s. %s",
			hours, gardens.DayText(plan.JudgingSeason()), hours.Light(), adviceText(advice, hours.Light())))
	}
	if plan.Overhangs(e.item) {
		lines = append(lines, "> 🚧 Warning: its crown overhangs the boundary.")
	}
	return strings.Join(lines, "\n")
}

// adviceText says where to move a tree that is in the wrong light, or why there is no such spot.
func adviceText(advice garden.Advice, light garden.Light) string {
	switch {
	case advice.Overhangs:
		return fmt.Sprintf("The nearest spot that suits it is %v, but its crown would overhang.", *advice.Spot)
	case advice.Spot != nil:
		return fmt.Sprintf("The nearest spot that suits it is %v.", *advice.Spot)
	case advice.SpoilsOthers:
		return "Moving it to a spot that suits it would put another tree in the wrong light."
	case light == garden.FullSun:
		return "I found no free spot that is shady enough. Tall things make shade."
	}
	return "I found no free spot that is sunny enough."
}

// unsuitedNumbers returns the numbers of the trees in the wrong light.
func unsuitedNumbers(entries []entry) (numbers []int) {
	for _, e := range entries {
		if e.verdict.Unsuited {
			numbers = append(numbers, e.item.Number)
		}
	}
	return numbers
}

// page is the entries that one message shows. A garden with no items has no pages.
type page []entry

// paginate splits the entries into pages. It leaves room for the longest advice, because real advice is slow to
// work out, and is needed only for the page that is shown.
func paginate(plan garden.Garden, entries page) []page {
	farCorner := garden.Point{X: garden.MaxSide - 1, Y: garden.MaxSide - 1}
	longestAdvice := garden.Advice{Spot: &farCorner, Overhangs: true}
	lengthOf := func(e entry) int { return spec.Length(e.text(plan, longestAdvice)) + len("\n") }
	return ui.Paginate(entries, maxPageItems, maxPageLength, lengthOf)
}

// pageAround returns the page that has an item's number, or that would have it if the item had not been removed.
func pageAround(pages []page, number int) page {
	if len(pages) == 0 {
		return nil
	}
	for _, p := range pages {
		if p.lastNumber() >= number {
			return p
		}
	}
	return pages[len(pages)-1]
}

func (p page) firstNumber() int { return p[0].item.Number }

func (p page) lastNumber() int { return p[len(p)-1].item.Number }

// pageText writes the entries of a page, and points at the picked item.
func (c command) pageText(plan garden.Garden, p page) string {
	advice := c.gardens.Advise(plan, unsuitedNumbers(p))
	lines := make([]string, len(p))
	for i, e := range p {
		lines[i] = e.text(plan, advice[e.item.Number])
		if e.isPicked {
			lines[i] = "👉 " + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}
