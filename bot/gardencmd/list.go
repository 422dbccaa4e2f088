package gardencmd

import (
	"fmt"
	"strings"

	"recess/bot/internal/ui"
	"recess/games/garden"
	"recess/internal/limits"
	"recess/internal/words"
)

const (
	pageItems = 15
	// pageLength leaves room for the heading in an embed's 4,096 characters. It holds at
	// least 8 of the longest entries, so one select's 25 options reach all 200 items.
	pageLength = 3400
)

// entry is one item in the list.
type entry struct {
	item     garden.Item
	text     string
	unsuited bool
	picked   bool
}

// entries gives the hours of the season on show. Warnings are always for the day that trees are judged by.
func (c command) entries(plan garden.Garden, v view) []entry {
	var seasonal []garden.Hours
	if v.season != "" && v.season != plan.Judged() {
		seasonal = c.gardens.ItemHours(plan, v.season)
	}
	entries := make([]entry, len(plan.Items))
	for i, verdict := range c.gardens.Survey(plan) {
		it, hours := plan.Items[i], verdict.Hours
		if seasonal != nil {
			hours = seasonal[i]
		}
		text := fmt.Sprintf("%s · %v h, %s\n-# %s, at %v", itemName(it), hours, hours.Light(), sizeText(it), it.At)
		entries[i] = entry{item: it, text: words.Join("\n", text, lightWarning(plan, verdict), boundaryWarning(plan, it)), unsuited: verdict.Unsuited, picked: it.Number == v.picked}
	}
	return entries
}

func lightWarning(plan garden.Garden, verdict garden.Verdict) string {
	if !verdict.Unsuited {
		return ""
	}
	text := fmt.Sprintf("> ⚠️ It gets %v h %s, and can't grow in %s. ", verdict.Hours, dayText(plan.Judged()), verdict.Hours.Light())
	switch {
	case verdict.Better != nil:
		return text + fmt.Sprintf("The nearest spot that suits it is %v.", *verdict.Better)
	case verdict.Hours.Light() == garden.FullSun:
		return text + "I found no free spot that is shady enough. Tall things make shade."
	}
	return text + "I found no free spot that is sunny enough."
}

func boundaryWarning(plan garden.Garden, it garden.Item) string {
	if !plan.Overhangs(it) {
		return ""
	}
	return "> 🚧 Warning: its crown overhangs the boundary."
}

type page []entry

func paginate(entries page) []page {
	return ui.Paginate(entries, pageItems, pageLength, func(e entry) int { return limits.Length(e.text) + len("\n") })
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

func (p page) text() string {
	lines := make([]string, len(p))
	for i, e := range p {
		if lines[i] = e.text; e.picked {
			lines[i] = "👉 " + e.text
		}
	}
	return strings.Join(lines, "\n")
}
