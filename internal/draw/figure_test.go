package draw

import (
	"image"
	"math"
	"testing"
)

func TestAShapeBecomesAnSVGPath(t *testing.T) {
	shape := Shape{Fill: 0x00a0ff, Outlines: []Outline{
		Box(0, 0, 2, 1.0004),
		Through(Pull(0, 4), Pull(4, 4), Corner(2, 0)),
		Through(Corner(0, 0), Corner(1, 0), Corner(0, 1)),
	}}
	const want = "M0 1V0H2V1H0" + "M2 0Q4 4 2 4Q0 4 2 0" + "M0 1V0H1L0 1"
	if got := shape.PathData(); got != want || shape.Fill.Hex() != "#00a0ff" {
		t.Errorf("got %s in %s", got, shape.Fill.Hex())
	}
}

func TestEveryKindOfOutlineJoinsTheOthersOfItsShape(t *testing.T) {
	middle, west, east := Spot{20, 20}, Spot{5, 20}, Spot{35, 20}
	for name, outline := range map[string]Outline{
		"round box": RoundBox(10, 10, 20, 20, 99), "dot": Dot(middle, 9),
		"bar": Bar(west, east, 6), "bar backwards": Bar(east, west, 6), "leaf": Leaf(east, west, 6),
		"star": Star(middle, 9, 5, 0.5, 1), "rosette": Rosette(middle, 9, 5, 0.5, 1),
		"anticlockwise": Through(Corner(20, 5), Corner(5, 30), Corner(35, 30)),
	} {
		c := new(Pool).Canvas(80, 40)
		c.Shape(Ink, Box(0, 0, 40, 40), outline)
		turned := Placement{At: Spot{80, 0}, Scale: 1, Angle: math.Pi / 2}
		c.Paint(Figure{{Fill: Marker, Outlines: []Outline{outline}}}, turned)
		if picture := encodeAndDecode(t, c); picture.At(20, 20) != Ink.rgba() || picture.At(60, 20) != Marker.rgba() {
			t.Errorf("%s: got %v and %v", name, picture.At(20, 20), picture.At(60, 20))
		}
	}
}

func TestAnEdgeThatStartsFarOutsideTheCanvasKeepsItsSlope(t *testing.T) {
	c := new(Pool).Canvas(40, 40)
	c.Polygon([]Spot{{-2e9, -1e9}, {2e9, 1e9}, {-2e9, 1e9}}, Ink)
	picture := encodeAndDecode(t, c)
	for at, want := range map[image.Point]Colour{{10, 3}: Paper, {10, 7}: Ink, {38, 17}: Paper, {38, 21}: Ink} {
		if got := picture.At(at.X, at.Y); got != want.rgba() {
			t.Errorf("%v is %v", at, got)
		}
	}
}

func TestAWashTintsEachPixelOnceWithinTheClip(t *testing.T) {
	c := new(Pool).Canvas(40, 10)
	c.Fill(image.Rect(0, 5, 40, 10), 0x00c800)
	restore := c.Clip(image.Rect(0, 0, 25, 10))
	c.Wash(Shape{Outlines: []Outline{Box(5, 0, 15, 10), Box(10, 0, 20, 10)}}, 0.5, Placement{Scale: 1})
	restore()
	c.Shape(Marker, Box(35, 0, 5, 5))
	picture := encodeAndDecode(t, c)
	for at, want := range map[image.Point]Colour{
		{2, 2}: Paper, {7, 2}: 0x808080, {15, 2}: 0x808080, {15, 7}: 0x006400, {27, 7}: 0x00c800, {37, 2}: Marker,
	} {
		if got := picture.At(at.X, at.Y); got != want.rgba() {
			t.Errorf("%v is %v", at, got)
		}
	}
}
