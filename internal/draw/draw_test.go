package draw

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"
	"testing"
)

func encodeAndDecode(t *testing.T, c *Canvas) image.Image {
	t.Helper()
	data, err := c.PNG()
	if err != nil {
		t.Error(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Error(err)
		return image.Black
	}
	return picture
}

func TestTextIsCentredAndBlendsIntoWhatIsUnderIt(t *testing.T) {
	pool := new(Pool)
	var painters sync.WaitGroup
	for range 4 {
		painters.Go(func() {
			c := pool.Canvas(100, 60)
			c.Fill(image.Rect(-10, -10, 200, 200), 0xff0000)
			c.Text("HH", image.Pt(50, 30), 40, 0x000000)
			c.Text("李 off the edge", image.Pt(-500, 70), 40, Ink)
			picture := encodeAndDecode(t, c)
			var inked image.Rectangle
			shades := map[color.Color]bool{}
			for i := range 100 * 60 {
				x, y := i%100, i/100
				pixel := picture.At(x, y).(color.RGBA)
				shades[pixel] = true
				if pixel.R < 0x80 {
					inked = inked.Union(image.Rect(x, y, x+1, y+1))
				}
				if pixel.G != 0 {
					t.Errorf("%v is no mix of red and black", pixel)
					return
				}
			}
			isCentred := inked.Min.Add(inked.Max).Sub(image.Pt(100, 60)).In(image.Rect(-2, -2, 3, 3))
			if !isCentred || inked.Dy() < 25 || len(shades) < 4 {
				t.Errorf("the text is at %v, in %d shades", inked, len(shades))
			}
		})
	}
	painters.Wait()
}

func TestColoursPastAFullPaletteTakeTheNearest(t *testing.T) {
	c := new(Pool).Canvas(300, 1)
	for x := range 300 {
		c.Fill(image.Rect(x, 0, x+1, 1), Colour(x))
	}
	picture := encodeAndDecode(t, c)
	if picture.At(254, 0) != Colour(254).rgba() || picture.At(299, 0) != Colour(299-256).rgba() {
		t.Errorf("got %v and %v", picture.At(254, 0), picture.At(299, 0))
	}
}

func TestBlendsLeaveRoomForAColourThatComesLate(t *testing.T) {
	c := new(Pool).Canvas(40, 40)
	for i := range 20 * 20 { // each of 20 colours over each other
		c.Fill(image.Rect(0, 0, 40, 40), Colour(i/20*0x0c0000))
		c.Disc(Spot{20, 20}, 10, Colour(i%20*0x0c0000))
	}
	c.Disc(Spot{20, 20}, 10, 0x1467d6)
	if got := encodeAndDecode(t, c).At(20, 20); got != Colour(0x1467d6).rgba() {
		t.Errorf("got %v", got)
	}
}

func TestShapesAreClippedAndLeaveTheCopiedCanvasAlone(t *testing.T) {
	original := new(Pool).Canvas(40, 40)
	c := original.Copy()
	c.Stroke(Spot{-20, -20}, Spot{60, 60}, 4, Ink)
	c.Disc(Spot{40, 0}, 6, Marker)
	c.Disc(Spot{-50, 90}, 6, Marker)
	picture := encodeAndDecode(t, c)
	originalPicture := encodeAndDecode(t, original)
	for at, want := range map[image.Point]Colour{
		{0, 0}: Ink, {39, 39}: Ink, {20, 25}: Paper, {37, 2}: Marker, {33, 6}: Paper,
	} {
		if got := picture.At(at.X, at.Y); got != want.rgba() || originalPicture.At(at.X, at.Y) != Paper.rgba() {
			t.Errorf("%v is %v, or the original has changed", at, got)
		}
	}
}

func TestCirclesAndRingsAreRound(t *testing.T) {
	for radius, centre := range map[float64]Spot{20: {X: 30, Y: 30}, 120: {X: 30, Y: 150}, 45: {X: -10, Y: 65}} {
		c := new(Pool).Canvas(60, 60)
		within := image.Rect(-5, 0, 45, 50)
		c.Clip(within)
		c.Shape(Tint, Dot(centre, radius))
		c.Shape(Ink, Dot(centre, radius+2), Dot(centre, radius-2).Hole())
		picture := encodeAndDecode(t, c)
		for i := range 60 * 60 {
			x, y := i%60, i/60
			outside := math.Hypot(float64(x)+0.5-centre.X, float64(y)+0.5-centre.Y) - radius
			if !image.Pt(x, y).In(within) {
				outside = math.Inf(1)
			}
			expected := map[Colour]bool{Paper: outside > 3, Ink: math.Abs(outside) < 1, Tint: outside < -3}
			for want, holds := range expected {
				if got := picture.At(x, y); holds && got != want.rgba() {
					t.Fatalf("radius %v: (%d, %d) is %v, want %06x", radius, x, y, got, want)
				}
			}
		}
	}
}

func TestAUsersTextIsFittedToTheFontAndToAWidth(t *testing.T) {
	pool := new(Pool)
	got := pool.ReplaceMissingCharacters("Zoe\u0308 Nguyễn Жук 李雷 👩\u200d👩\u200d👧\u200b!")
	if want := "Zoë Nguyen Жук □□ □!"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for room, want := range map[string]string{"Ada King": "Ada King", "Ada K…": "Ada K…", "Ada …": "Ada…"} {
		if got := pool.Truncate("Ada King", 20, pool.TextWidth(room, 20)); got != want {
			t.Errorf("in the width of %q: %q", room, got)
		}
	}
}
