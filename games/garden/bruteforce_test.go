package garden_test

import (
	"pgregory.net/rapid"

	"recess/games/garden"
)

// smallGarden is small enough to try every spot in, and has trees whose light one more shadow can spoil.
func smallGarden(t *rapid.T) garden.Garden {
	g := garden.Garden{
		Length: lengths(m(1.5), m(2.5)).Draw(t, "length"), Width: lengths(m(1.5), m(2.5)).Draw(t, "width"),
		Latitude: rapid.SampledFrom([]float64{45, london, sydney, 20, 0, 70}).Draw(t, "latitude"),
	}
	add := func(item garden.Item) {
		x, y := lengths(0, g.Length-item.Length).Draw(t, "x"), lengths(0, g.Width-item.Width).Draw(t, "y")
		g, _ = g.Add(item, &x, &y) // an item that is refused is left out
	}
	add(garden.Item{Length: lengths(5, m(1.5)).Draw(t, "wall"), Width: 1, Height: lengths(3, m(1.5)).Draw(t, "height")})
	for range rapid.IntRange(2, 3).Draw(t, "trees") {
		size, height := lengths(2, m(1)).Draw(t, "size"), lengths(2, m(1.5)).Draw(t, "height")
		add(garden.NewTree("Tree", size, height, rapid.Bool().Draw(t, "sun"), rapid.Bool().Draw(t, "shade")))
	}
	return g
}

func countWarnings(g garden.Garden) (count int) {
	for i, verdict := range g.Survey() {
		if verdict.Unsuited {
			count++
		}
		if g.Overhangs(g.Items[i]) {
			count++
		}
	}
	return count
}

// outcome is the warnings that follow from putting an item at a spot.
type outcome struct{ unsuited, overhangs, spoilsOthers bool }

// outcomes has each spot at which the item can stand.
type outcomes map[garden.Point]outcome

// tryEverySpot makes an edit at every tenth of a metre, and surveys the whole garden afresh each time.
func tryEverySpot(before garden.Garden, edit func(garden.Point) (garden.Garden, error)) outcomes {
	spots, was := outcomes{}, before.Survey()
	for y := range before.Width + 1 {
		for x := range before.Length + 1 {
			p := garden.Point{X: x, Y: y}
			after, err := edit(p)
			if err != nil {
				continue
			}
			var o outcome
			for i, verdict := range after.Survey() {
				if item := after.Items[i]; item.At == p && (i == len(was) || item.At != before.Items[i].At) {
					o.unsuited, o.overhangs = verdict.Unsuited, after.Overhangs(item)
				} else if verdict.Unsuited && !was[i].Unsuited {
					o.spoilsOthers = true
				}
			}
			if len(after.History) > len(before.History) { // otherwise the item is there already
				spots[p] = o
			}
		}
	}
	return spots
}

func (spots outcomes) contains(matches func(outcome) bool) bool {
	for _, o := range spots {
		if matches(o) {
			return true
		}
	}
	return false
}

// margin is how many tenths the item can go each way from a spot, up to garden.Margin, and
// be both free and without a warning. It is -1 if the spot itself has a warning.
func (spots outcomes) margin(p garden.Point) int {
	return marginAround(p, func(q garden.Point) bool {
		o, free := spots[q]
		return free && o == outcome{}
	})
}

// marginForNudges is like margin, but ignores the spots
// where the item can't stand, because a nudge stops short of them.
func (spots outcomes) marginForNudges(p garden.Point) int {
	if _, free := spots[p]; !free {
		return -1
	}
	return marginAround(p, func(q garden.Point) bool { return spots[q] == outcome{} })
}

func marginAround(p garden.Point, fine func(garden.Point) bool) int {
	for r := range garden.Margin + 1 {
		for y := p.Y - r; y <= p.Y+r; y++ {
			for x := p.X - r; x <= p.X+r; x++ {
				if !fine(garden.Point{X: x, Y: y}) {
					return int(r) - 1
				}
			}
		}
	}
	return int(garden.Margin)
}
