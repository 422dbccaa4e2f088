package draw

import (
	"bytes"
	"image"
	imagedraw "image/draw"
	"image/gif"
	"testing"
	"time"
)

func TestEachFrameOfAGIFShowsWhatWasPainted(t *testing.T) {
	background := new(Pool).Canvas(70, 30)
	background.Fill(image.Rect(0, 10, 70, 20), Tint)
	squares := []image.Rectangle{image.Rect(2, 2, 9, 14), image.Rect(60, 15, 70, 30), image.Rect(60, 15, 70, 30), {}}
	colours := []Colour{Ink, Marker, Marker, Ink}
	animation := background.Animate()
	for i, square := range squares {
		animation.AddFrame(50*time.Millisecond, func(c *Canvas) { c.Fill(square, colours[i]) })
	}
	data, err := animation.GIF()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(decoded.Image) != len(squares) || decoded.Delay[0] != 5 {
		t.Fatalf("got %+v and %v", decoded, err)
	}
	bounds := background.image.Rect
	screen, want := image.NewRGBA(bounds), image.NewRGBA(bounds)
	for i, frame := range decoded.Image {
		imagedraw.Draw(screen, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
		still := background.Copy()
		still.Fill(squares[i], colours[i])
		imagedraw.Draw(want, bounds, encodeAndDecode(t, still), image.Point{}, imagedraw.Src)
		if !bytes.Equal(screen.Pix, want.Pix) {
			t.Errorf("frame %d differs from the same picture drawn by itself", i)
		}
	}
}
