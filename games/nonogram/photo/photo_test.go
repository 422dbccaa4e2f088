package photo

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/games/nonogram"
	"recess/internal/proptest"
	"recess/internal/textfile"
)

func wantRows(t *testing.T, name string, got Tracing, want []string) {
	t.Helper()
	if !slices.Equal(got.Grid.Rows(), want) {
		t.Errorf("%s: got\n%s", name, strings.Join(got.Grid.Rows(), "\n"))
	}
}

func TestEveryKindOfImageGivesTheSameShape(t *testing.T) {
	area := image.Rect(0, 0, 320, 240)
	black, white, none := color.Black, color.White, color.Transparent
	red, green, yellow := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 130, 0, 255}, color.RGBA{255, 240, 90, 255}
	rgb := func(ink, background color.Color) image.Image { return withF(image.NewNRGBA(area), ink, background) }
	uncropped := func(ink color.Color) image.Image {
		m := image.NewNRGBA(image.Rect(0, 0, 200, 200))
		fill(m, m.Rect, white)
		paint(m, letterF(), image.Point{}, 40, ink)
		return m
	}
	dusty := withF(image.NewGray(area), black, white)
	fill(dusty, image.Rect(300, 220, 303, 223), black)
	files := map[string][]byte{
		"black on white":       asPNG(t, rgb(black, white)),
		"white on black":       asPNG(t, rgb(white, black)),
		"black on transparent": asPNG(t, rgb(black, none)),
		"white on transparent": asPNG(t, rgb(white, none)),
		"faint on transparent": asPNG(t, rgb(color.NRGBA{0, 0, 255, 60}, none)),
		"yellow on white":      asPNG(t, rgb(yellow, white)),
		"equally bright":       asPNG(t, rgb(red, green)),
		"no margins":           asPNG(t, uncropped(black)),
		"pale with no margins": asPNG(t, uncropped(yellow)),
		"a speck of dust":      asPNG(t, dusty),
		"greyscale":            asPNG(t, withF(image.NewGray(area), black, white)),
		"16-bit grey":          asPNG(t, withF(image.NewGray16(area), black, white)),
		"16-bit colour":        asPNG(t, withF(image.NewNRGBA64(area), red, none)),
		"paletted":             asPNG(t, withF(image.NewPaletted(area, color.Palette{none, red}), red, none)),
		"tiny":                 asPNG(t, withF(image.NewGray(image.Rect(0, 0, 8, 8)), black, white)),
		"on a wide banner":     asPNG(t, withF(image.NewGray(image.Rect(0, 0, 9000, 80)), black, white)),
		"JPEG":                 asJPEG(t, rgb(black, white)),
		"greyscale JPEG":       asJPEG(t, withF(image.NewGray(area), white, black)),
	}
	// The standard library cannot write these. They were drawn with ImageMagick.
	for _, name := range []string{"progressive.jpg", "cmyk.jpg", "interlaced.png"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = data
	}
	for name, data := range files {
		wantRows(t, name, mustTrace(t, data, 15), scaled(letterF(), 3))
	}
}

func TestAPhotoIsTurnedTheRightWayUp(t *testing.T) {
	// These are how the letter is stored under each orientation.
	for orientation, stored := range map[uint16]string{
		1: "11111 10000 11100 10000 10000",
		2: "11111 00001 00111 00001 00001",
		3: "00001 00001 00111 00001 11111",
		4: "10000 10000 11100 10000 11111",
		5: "11111 10100 10100 10000 10000",
		6: "10000 10000 10100 10100 11111",
		7: "00001 00001 00101 00101 11111",
		8: "11111 00101 00101 00001 00001",
		9: "11111 10000 11100 10000 10000",
	} {
		m := image.NewGray(image.Rect(0, 0, 96, 64))
		paint(m, strings.Fields(stored), image.Pt(8, 16), 8, color.White)
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			file := withOrientation(asJPEG(t, m), orientation, order)
			wantRows(t, stored, mustTrace(t, file, 10), scaled(letterF(), 2))
		}
	}
}

func TestPixelArtIsKeptExactly(t *testing.T) {
	art := []string{
		"0011111100", "0100000010", "1010000101", "1010000101", "1000000001",
		"1011111101", "1001111001", "1100110011", "0110000110", "0011111101",
	}
	for _, square := range []int{1, 2, 7, 31, 100} {
		m := image.NewNRGBA(image.Rect(0, 0, 13*square, 12*square))
		paint(m, art, image.Pt(square, square), square, color.Black)
		traced := mustTrace(t, asPNG(t, m), 10)
		drawn, _ := nonogram.ReadGrid(art...)
		repaired, changed := nonogram.Repair(drawn)
		wantRows(t, "pixel art", traced, repaired.Rows())
		if traced.Changed != len(changed) {
			t.Errorf("%d changes were counted, for %v", traced.Changed, changed)
		}
	}
}

func TestDetailsInAShapeAreHoles(t *testing.T) {
	eyes := []string{"00000", "01010", "00000", "01110", "00000"}
	face := []string{"11111", "10101", "11111", "10001", "11111"}
	for _, background := range []color.Color{color.White, color.Transparent} {
		m := image.NewNRGBA(image.Rect(0, 0, 140, 140))
		fill(m, m.Rect, background)
		fill(m, image.Rect(20, 20, 120, 120), color.RGBA{255, 210, 0, 255})
		paint(m, eyes, image.Pt(20, 20), 20, color.Black)
		wantRows(t, "a yellow face", mustTrace(t, asPNG(t, m), 10), scaled(face, 2))
	}
}

// isRound reports whether a grid is black all round its rim and white in its corners, and how its middle is.
func isRound(g nonogram.Grid, isSolid bool) bool {
	middle := float64(g.Width-1) / 2
	wrong := 0
	for c := range g.Cells() {
		radius := math.Hypot(float64(c.X)-middle, float64(c.Y)-middle) / middle
		isRim, isCorner, isMiddle := radius > 0.93 && radius < 1, radius > 1.15, radius < 0.65
		if isRim && !g.Has(c) || isCorner && g.Has(c) || isMiddle && g.Has(c) != isSolid {
			wrong++
		}
	}
	return wrong <= g.Area()/50
}

func TestADrawingIsFoundInUnevenLight(t *testing.T) {
	disc := func(centreY float64) func(x, y float64) float64 {
		return func(x, y float64) float64 {
			if math.Hypot(x-0.6, y-centreY) < 0.25 {
				return 0.1
			}
			return 1
		}
	}
	for name, c := range map[string]struct {
		tone    func(x, y float64) float64
		isSolid bool
	}{
		"pen":    {tone: ring},
		"pencil": {tone: func(x, y float64) float64 { return max(ring(x, y), 0.65) }},
		"chalk":  {tone: func(x, y float64) float64 { return 1.15 - ring(x, y) }},
		"a sheet on a table": {tone: func(x, y float64) float64 {
			if math.Abs(x-0.65+y/10) > 0.5 || math.Abs(y-0.45-x/10) > 0.4 {
				return 0.15
			}
			return ring(x, y)
		}},
		"a solid shape":              {disc(0.5), true},
		"a silhouette on the border": {disc(0.755), true},
	} {
		data := asJPEG(t, photograph(600, 450, c.tone))
		for _, side := range []int{15, 24} {
			if traced := mustTrace(t, data, side); !isRound(traced.Grid, c.isSolid) {
				t.Errorf("%s: got\n%s", name, strings.Join(traced.Grid.Rows(), "\n"))
			}
		}
	}
}

// pngHeader is a PNG that claims a size, and has no pixels.
func pngHeader(width, height uint32) []byte {
	chunk := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), width), height)
	chunk = append(chunk, 8, 0, 0, 0, 0)
	return binary.BigEndian.AppendUint32(append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), chunk...),
		crc32.ChecksumIEEE(chunk))
}

func TestABadImageIsRefusedWithItsCause(t *testing.T) {
	area := image.Rect(0, 0, 320, 240)
	letter := withF(image.NewGray(area), color.Black, color.White)
	whole, wholeJPEG := asPNG(t, letter), asJPEG(t, letter)
	var animation bytes.Buffer
	if err := gif.Encode(&animation, letter, nil); err != nil {
		t.Fatal(err)
	}
	line := image.NewNRGBA(area)
	fill(line, image.Rect(10, 10, 310, 20), color.Black)
	// This is the header of a progressive JPEG of 5,000×5,000 pixels in four inks.
	const cmyk = "\xff\xd8\xff\xe0\x00\x07JFIF\x00\xff\xc2\x00\x14\x08\x13\x88\x13\x88\x04" +
		"\x01\x11\x00\x02\x11\x00\x03\x11\x00\x04\x11\x00"
	for name, c := range map[string]struct {
		data   []byte
		reason string
	}{
		"white":         {asPNG(t, withF(image.NewGray(area), color.White, color.White)), "it is blank"},
		"black":         {asJPEG(t, image.NewGray(area)), "it is blank"},
		"transparent":   {asPNG(t, image.NewNRGBA(area)), "it is blank"},
		"one pixel":     {asPNG(t, image.NewGray(image.Rect(0, 0, 1, 1))), "it is blank"},
		"too faint":     {asPNG(t, withF(image.NewGray(area), color.Gray{250}, color.White)), "it is blank"},
		"bare paper":    {asJPEG(t, photograph(600, 450, func(_, _ float64) float64 { return 1 })), "it is blank"},
		"a line":        {asPNG(t, line), "only 15×1 cells"},
		"empty":         {nil, "empty"},
		"text":          {[]byte("hello"), "not a PNG or a JPEG"},
		"GIF":           {animation.Bytes(), "in the GIF format"},
		"WebP":          {[]byte("RIFF\x24\x00\x00\x00WEBPVP8 \x18\x00\x00\x00"), "in the WEBP format"},
		"HEIC":          {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic"), "in the HEIC format"},
		"half a PNG":    {whole[:len(whole)/2], "PNG file is damaged or cut short"},
		"half a header": {whole[:20], "PNG file is damaged or cut short"},
		"half a JPEG":   {wholeJPEG[:len(wholeJPEG)/2], "JPEG file is damaged or cut short"},
		"at the limit":  {pngHeader(5000, 5000), "damaged or cut short"},
		"too large":     {pngHeader(5001, 5000), "5,001×5,000 pixels, which is over the limit of 25 megapixels"},
		"a thread":      {pngHeader(25_000_000, 1), "too long and thin"},
		"huge CMYK":     {[]byte(cmyk), "too much memory"},
	} {
		_, err := trace(t, c.data, 15)
		if refusal, ok := errors.AsType[*textfile.Error](err); !ok || !strings.Contains(refusal.Reason, c.reason) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnEndedContextStopsTheDecoder(t *testing.T) {
	file, err := Open(asPNG(t, withF(image.NewGray(image.Rect(0, 0, 80, 80)), color.Black, color.White)))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := file.Trace(ctx, 15); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// checkOutcome checks that a file gives a puzzle of the size, or else a refusal.
func checkOutcome(t *testing.T, report rapid.TB, data []byte, side int) {
	t.Helper()
	traced, err := trace(t, data, side)
	if _, isRefused := errors.AsType[*textfile.Error](err); isRefused {
		return
	}
	if err == nil {
		_, err = nonogram.Solve(traced.Grid.Clues(), nil)
	}
	if err != nil || traced.Grid.Width != side || traced.Grid.Height != side {
		report.Fatalf("got %q, %v", traced.Grid.Rows(), err)
	}
}

func TestAnyImageGivesAPuzzleOrARefusal(t *testing.T) {
	proptest.Check(t, func(r *rapid.T) {
		pixels, level := rapid.IntRange(1, 150), rapid.Uint8()
		m := image.NewNRGBA(image.Rect(0, 0, pixels.Draw(r, "width"), pixels.Draw(r, "height")))
		colour := func() color.Color {
			opacity := rapid.SampledFrom([]uint8{255, 255, 255, 90, 0}).Draw(r, "opacity")
			return color.NRGBA{level.Draw(r, "red"), level.Draw(r, "green"), level.Draw(r, "blue"), opacity}
		}
		fill(m, m.Rect, colour())
		for range rapid.IntRange(1, 6).Draw(r, "boxes") {
			corner := image.Pt(pixels.Draw(r, "x")%m.Rect.Dx(), pixels.Draw(r, "y")%m.Rect.Dy())
			fill(m, image.Rect(0, 0, pixels.Draw(r, "across"), pixels.Draw(r, "down")).Add(corner), colour())
		}
		checkOutcome(t, r, asPNG(t, m), rapid.IntRange(10, 30).Draw(r, "side"))
	})
}

func FuzzTrace(f *testing.F) {
	letter := withF(image.NewGray(image.Rect(0, 0, 24, 16)), color.Black, color.White)
	f.Add(asPNG(f, letter))
	f.Add(withOrientation(asJPEG(f, letter), 6, binary.BigEndian))
	f.Fuzz(func(t *testing.T, data []byte) { checkOutcome(t, t, data, 10) })
}

// BenchmarkTrace traces a phone's 12-megapixel photo of a drawing. B/op bounds its peak memory from above.
func BenchmarkTrace(b *testing.B) {
	m := photograph(4000, 3000, ring)
	upright := withOrientation(asJPEG(b, m), 6, binary.BigEndian)
	screenshot := asPNG(b, withF(image.NewNRGBA(m.Rect), color.Black, color.White))
	for _, c := range []struct {
		name string
		data []byte
		side int
	}{{"JPEG/15", upright, 15}, {"JPEG/30", upright, 30}, {"PNG/15", screenshot, 15}} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustTrace(b, c.data, c.side)
			}
			b.ReportMetric(float64(len(c.data))/(1<<20), "file-MiB")
		})
	}
}
