package draw

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"
)

// Canvas is one picture being drawn. It is not safe for concurrent use.
type Canvas struct {
	pool    *Pool
	image   *image.Paletted
	indexes map[color.RGBA]uint8 // where each colour is in the palette
	blends  map[blendKey]*blend
	// mainColour maps a blend's index in the palette to the index of the colour that makes up most of the blend.
	// Any other index maps to itself.
	mainColour [paletteSize]uint8
	polygon    polygonBuffers
}

// Canvas returns a blank picture, in the colour Paper.
func (p *Pool) Canvas(width, height int) *Canvas {
	c := &Canvas{
		pool:    p,
		image:   image.NewPaletted(image.Rect(0, 0, width, height), nil),
		indexes: map[color.RGBA]uint8{},
		blends:  map[blendKey]*blend{},
	}
	c.paletteIndex(Paper) // every pixel starts as 0, so Paper must be first in the palette
	return c
}

// Copy returns a copy of the picture to draw on. Any number of goroutines may copy a canvas while none draws on it.
func (c *Canvas) Copy() *Canvas {
	picture := *c.image
	picture.Pix = slices.Clone(picture.Pix)
	picture.Palette = slices.Clone(picture.Palette)
	return &Canvas{
		pool:       c.pool,
		image:      &picture,
		indexes:    maps.Clone(c.indexes),
		blends:     maps.Clone(c.blends),
		mainColour: c.mainColour,
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area image.Rectangle, colour Colour) {
	area = area.Intersect(c.image.Rect)
	if area.Empty() {
		return
	}
	row := func(y int) []uint8 { return c.image.Pix[c.image.PixOffset(area.Min.X, y):][:area.Dx()] }
	// Copying is faster than setting each pixel. Fill the first row by doubling, and copy it to the other rows.
	first := row(area.Min.Y)
	first[0] = c.paletteIndex(colour)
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

// PNG encodes the picture. It waits while the pool is encoding as many pictures as it allows.
func (c *Canvas) PNG() ([]byte, error) {
	if err := c.pool.glyphs.fontError(); err != nil {
		return nil, err
	}
	release := c.pool.waitForCore()
	defer release()
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &c.pool.buffers}
	if err := encoder.Encode(&encoded, c.image); err != nil {
		return nil, err
	}
	return encoded.Bytes(), nil
}
