package garden_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/internal/proptest"
)

func plotWithWall(t *testing.T, latitude float64) *plot {
	t.Helper()
	return newPlot(t, 40, 10, latitude).put(box("Wall", 40, 0.4, 2.5), 0, 4.8)
}

func TestAtTheEquinoxAWallShadesItsNorthSideInLondonAndItsSouthSideInSydney(t *testing.T) {
	for latitude, want := range map[float64][2]garden.Light{
		london: {garden.FullShade, garden.FullSun},
		sydney: {garden.FullSun, garden.FullShade},
		0:      {garden.FullSun, garden.FullSun},
	} {
		p := plotWithWall(t, latitude)
		north, south := p.hoursAt(garden.Equinox, 20, 4.3), p.hoursAt(garden.Equinox, 20, 5.7)
		if north.Light() != want[0] || south.Light() != want[1] {
			t.Errorf("at %v, the north side has %v h and the south %v h, want %q", latitude, north, south, want)
		}
	}
}

func TestInSummerTheSunReachesBehindAWall(t *testing.T) {
	if got := plotWithWall(t, london).hoursAt(garden.Summer, 20, 4.3); got < 6*garden.Hour {
		t.Errorf("got %v h", got)
	}
}

func TestAPointOnTheVeryEdgeOfAShadowIsInTheSunAllDay(t *testing.T) {
	p := plotWithWall(t, 45) // so the shadow is as deep as the wall is high
	edge, inside := p.hoursAt(garden.Equinox, 20, 2.3), p.hoursAt(garden.Equinox, 20, 2.4)
	if edge != 12*garden.Hour || inside.Light() != garden.FullShade {
		t.Errorf("the edge has %v h, and a point just inside %v h", edge, inside)
	}
}

func TestATreeShadesTheGroundButNotItself(t *testing.T) {
	p := newPlot(t, 100, 100, london).put(oak(), 50, 70)
	if own := p.Survey()[0].Hours; own != 12*garden.Hour {
		t.Errorf("the oak has %v h", own)
	}
	for y, want := range map[float64]garden.Light{
		85: garden.FullSun, 75: garden.FullShade, 60: garden.FullShade, 48: garden.PartShade, 20: garden.FullSun,
	} {
		if got := p.hoursAt(garden.Equinox, 50, y); got.Light() != want {
			t.Errorf("y = %v has %v h, want %s", y, got, want)
		}
	}
}

func TestWhatEachTreeCanGrowIn(t *testing.T) {
	maple := garden.NewTree("Maple", 1, 1, false, false)
	for hours, want := range map[garden.Hours][]string{
		0: {"Fern", "Oak", "Flowerbed"}, 19: {"Fern", "Oak", "Flowerbed"},
		20: {"Apple", "Fern", "Oak", "Maple", "Flowerbed"}, 59: {"Apple", "Fern", "Oak", "Maple", "Flowerbed"},
		60: {"Apple", "Oak", "Flowerbed"}, 240: {"Apple", "Oak", "Flowerbed"},
	} {
		var got []string
		for _, item := range []garden.Item{apple(), fern(), oak(), maple, bed()} {
			if item.Suits(hours) {
				got = append(got, item.Name)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v h suits %q, want %q", hours, got, want)
		}
	}
	for hours, want := range map[garden.Hours]garden.Light{
		19: garden.FullShade, 20: garden.PartShade, 59: garden.PartShade, 60: garden.FullSun,
	} {
		if got := hours.Light(); got != want {
			t.Errorf("%v h is %s, want %s", hours, got, want)
		}
	}
}

func TestACrownsShadowReachesPastItsTop(t *testing.T) {
	p := newPlot(t, 100, 100, 45)
	p.put(oak(), 50, 90) // at noon its top falls 40 m away, and its crown's shoulder 47.67 m
	inside, outside := p.hoursAt(garden.Equinox, 50, 90-47.6), p.hoursAt(garden.Equinox, 50, 90-47.7)
	if inside == 120 || outside != 120 {
		t.Errorf("either side of the tip has %v h and %v h", inside, outside)
	}
}

// blocksRay reports whether a ray from a point to the sun meets an item that has grown by a margin, in metres.
func blocksRay(item garden.Item, x, y float64, sun garden.Sun, margin float64) bool {
	from, along := [3]float64{x, y, 0}, [3]float64{sun.East, -sun.North, sun.Up}
	if item.Tree {
		radius, height := item.Length.Metres()/2+margin, item.Height.Metres()
		centre := [3]float64{item.At.X.Metres(), item.At.Y.Metres(), height * 4 / 9}
		radii := [3]float64{radius, radius, height*5/9 + margin}
		var a, b, c float64
		for axis := range 3 {
			o, d := (from[axis]-centre[axis])/radii[axis], along[axis]/radii[axis]
			a, b, c = a+d*d, b+o*d, c+o*o
		}
		return c < 1 || b < 0 && b*b > a*(c-1)
	}
	area := item.Footprint()
	low := [3]float64{area.Min.X.Metres(), area.Min.Y.Metres(), -1}
	high := [3]float64{area.Max.X.Metres(), area.Max.Y.Metres(), item.Height.Metres()}
	enter, leave := 0.0, math.Inf(1)
	for axis := range 3 {
		a, b := (low[axis]-margin-from[axis])/along[axis], (high[axis]+margin-from[axis])/along[axis]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	return enter < leave
}

// traceRays gives the least and the most sun that a point could have, as a ray that grazes an item may go either way.
func traceRays(g garden.Garden, season garden.Season, x, y float64) (least, most garden.Hours) {
	for moment := range 240 {
		sun := g.Sun(season, (float64(moment)+0.5)/10-12)
		lit := func(margin float64) bool {
			isInTheWay := func(item garden.Item) bool { return item.IsTall() && blocksRay(item, x, y, sun, margin) }
			return sun.IsAboveHorizon() && !slices.ContainsFunc(g.Items, isInTheWay)
		}
		if lit(1e-5) {
			least++
		}
		if lit(-1e-5) {
			most++
		}
	}
	return least, most
}

func TestHoursAgreeWithRayTracing(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, season := anyGarden(t, m(45)), anySeason().Draw(t, "season")
		sunMap := g.SunMap(season)
		for i := 0; i < len(sunMap.Hours); i += len(sunMap.Hours)/37 + 1 {
			x, y := garden.Length(i%sunMap.Columns)*sunMap.Step, garden.Length(i/sunMap.Columns)*sunMap.Step
			least, most := traceRays(g, season, x.Metres(), y.Metres())
			if sunMap.Hours[i] < least || sunMap.Hours[i] > most {
				t.Fatalf("(%v, %v) has %v h, want %v to %v", x, y, sunMap.Hours[i], least, most)
			}
		}
		for i, hours := range g.ItemHours(season) {
			area := g.Items[i].Footprint()
			others, _ := g.Remove(g.Items[i].Number)
			x, y := (area.Min.X+area.Max.X).Metres()/2, (area.Min.Y+area.Max.Y).Metres()/2
			if least, most := traceRays(others, season, x, y); hours < least || hours > most {
				t.Fatalf("%+v has %v h, want %v to %v", g.Items[i], hours, least, most)
			}
		}
		if !slices.Equal(g.Skyline().SunMap(season).Hours, sunMap.Hours) {
			t.Fatal("the skyline has another map")
		}
	})
}

func TestSharesOfTheGroundAddUpTo100AndStayNearTheTruth(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		hours := rapid.SliceOfN(rapid.SampledFrom([]garden.Hours{0, 30, 120}), 1, 300).Draw(t, "hours")
		exact := map[garden.Light]float64{}
		for _, h := range hours {
			exact[h.Light()] += 100 / float64(len(hours))
		}
		got, sum := garden.SunMap{Hours: hours}.Percentages(), 0
		for _, light := range garden.Lights() {
			sum += got[light]
			if math.Abs(float64(got[light])-exact[light]) > 0.7 {
				t.Fatalf("got %v for %v", got, exact)
			}
		}
		if sum != 100 {
			t.Fatalf("%v adds up to %d", got, sum)
		}
	})
}

func TestGiantsThatShadeWholeRowsAgreeWithRayTracing(t *testing.T) {
	p := newPlot(t, 10, 60, 80)
	for _, y := range []float64{50, 53, 56, 59} {
		p.put(garden.NewTree("Giant", m(20), m(12), false, false), 5, y)
	}
	sunMap := p.SunMap(garden.Summer)
	for i := 0; i < len(sunMap.Hours); i += 23 {
		x, y := garden.Length(i%sunMap.Columns)*sunMap.Step, garden.Length(i/sunMap.Columns)*sunMap.Step
		least, most := traceRays(p.Garden, garden.Summer, x.Metres(), y.Metres())
		if sunMap.Hours[i] < least || sunMap.Hours[i] > most {
			t.Fatalf("(%v, %v) has %v h, want %v to %v", x, y, sunMap.Hours[i], least, most)
		}
	}
}
