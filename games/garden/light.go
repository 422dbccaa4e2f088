package garden

import (
	"cmp"
	"slices"
	"sort"
)

// Light is a gardener's word for an amount of sun.
type Light string

// The kinds of light.
const (
	FullSun   Light = "full sun"
	PartShade Light = "part shade"
	FullShade Light = "full shade"
)

// Lights lists the kinds of light, from the brightest.
func Lights() []Light { return []Light{FullSun, PartShade, FullShade} }

// These thresholds are Penn State Extension's: https://extension.psu.edu/planting-in-sun-or-shade
const (
	FullSunFrom    = 6 * Hour
	FullShadeBelow = 2 * Hour
)

// Light returns the kind of light that these hours of sun make.
func (h Hours) Light() Light {
	switch {
	case h >= FullSunFrom:
		return FullSun
	case h < FullShadeBelow:
		return FullShade
	}
	return PartShade
}

// Suits reports whether a tree can grow in some hours of sun. Any light suits other items.
func (item Item) Suits(h Hours) bool {
	least, most := item.suitableHours()
	return least <= h && h <= most
}

func (item Item) suitableHours() (least, most Hours) {
	most = 24 * Hour
	if item.Tree && !item.Shade {
		least = FullShadeBelow
	}
	if item.Tree && !item.Sun {
		most = FullSunFrom - 1
	}
	return least, most
}

// ItemHours gives the sun on the ground at each item's middle, in the order of Items. No item shades itself.
func (g Garden) ItemHours(season Season) []Hours {
	hours := make([]Hours, len(g.Items))
	for _, m := range g.dayMoments(season) {
		for i, shade := range m.onItems {
			if shade == 0 {
				hours[i]++
			}
		}
	}
	return hours
}

// moment is a tenth of an hour of daylight: the sun's position, and the shadows on each item's middle.
type moment struct {
	sun     Sun
	onItems []cover
}

// dayMoments returns every moment of a day in which the sun is up.
func (g Garden) dayMoments(season Season) (day []moment) {
	middles := g.middlesFromNorth()
	for _, sun := range g.sunPath(season) {
		onItems, count := make([]cover, len(g.Items)), make([]int, len(g.Items))
		for caster := range g.Items {
			if !g.Items[caster].IsTall() {
				continue
			}
			s := castShadow(&g.Items[caster], sun)
			first := sort.Search(len(middles), func(i int) bool { return middles[i].y >= s.north })
			for _, m := range middles[first:] {
				if m.y > s.south {
					break
				}
				if count[m.item] < enoughShadows && m.item != caster && s.covers(m.x, m.y) {
					onItems[m.item] += coverOf(caster)
					count[m.item]++
				}
			}
		}
		day = append(day, moment{sun, onItems})
	}
	return day
}

// middle is the centre of the item at an index.
type middle struct {
	item int
	x, y float64
}

// middlesFromNorth returns the items' middles, sorted from north to south.
// A shadow then needs to check only the middles between its northern and southern ends.
func (g Garden) middlesFromNorth() []middle {
	middles := make([]middle, len(g.Items))
	for i, item := range g.Items {
		area := item.Footprint()
		middles[i] = middle{i, float64(area.Min.X+area.Max.X) / 2, float64(area.Min.Y+area.Max.Y) / 2}
	}
	slices.SortFunc(middles, func(a, b middle) int { return cmp.Compare(a.y, b.y) })
	return middles
}

// Verdict is the light that an item gets on the day that trees are judged by.
type Verdict struct {
	Hours Hours
	// Unsuited marks a tree that can't grow in that light.
	Unsuited bool
}

// Survey gives a verdict on each item, in the order of Items.
func (g Garden) Survey() []Verdict {
	verdicts := make([]Verdict, len(g.Items))
	for i, hours := range g.ItemHours(g.JudgingSeason()) {
		verdicts[i] = Verdict{Hours: hours, Unsuited: !g.Items[i].Suits(hours)}
	}
	return verdicts
}
