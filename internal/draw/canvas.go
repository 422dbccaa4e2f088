package draw

import (
	"bytes"
	"image"
	"image/png"
	"slices"
)

// Canvas is one picture being drawn. It is not safe for concurrent use.
type Canvas struct {
	pool    *Pool
	image   *image.Paletted
	palette palette
	clip    image.Rectangle // shapes are painted only here
}

// Canvas returns a blank picture, in the colour Paper.
func (p *Pool) Canvas(width, height int) *Canvas {
	bounds := image.Rect(0, 0, width, height)
	c := &Canvas{pool: p, image: image.NewPaletted(bounds, nil), palette: newPalette(), clip: bounds}
	c.palette.index(Paper) // every pixel starts as 0, so Paper must be first in the palette
	return c
}

// Copy returns a copy of the picture to draw on. Any number of goroutines may copy a canvas while none draws on it.
func (c *Canvas) Copy() *Canvas {
	picture := *c.image
	picture.Pix = slices.Clone(picture.Pix)
	return &Canvas{pool: c.pool, image: &picture, palette: c.palette.clone(), clip: c.clip}
}

// Keep remembers some parts of the picture. restore puts them back, over whatever has been drawn there since.
func (c *Canvas) Keep(areas []image.Rectangle) (restore func()) {
	var rows, copies [][]uint8
	for _, area := range areas {
		area = area.Intersect(c.image.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			row := c.row(y, area.Min.X, area.Max.X)
			rows, copies = append(rows, row), append(copies, slices.Clone(row))
		}
	}
	return func() {
		for i, row := range rows {
			copy(row, copies[i])
		}
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area image.Rectangle, colour Colour) {
	area = area.Intersect(c.image.Rect)
	if area.Empty() {
		return
	}
	first := c.row(area.Min.Y, area.Min.X, area.Max.X)
	setAll(first, c.palette.index(colour))
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.row(y, area.Min.X, area.Max.X), first)
	}
}

// row returns the pixels of one row, from left up to right.
func (c *Canvas) row(y, left, right int) []uint8 { return c.image.Pix[y*c.image.Stride:][left:right] }

// setAll sets at least one pixel. It copies ever longer runs, which is faster than setting each pixel.
func setAll(pixels []uint8, index uint8) {
	pixels[0] = index
	for done := 1; done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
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
	picture := *c.image
	picture.Palette = c.palette.standard()
	if err := encoder.Encode(&encoded, &picture); err != nil {
		return nil, err
	}
	return encoded.Bytes(), nil
}
