package garden

import (
	"math"
	"slices"
)

// Light is a gardener's word for an amount of sun.
type Light string

// The kinds of light.
const (
	FullSun   Light = "full sun"
	PartShade Light = "part shade"
	FullShade Light = "full shade"
)

// These thresholds are Penn State Extension's: https://extension.psu.edu/planting-in-sun-or-shade
const (
	FullSunFrom    = 6 * Hour
	FullShadeBelow = 2 * Hour
)

// Light names the hours.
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
func (it Item) Suits(h Hours) bool {
	least, most := it.liking()
	return least <= h && h <= most
}

func (it Item) liking() (least, most Hours) {
	most = 24 * Hour
	if it.Tree && !it.Shade {
		least = FullShadeBelow
	}
	if it.Tree && !it.Sun {
		most = FullSunFrom - 1
	}
	return least, most
}

// ItemHours gives the sun on the ground at each item's middle, in the order of Items. No item shades itself.
func (g Garden) ItemHours(season Season) []Hours {
	middles := make([]struct{ x, y float64 }, len(g.Items))
	for i, it := range g.Items {
		area := it.Footprint()
		middles[i].x, middles[i].y = float64(area.Min.X+area.Max.X)/2, float64(area.Min.Y+area.Max.Y)/2
	}
	hours, shaded := make([]Hours, len(g.Items)), make([]bool, len(g.Items))
	for _, sun := range g.path(season) {
		clear(shaded)
		for caster := range g.Items {
			if !g.Items[caster].Tall() {
				continue
			}
			s := cast(&g.Items[caster], sun)
			for i, middle := range middles {
				shaded[i] = shaded[i] || i != caster && s.covers(middle.x, middle.y)
			}
		}
		for i := range hours {
			if !shaded[i] {
				hours[i]++
			}
		}
	}
	return hours
}

// Verdict is how an item fares on the day that trees are judged by.
type Verdict struct {
	Hours Hours
	// Unsuited marks a tree that can't grow in that light.
	Unsuited bool
	// Better is the nearest point of the sun map at which it could, and that touches no item, if there is one.
	Better *Point
}

// Survey gives a verdict on each item, in the order of Items.
func (g Garden) Survey() []Verdict {
	verdicts, unsuited := make([]Verdict, len(g.Items)), make([]bool, len(g.Items))
	for i, hours := range g.ItemHours(g.Judged()) {
		unsuited[i] = !g.Items[i].Suits(hours)
		verdicts[i] = Verdict{Hours: hours, Unsuited: unsuited[i]}
	}
	if !slices.Contains(unsuited, true) {
		return verdicts
	}

	points := g.wholeGrid()
	hours, alone := g.sweep(points, g.Judged(), unsuited)
	taken, without := g.taken(points), make([]Hours, len(hours))
	for i := range verdicts {
		if !unsuited[i] {
			continue
		}
		// A tree takes its shadow along when it moves. Giving back what it alone took spares a new map for each tree.
		copy(without, hours)
		for _, r := range alone[i] {
			lighten(without[r.first:r.end])
		}
		verdicts[i].Better = nearestSuitable(g.Items[i], points, without, taken)
	}
	return verdicts
}

func nearestSuitable(tree Item, points grid, hours []Hours, taken []bool) (best *Point) {
	least, most := tree.liking()
	nearest := Length(math.MaxInt)
	for i, h := range hours {
		if h < least || h > most || taken[i] {
			continue
		}
		p := points.point(i)
		if east, south := p.X-tree.At.X, p.Y-tree.At.Y; east*east+south*south < nearest {
			best, nearest = new(p), east*east+south*south
		}
	}
	return best
}
