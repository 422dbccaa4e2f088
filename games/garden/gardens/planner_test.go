package gardens

import (
	"bytes"
	"testing"

	"recess/games/garden"
	"recess/internal/cache"
	"recess/internal/draw"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(plan garden.Garden, item garden.Item, x, y garden.Length) garden.Garden {
	return must(plan.Add(item, &x, &y))
}

// sampleGarden has a wall along the south edge, a pond, and an apple tree in the wall's shade.
func sampleGarden(latitude float64) garden.Garden {
	wall := garden.Item{Name: "Wall", Look: "brick", Length: 120, Width: 3, Height: 30}
	plan := put(must(garden.New(120, 80, latitude)), wall, 0, 77)
	plan = put(plan, garden.Item{Name: "Pond", Look: "water", Length: 30, Width: 20}, 10, 10)
	return put(plan, garden.NewTree("Apple", 40, 40, true, false), 80, 72)
}

// requestEverything asks for everything that a plan can show.
func requestEverything(p *Planner, plan garden.Garden) {
	for _, season := range []garden.Season{"", garden.Summer, garden.Equinox} {
		must(p.Picture(plan, season, 2))
	}
	p.ItemHours(plan, garden.Summer)
	p.Survey(plan)
	p.Advise(plan, []int{3})
	must(p.FullSize(plan))
}

func TestARenameOrASecondLookComputesNothing(t *testing.T) {
	p, plan := NewPlanner(new(draw.Pool)), sampleGarden(45)
	requestEverything(p, plan)
	before := totalStats(p).Misses
	requestEverything(p, plan)
	requestEverything(p, must(plan.Rename(3, "Bramley")))
	must(p.CSV(plan))
	if got := totalStats(p).Misses - before; got != 0 || before == 0 {
		t.Errorf("%d things were made at first, and %d again", before, got)
	}

	maps, drawings := p.sunMaps.Stats().Misses, p.drawings.Stats().Misses
	must(p.Picture(plan, garden.Summer, 1))
	if p.drawings.Stats().Misses != drawings {
		t.Error("picking an item drew the plan again")
	}
	requestEverything(p, must(plan.Move(2, garden.Point{})))
	if p.sunMaps.Stats().Misses != maps {
		t.Error("moving a pond made a new sun map")
	}
}

func TestAWarmCacheGivesWhatAColdOneDoes(t *testing.T) {
	warm, plan := NewPlanner(new(draw.Pool)), sampleGarden(45)
	first := must(warm.Picture(plan, garden.Equinox, 2))
	must(warm.Picture(plan, garden.Equinox, 3)) // its mark must not stay on the drawing
	changed := func(change func(*garden.Item)) garden.Garden {
		other := plan.Layout()
		change(&other.Items[2])
		return other
	}
	for name, other := range map[string]garden.Garden{
		"latitude":       sampleGarden(-45),
		"position":       must(plan.Move(3, garden.Point{X: 70, Y: 72})),
		"rotation":       must(plan.Rotate(2)),
		"height":         changed(func(item *garden.Item) { item.Height = 10 }),
		"need for light": changed(func(item *garden.Item) { item.Shade = true }),
		"number":         changed(func(item *garden.Item) { item.Number = 9 }),
	} {
		got := must(warm.Picture(other, garden.Equinox, 2))
		if bytes.Equal(got, first) || !bytes.Equal(got, drawCold(other, 2)) {
			t.Errorf("another %s gives a stale picture", name)
		}
	}
	if !bytes.Equal(must(warm.Picture(plan, garden.Equinox, 0)), drawCold(plan, 0)) {
		t.Error("a picked item left its mark")
	}
}

func TestTheCachesStayWithinTheirBudget(t *testing.T) {
	p := NewPlanner(new(draw.Pool))
	for latitude := range 70 {
		plan := must(garden.New(200, 200, float64(latitude)))
		p.SunMap(plan, garden.Equinox)
		if latitude < 10 {
			must(p.Picture(plan, "", 0))
		}
	}
	maps, drawings, all := p.sunMaps.Stats(), p.drawings.Stats(), totalStats(p)
	if maps.Entries*201*201 > sunMapBudget || drawings.Entries*720*720 > drawingBudget || all.Budget != 12<<20 {
		t.Errorf("got %+v and %+v", maps, drawings)
	}
}

// drawCold draws a plan at the equinox, with empty caches.
func drawCold(plan garden.Garden, picked int) []byte {
	return must(NewPlanner(new(draw.Pool)).Picture(plan, garden.Equinox, picked))
}

// totalStats adds up the statistics of all the caches. Sizes are in bytes.
func totalStats(p *Planner) (all cache.Stats) {
	each := []cache.Stats{
		p.surveys.Stats(), p.hours.Stats(), p.advice.Stats(),
		p.sunMaps.Stats(), p.drawings.Stats(), p.pictures.Stats(),
	}
	for _, s := range each {
		all.Hits += s.Hits
		all.Misses += s.Misses
		all.Entries += s.Entries
		all.Used += s.Used
		all.Budget += s.Budget
	}
	return all
}

func TestPictureForATreeLeavesOutOnlyItsShadow(t *testing.T) {
	const wall, apple = 1, 3
	p, plan := NewPlanner(new(draw.Pool)), sampleGarden(45)
	isUsual := func(picked int) bool {
		usual := must(p.Picture(plan, garden.Equinox, picked))
		return bytes.Equal(must(p.PictureFor(plan, garden.Equinox, picked)), usual)
	}
	if !isUsual(wall) || isUsual(apple) {
		t.Error("want a different sun map for the tree, and the usual one for the wall")
	}
	maps := p.sunMaps.Stats().Misses
	must(p.PictureFor(must(plan.Move(apple, garden.Point{X: 60, Y: 40})), garden.Equinox, apple))
	if p.sunMaps.Stats().Misses != maps {
		t.Error("moving the tree changed the map of the other shadows")
	}
}
