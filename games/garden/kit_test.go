package garden_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
)

const london, sydney = 51.5074, -33.8688

func m(metres float64) garden.Length { return garden.FromMetres(metres) }

func at(x, y float64) garden.Point { return garden.Point{X: m(x), Y: m(y)} }

func box(name string, length, width, height float64) garden.Item {
	return garden.Item{Name: name, Length: m(length), Width: m(width), Height: m(height)}
}

func bed() garden.Item { return box("Flowerbed", 2, 1, 0) }

func apple() garden.Item { return garden.NewTree("Apple", m(4), m(4), true, false) }

func fern() garden.Item { return garden.NewTree("Fern", m(2), m(2.5), false, true) }

func oak() garden.Item { return garden.NewTree("Oak", m(40), m(40), true, true) }

// plot is a garden whose edits end the test if they are refused.
type plot struct {
	garden.Garden
	t *testing.T
}

func newPlot(t *testing.T, length, width, latitude float64) *plot {
	t.Helper()
	return (&plot{t: t}).apply(garden.New(m(length), m(width), latitude))
}

func (p *plot) apply(g garden.Garden, err error) *plot {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
	p.Garden = g
	return p
}

func (p *plot) put(item garden.Item, x, y float64) *plot {
	p.t.Helper()
	return p.apply(p.Add(item, new(m(x)), new(m(y))))
}

func (p *plot) last() garden.Item { return p.Items[len(p.Items)-1] }

// hoursAt puts a flat tile's middle on a spot.
func (p *plot) hoursAt(season garden.Season, x, y float64) garden.Hours {
	p.t.Helper()
	probed := (&plot{p.Garden, p.t}).put(box("Tile", 0.2, 0.2, 0), x-0.1, y-0.1)
	return probed.ItemHours(season)[len(p.Items)]
}

func lengths(least, most garden.Length) *rapid.Generator[garden.Length] {
	return rapid.Map(rapid.IntRange(int(least), int(most)), func(n int) garden.Length { return garden.Length(n) })
}

func anySeason() *rapid.Generator[garden.Season] {
	return rapid.SampledFrom([]garden.Season{garden.Summer, garden.Equinox, garden.Winter})
}

func anyItem(t *rapid.T, largest garden.Length) garden.Item {
	size := lengths(1, largest)
	if rapid.Bool().Draw(t, "tree") {
		return garden.NewTree("Tree", size.Draw(t, "size"), size.Draw(t, "height"),
			rapid.Bool().Draw(t, "sun"), rapid.Bool().Draw(t, "shade"))
	}
	return garden.Item{
		Name:    "Box",
		Length:  size.Draw(t, "length"),
		Width:   size.Draw(t, "width"),
		Height:  lengths(0, largest).Draw(t, "height"),
		Rotated: rapid.Bool().Draw(t, "rotated"),
	}
}

// anyGarden has up to eight items, and sides up to a limit.
func anyGarden(t *rapid.T, longest garden.Length) garden.Garden {
	notable := rapid.SampledFrom([]float64{45, 0, london, sydney, 70, -90})
	latitude := rapid.OneOf(notable, rapid.Float64Range(-90, 90)).Draw(t, "latitude")
	side := lengths(max(garden.MinSide, longest/3), longest)
	g, err := garden.New(side.Draw(t, "length"), side.Draw(t, "width"), latitude)
	if err != nil {
		t.Fatal(err)
	}
	for range rapid.IntRange(1, 8).Draw(t, "items") {
		item := anyItem(t, longest/2)
		x, y := lengths(0, g.Length).Draw(t, "x"), lengths(0, g.Width).Draw(t, "y")
		g, _ = g.Add(item, &x, &y) // an item that is refused is left out
	}
	return g
}

func touches(g garden.Garden, p garden.Point) bool {
	return slices.ContainsFunc(g.Items, func(item garden.Item) bool {
		area := item.Footprint()
		return area.Min.X <= p.X && p.X <= area.Max.X && area.Min.Y <= p.Y && p.Y <= area.Max.Y
	})
}
