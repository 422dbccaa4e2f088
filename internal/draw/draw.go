// Package draw makes the pictures that the games show: flat shapes and text on
// paper of their own, which reads the same on a dark theme and a light one.
//
// A picture has one byte a pixel, into a palette that grows as colours are used.
// That encodes several times faster than full colour, and to a smaller file.
package draw

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"runtime"
	"slices"
	"sync"
)

// Colour is 0xRRGGBB.
type Colour uint32

// The palette.
const (
	Paper  Colour = 0xffffff
	Ink    Colour = 0x1c2430
	Muted  Colour = 0x5b6675
	Rule   Colour = 0xa9b2bf
	Shade  Colour = 0xf0f2f5
	Accent Colour = 0x0b7f70
	Tint   Colour = 0xdcf5f0
	Marker Colour = 0xe8590c
	Glow   Colour = 0xfff1c2
)

func (c Colour) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// Studio is the one drawing pool of all the games. It bounds how many pictures are encoded at once, and keeps what
// is slow to make from one picture to the next. Its zero value is ready, and it is safe for concurrent use.
type Studio struct {
	letters letters
	buffers encoderBuffers

	opened   sync.Once
	encoding chan struct{}
}

// awaitCore leaves one core free. While pictures fill them all,
// acknowledgements wait behind them and miss Discord's deadline.
func (s *Studio) awaitCore() (release func()) {
	s.opened.Do(func() { s.encoding = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)) })
	s.encoding <- struct{}{}
	return func() { <-s.encoding }
}

type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer) // for nil, the encoder makes one
	return buffer
}

// Canvas is one picture being drawn. It is not safe for concurrent use.
type Canvas struct {
	studio  *Studio
	image   *image.Paletted
	indexes map[color.RGBA]uint8
	blends  map[[2]uint8]*blend
	plain   [paletteSize]uint8 // for each entry of the palette, itself or, for a blend, the colour that it is mostly made of
	shapes  shapes
}

// Canvas returns blank paper.
func (s *Studio) Canvas(width, height int) *Canvas {
	c := &Canvas{studio: s, image: image.NewPaletted(image.Rect(0, 0, width, height), nil), indexes: map[color.RGBA]uint8{}, blends: map[[2]uint8]*blend{}}
	c.index(Paper) // the pixels start as 0
	return c
}

// Copy returns a picture to draw on over this one. Any number of goroutines may copy a canvas that none draws on.
func (c *Canvas) Copy() *Canvas {
	picture := *c.image
	picture.Pix, picture.Palette = slices.Clone(picture.Pix), slices.Clone(picture.Palette)
	return &Canvas{studio: c.studio, image: &picture, indexes: maps.Clone(c.indexes), blends: maps.Clone(c.blends), plain: c.plain}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area image.Rectangle, colour Colour) {
	if area = area.Intersect(c.image.Rect); area.Empty() {
		return
	}
	row := func(y int) []uint8 { return c.image.Pix[c.image.PixOffset(area.Min.X, y):][:area.Dx()] }
	first := row(area.Min.Y)
	first[0] = c.index(colour)
	for done := 1; done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(row(y), first)
	}
}

// Line draws a horizontal or vertical line with square ends.
func (c *Canvas) Line(from, to image.Point, thickness int, colour Colour) {
	area := image.Rectangle{Min: from, Max: to}.Canon()
	area.Max = area.Max.Add(image.Pt(thickness, thickness))
	c.Fill(area.Sub(image.Pt(thickness/2, thickness/2)), colour)
}

// Frame draws the outline of a rectangle.
func (c *Canvas) Frame(area image.Rectangle, thickness int, colour Colour) {
	for _, corner := range []image.Point{{area.Min.X, area.Max.Y}, {area.Max.X, area.Min.Y}} {
		c.Line(area.Min, corner, thickness, colour)
		c.Line(corner, area.Max, thickness, colour)
	}
}

// PNG encodes the picture.
func (c *Canvas) PNG() ([]byte, error) {
	if err := c.studio.letters.failure(); err != nil {
		return nil, err
	}
	release := c.studio.awaitCore()
	defer release()
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &c.studio.buffers}
	err := encoder.Encode(&encoded, c.image)
	return encoded.Bytes(), err
}
