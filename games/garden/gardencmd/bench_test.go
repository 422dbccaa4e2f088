package gardencmd_test

import (
	"testing"

	"recess/bot/bottest"
	"recess/games/garden"
)

// BenchmarkPlan times the whole bot on the largest garden, after a restart that empties every cache.
func BenchmarkPlan(b *testing.B) {
	tree := func(size, height garden.Length, sun, shade bool) itemMaker {
		return func([]garden.Item, int) garden.Item { return garden.NewTree("Tree", size, height, sun, shade) }
	}
	for _, site := range []struct {
		name     string
		latitude float64
		item     itemMaker
	}{
		{"catalogue", 45, catalogueItem},
		{"oaks", 45, tree(400, 400, true, true)},
		{"oaks-in-wrong-light", 45, tree(400, 400, true, false)},
		{"small-trees", 45, tree(20, 25, false, false)},
		// Every tree in the wrong light has spots that suit it, and many healthy trees to keep clear of.
		{"tall-thin-trees", 45, func(_ []garden.Item, n int) garden.Item {
			return garden.NewTree("Tree", 5, garden.MaxHeight, n%2 == 0, false)
		}},
		// Twice the daylight, and every shadow crosses most of the garden.
		{"giants-at-the-pole", 90, tree(garden.MaxSide, garden.MaxHeight, false, false)},
	} {
		room := bottest.New(b, bottest.Options{})
		createPark(b, room, site.latitude, garden.MaxItems, site.item)
		student := room.Student(1)
		plan := student.Type("/garden show")
		measure := func(name string, prepare, act func()) {
			b.Run(site.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					prepare()
					b.StartTimer()
					act()
				}
			})
		}
		measure("show", room.Restart, func() { student.Type("/garden show").Shows("200 items") })
		measure("sun-map", room.Restart, func() { student.Press(plan, "Sun map").Shows("Sun map") })
		measure("export", room.Restart, func() { student.Type("/garden export").Shows("spreadsheet") })
		measure("show-again", func() {}, func() { student.Type("/garden show").Shows("200 items") })
		last := "200"
		makeRoom := func() {
			student.Type("/garden remove " + last)
			room.Restart()
		}
		measure("add-tree", makeRoom, func() {
			added := menuValues(student.Type("/garden add apple").Shows("Added"), itemMenu)
			last = added[len(added)-1]
		})
	}
}
