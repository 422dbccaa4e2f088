package gardens

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"pgregory.net/rapid"

	"recess/games/garden"
	"recess/games/garden/gardenart"
	"recess/internal/draw"
	"recess/internal/proptest"
)

// colourReader reads the colours of a picture of sampleGarden, which has 6 pixels for each tenth of a metre.
func colourReader(data []byte) func(x, y int) draw.Colour {
	picture := must(png.Decode(bytes.NewReader(data)))
	return func(x, y int) draw.Colour {
		r, g, b, _ := picture.At(marginLeft+overhangMargin+6*x, marginTop+overhangMargin+6*y).RGBA()
		return draw.Colour(r>>8<<16 | g>>8<<8 | b>>8)
	}
}

func TestThePlanIsToScale(t *testing.T) {
	plan := sampleGarden(45)
	at := colourReader(must(NewPlanner(new(draw.Pool)).Picture(plan, "", 0)))
	const pondWest, pondEast, pondNorth, pondSouth = 10, 40, 10, 30
	for spot, isOpen := range map[image.Point]bool{
		{pondWest - 1, 21}: true, {pondWest + 1, 21}: false, {pondEast + 1, 21}: true, {pondEast - 1, 21}: false,
		{21, pondNorth - 1}: true, {21, pondNorth + 1}: false, {21, pondSouth + 1}: true, {21, pondSouth - 1}: false,
	} {
		if got := at(spot.X, spot.Y); (got == gardenart.GroundColour) != isOpen {
			t.Errorf("%v is %06x", spot, got)
		}
	}
	if at(50, 5) != gridInk || at(80, 72) != bark || at(59, 71) != at(41, 71) || at(62, 71) == at(41, 71) {
		t.Error("the grid, the trunk or the crown's edge is out of place")
	}
	// The crown overhangs only into the margin, and the edge of the wall shows through it.
	if at(85, 81) == draw.Paper || at(85, 84) != draw.Paper || at(85, 77) != draw.Ink {
		t.Errorf("the crown has %06x, %06x and %06x", at(85, 81), at(85, 84), at(85, 77))
	}
	if got := colourReader(must(NewPlanner(new(draw.Pool)).Picture(plan, "", 3)))(80, 52); got != draw.Marker {
		t.Errorf("the picked crown's edge is %06x", got)
	}
}

// At 14:00 on the equinox, at 45°, a shadow falls as far towards the pole as its item is high, and 0.82 of that east.
func TestShadowsFallAwayFromTheSunInEachHemisphere(t *testing.T) {
	for latitude, poleward := range map[float64]int{45: -1, -45: 1} {
		plan := put(must(garden.New(120, 80, latitude)), garden.Item{Length: 10, Width: 10, Height: 30}, 35, 35)
		at := colourReader(must(NewPlanner(new(draw.Pool)).Picture(plan, "", 0)))
		for spot, wantsShade := range map[image.Point]bool{
			{28, 34}: true, {28, 36}: false, {31, 34}: false, {21, 34}: true, {17, 34}: false, {11, -14}: false,
		} {
			if got := at(40+spot.X, 40+poleward*spot.Y); (got>>16 < 0xb0) != wantsShade {
				t.Errorf("at latitude %v, %v from the item is %06x", latitude, spot, got)
			}
		}
	}
}

func TestAFlatItemUnderACrownShowsWithTheShadowThatFallsOnIt(t *testing.T) {
	colourWith := func(others ...garden.Item) draw.Colour {
		plan := put(must(garden.New(120, 80, 45)), garden.Item{Look: "grass", Length: 20, Width: 10}, 52, 30)
		for _, item := range others {
			plan = put(plan, item, item.At.X, item.At.Y)
		}
		return colourReader(must(NewPlanner(new(draw.Pool)).Picture(plan, "", 0)))(55, 37)
	}
	wall := garden.Item{Length: 40, Width: 2, Height: 30, At: garden.Point{X: 30, Y: 45}}
	tree := garden.NewTree("Oak", 60, 60, true, true)
	tree.At = garden.Point{X: 75, Y: 35}
	if lit, shaded, got := colourWith(), colourWith(wall), colourWith(wall, tree); got != shaded || lit == shaded {
		t.Errorf("it is %06x in the sun, %06x in the shade, and %06x under the crown too", lit, shaded, got)
	}
}

func TestItemsOfOneLookAreDrawnByTheirKind(t *testing.T) {
	p := NewPlanner(new(draw.Pool))
	picture := func(kind string) []byte {
		item := garden.Item{Kind: kind, Look: "paving", Length: 40, Width: 20}
		return must(p.Picture(put(must(garden.New(120, 80, 45)), item, 0, 0), "", 0))
	}
	if bytes.Equal(picture("Path"), picture("Patio")) {
		t.Error("a path looks like a patio")
	}
}

// showsText reports whether a picture has some text around a point, on paper.
func showsText(picture image.Image, text string, centre image.Point, size int) bool {
	pool := new(draw.Pool)
	c := pool.Canvas(picture.Bounds().Dx(), picture.Bounds().Dy())
	c.Text(text, centre, size, draw.Ink)
	want, half := must(png.Decode(bytes.NewReader(must(c.PNG())))), image.Pt(pool.TextWidth(text, size)/2, size*2/5)
	for y := centre.Y - half.Y; y < centre.Y+half.Y; y++ {
		for x := centre.X - half.X; x < centre.X+half.X; x++ {
			// An edge may take a similar colour that the picture has already.
			got, wanted := color.GrayModel.Convert(picture.At(x, y)), color.GrayModel.Convert(want.At(x, y))
			if difference := int(got.(color.Gray).Y) - int(wanted.(color.Gray).Y); max(difference, -difference) > 40 {
				return false
			}
		}
	}
	return true
}

func TestThePlanHasNumbersAScaleBarAndANorthArrow(t *testing.T) {
	data := must(NewPlanner(new(draw.Pool)).Picture(sampleGarden(45), "", 0))
	picture, at := must(png.Decode(bytes.NewReader(data))), colourReader(data)
	pond := image.Pt(64+6*25, 48+6*20)
	if !showsText(picture, "2", pond, 24) || showsText(picture, "3", pond, 24) {
		t.Error("the pond is not numbered 2")
	}
	const footer = 48 + 480 + 45
	hasStripes := at(9, 87) == draw.Ink && at(11, 87) == draw.Paper &&
		at(20, 87) == draw.Ink && at(21, 87) == draw.Paper
	labelX := 64 + 120 + (new(draw.Pool).TextWidth("2 m", textSize)+textSize)/2
	if !hasStripes || !showsText(picture, "2 m", image.Pt(labelX, footer), textSize) {
		t.Error("there is no bar of 2 m, in stripes of 1")
	}
	pointsUp := at(118, 87) == draw.Ink && at(116, 85) == draw.Paper && at(116, 90) == draw.Ink
	if !pointsUp || !showsText(picture, "N", image.Pt(740, footer), textSize+4) {
		t.Error("there is no arrow that points up, beside an N")
	}
}

func TestTheHeatMapShowsEachPointsHours(t *testing.T) {
	p := NewPlanner(new(draw.Pool))
	for _, season := range []garden.Season{garden.Summer, garden.Equinox, garden.Winter} {
		at, m := colourReader(must(p.Picture(sampleGarden(45), season, 0))), p.SunMap(sampleGarden(45), season)
		for _, spot := range []image.Point{{55, 5}, {45, 55}, {45, 75}, {115, 65}, {5, 35}} {
			hours := m.Hours[spot.Y*m.Columns+spot.X]
			want := bandColour(min(int(hours/bandHours), bandCount(m.Daylight)-1))
			if got := at(spot.X, spot.Y); got != want {
				t.Errorf("%v has %v h in %s and is %06x, want %06x", spot, hours, season, got, want)
			}
		}
	}
}

func TestMoreSunIsAlwaysLighterAndFullSunHasABandOnAnyDay(t *testing.T) {
	lightness := func(c draw.Colour) draw.Colour { return 3*(c>>16) + 6*(c>>8&0xff) + c&0xff }
	for band := 1; band < maxBands; band++ {
		if lightness(bandColour(band)) <= lightness(bandColour(band-1)) {
			t.Errorf("band %d is no lighter than the one before", band)
		}
	}
	for daylight, want := range map[garden.Hours]int{0: 4, 60: 4, 86: 5, 120: 6, 122: 6, 164: 8, 240: 8} {
		if got := bandCount(daylight); got != want {
			t.Errorf("%v h has %d bands, want %d", daylight, got, want)
		}
	}
}

func TestEveryItemHasALabelThatNoOtherCovers(t *testing.T) {
	catalogue, pool := must(garden.Catalogue()), new(draw.Pool)
	proptest.Check(t, func(t *rapid.T) {
		side := rapid.SampledFrom([]garden.Length{10, 35, 120, 777, 2000})
		plan := must(garden.New(side.Draw(t, "length"), side.Draw(t, "width"), 45))
		plan.LastNumber = rapid.SampledFrom([]int{0, 950}).Draw(t, "numbers used")
		crowd := rapid.SampledFrom(catalogue).Draw(t, "most items")
		// With no tree to shade, a tall box goes where a flat one does, and a flat one is far quicker to place.
		flat := crowd
		flat.Height = 0
		for n := range rapid.SampledFrom([]int{3, 40, garden.MaxItems}).Draw(t, "items") {
			if crowd.Tree {
				plan, _ = plan.Add(crowd, new(garden.Length(n*37)%plan.Length), new(garden.Length(n*11)%plan.Width))
			} else {
				plan, _ = plan.Add(flat, nil, nil)
			}
		}
		verdicts := make([]garden.Verdict, len(plan.Items))
		for i := range plan.Items {
			plan.Items[i].Height = crowd.Height
			verdicts[i].Unsuited = crowd.Tree
		}
		s := newSheet(pool, plan, forMessage(), false)
		labels := s.placeLabels(plan.Items, verdicts)
		for i, l := range labels {
			if !l.box.In(s.field) || l.item != plan.Items[i] || l.hasWarning != crowd.Tree {
				t.Fatalf("%+v is outside %v, or is not its item's", l, s.field)
			}
			for _, other := range labels[:i] {
				if l.box.Overlaps(other.box) {
					t.Fatalf("label %d covers label %d", l.item.Number, other.item.Number)
				}
			}
		}
	})
}
