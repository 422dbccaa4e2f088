package garden_test

import (
	"pgregory.net/rapid"

	"recess/games/garden"
)

// fussyGarden is small enough to try every spot in, and has trees whose light one more shadow can spoil.
func fussyGarden(t *rapid.T) garden.Garden {
	g := garden.Garden{
		Length: lengths(m(1.5), m(2.5)).Draw(t, "length"), Width: lengths(m(1.5), m(2.5)).Draw(t, "width"),
		Latitude: rapid.SampledFrom([]float64{45, london, sydney, 20, 0, 70}).Draw(t, "latitude"),
	}
	add := func(it garden.Item) {
		g, _ = g.Add(it, new(lengths(0, g.Length-it.Length).Draw(t, "x")), new(lengths(0, g.Width-it.Width).Draw(t, "y"))) // one that is refused is left out
	}
	add(garden.Item{Length: lengths(5, m(1.5)).Draw(t, "wall"), Width: 1, Height: lengths(3, m(1.5)).Draw(t, "height")})
	for range rapid.IntRange(2, 3).Draw(t, "trees") {
		add(garden.NewTree("Tree", lengths(2, m(1)).Draw(t, "size"), lengths(2, m(1.5)).Draw(t, "height"), rapid.Bool().Draw(t, "sun"), rapid.Bool().Draw(t, "shade")))
	}
	return g
}

func warnings(g garden.Garden) (count int) {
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
				if it := after.Items[i]; it.At == p && (i == len(was) || it.At != before.Items[i].At) {
					o.unsuited, o.overhangs = verdict.Unsuited, after.Overhangs(it)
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

func (spots outcomes) any(matches func(outcome) bool) bool {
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
	return reach(p, func(q garden.Point) bool {
		o, free := spots[q]
		return free && o == outcome{}
	})
}

// marginForNudges is the same, but ignores the spots where the item can't stand, since a nudge stops short of them.
func (spots outcomes) marginForNudges(p garden.Point) int {
	if _, free := spots[p]; !free {
		return -1
	}
	return reach(p, func(q garden.Point) bool { return spots[q] == outcome{} })
}

func reach(p garden.Point, fine func(garden.Point) bool) int {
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
