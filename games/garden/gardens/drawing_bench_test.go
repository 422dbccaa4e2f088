package gardens

import (
	"testing"

	"recess/games/garden"
	"recess/internal/draw"
)

// plant adds items from the catalogue to a garden, each by its kind and its place.
func plant(plan garden.Garden, places map[garden.Point]string) garden.Garden {
	for _, item := range must(garden.Catalogue()) {
		for at, kind := range places {
			if kind == item.Kind {
				plan = put(plan, item, at.X, at.Y)
			}
		}
	}
	return plan
}

func usualGarden() garden.Garden {
	return plant(must(garden.New(120, 80, 51.5)), map[garden.Point]string{
		{X: 0, Y: 60}: "Shed", {X: 22, Y: 22}: "Apple", {X: 88, Y: 35}: "Pond", {X: 105, Y: 15}: "Tree Fern",
		{X: 50, Y: 4}: "Vegetable patch", {X: 30, Y: 66}: "Path", {X: 70, Y: 50}: "Bench", {X: 55, Y: 30}: "Flowerbed",
		{X: 80, Y: 72}: "Hedge",
	})
}

// largestGarden has as many items as fit on a grid, which it takes from kinds in turn.
func largestGarden(kinds ...garden.Item) garden.Garden {
	plan := must(garden.New(garden.MaxSide, garden.MaxSide, 45))
	for n := range garden.MaxItems {
		plan = put(plan, kinds[n%len(kinds)], garden.Length(30+n%15*130), garden.Length(30+n/15*140))
	}
	return plan
}

// BenchmarkPicture draws and encodes a plan whose sunlight has been worked out already.
func BenchmarkPicture(b *testing.B) {
	for _, site := range []struct {
		name string
		plan garden.Garden
	}{
		{"usual", usualGarden()},
		{"catalogue", largestGarden(must(garden.Catalogue())...)},
		{"oaks", largestGarden(garden.NewTree("Oak", 400, 400, true, true))},
		{"giants", largestGarden(garden.NewTree("Giant", garden.MaxSide, garden.MaxHeight, true, true))},
	} {
		p := NewPlanner(new(draw.Pool))
		for _, view := range []struct {
			name   string
			season garden.Season
			format format
		}{{"plan", "", forMessage()}, {"sun-map", garden.Equinox, forMessage()}, {"print", "", forPrint()}} {
			b.Run(site.name+"/"+view.name, func(b *testing.B) {
				picture := func() []byte {
					return must(p.draw(site.plan, site.plan, view.season, view.format).canvas.PNG())
				}
				size := len(picture())
				for b.Loop() {
					picture()
				}
				b.ReportMetric(float64(size)/1000, "kB")
			})
		}
	}
}
