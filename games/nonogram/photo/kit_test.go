package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/nonogram"
)

// letterF has no symmetry, so it shows any turn or mirror.
func letterF() []string { return []string{"11111", "10000", "11100", "10000", "10000"} }

// scaled returns rows with each cell repeated, across and down.
func scaled(rows []string, times int) []string {
	size := nonogram.Size{Width: len(rows[0]) * times, Height: len(rows) * times}
	return nonogram.DrawGrid(size, func(c nonogram.Cell) bool { return rows[c.Y/times][c.X/times] == '1' }).Rows()
}

func fill(m draw.Image, area image.Rectangle, c color.Color) {
	draw.Draw(m, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// paint draws rows of 0s and 1s on an image, as squares of some pixels.
func paint(m draw.Image, rows []string, corner image.Point, square int, ink color.Color) {
	for y, row := range rows {
		for x := range row {
			if row[x] == '1' {
				fill(m, image.Rect(x*square, y*square, (x+1)*square, (y+1)*square).Add(corner), ink)
			}
		}
	}
}

// withF paints the letter on a blank image, off the centre.
func withF(m draw.Image, ink, background color.Color) draw.Image {
	fill(m, m.Bounds(), background)
	square := m.Bounds().Dy() / 8
	paint(m, letterF(), image.Pt(2*square, square), square, ink)
	return m
}

// photograph makes a noisy photo of paper, lit from one side and with a shadow over a corner.
// The function tone gives the share of the light that each spot reflects. Its coordinates run from 0 to 1 downwards.
func photograph(width, height int, tone func(x, y float64) float64) *image.YCbCr {
	m := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range m.Y {
		x, y := float64(i%width)/float64(height), float64(i/width)/float64(height)
		light := 240 - 70*x
		if y-x > 0.2 {
			light *= 0.7
		}
		m.Y[i] = uint8(light*tone(x, y) + 8*random.Float64())
	}
	for i := range m.Cb {
		m.Cb[i], m.Cr[i] = 124, 132
	}
	return m
}

// ring is the tone of a pen's circle on white paper.
func ring(x, y float64) float64 {
	if math.Abs(math.Hypot(x-0.6, y-0.5)-0.25) < 0.004 {
		return 0.15
	}
	return 1
}

func asPNG(t testing.TB, m image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, m); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func asJPEG(t testing.TB, m image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, m, &jpeg.Options{Quality: 92}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// withOrientation puts an EXIF segment with one tag at the start of a JPEG.
func withOrientation(file []byte, orientation uint16, order binary.AppendByteOrder) []byte {
	segment := []byte("\xff\xe1\x00\x22Exif\x00\x00MM")
	if order == binary.LittleEndian {
		copy(segment[10:], "II")
	}
	const magic, firstDirectory, tags, orientationTag, short = 42, 8, 1, 0x112, 3
	segment = order.AppendUint32(order.AppendUint16(segment, magic), firstDirectory)
	segment = order.AppendUint16(order.AppendUint16(order.AppendUint16(segment, tags), orientationTag), short)
	segment = order.AppendUint16(order.AppendUint32(segment, 1), orientation)
	return slices.Concat(file[:2], segment, make([]byte, 6), file[2:])
}

func trace(t testing.TB, data []byte, side int) (Tracing, error) {
	t.Helper()
	file, err := Open(data)
	if err != nil {
		return Tracing{}, err
	}
	return file.Trace(t.Context(), side)
}

func mustTrace(t testing.TB, data []byte, side int) Tracing {
	t.Helper()
	traced, err := trace(t, data, side)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := nonogram.Solve(traced.Grid.Clues(), nil); err != nil {
		t.Fatalf("%q is no puzzle: %v", traced.Grid.Rows(), err)
	}
	return traced
}
