// Package draw makes the pictures that the games show: flat shapes and text on
// paper of their own, which reads the same on a dark theme and a light one.
package draw

import (
	"bytes"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Colour is 0xRRGGBB.
type Colour uint32

// The palette.
const (
	Paper  Colour = 0xffffff
	Ink    Colour = 0x1c2430
	Muted  Colour = 0x5b6675
	Rule   Colour = 0xa9b2bf
	Accent Colour = 0x0b7f70
	Tint   Colour = 0xdcf5f0
)

func (c Colour) uniform() *image.Uniform {
	return image.NewUniform(color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff})
}

// Canvas is one picture being drawn. It is not safe for concurrent use.
type Canvas struct {
	image *image.RGBA
	font  *opentype.Font
	faces map[int]font.Face
	err   error // the first failure, which PNG returns
}

// New returns blank paper.
func New(width, height int) (*Canvas, error) {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return nil, err
	}
	c := &Canvas{image: image.NewRGBA(image.Rect(0, 0, width, height)), font: parsed, faces: map[int]font.Face{}}
	c.Fill(c.image.Bounds(), Paper)
	return c, nil
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area image.Rectangle, colour Colour) {
	imagedraw.Draw(c.image, area, colour.uniform(), image.Point{}, imagedraw.Src)
}

// Line draws a horizontal or vertical line with square ends.
func (c *Canvas) Line(from, to image.Point, thickness int, colour Colour) {
	area := image.Rectangle{Min: from, Max: to}.Canon()
	area.Max = area.Max.Add(image.Pt(thickness, thickness))
	c.Fill(area.Sub(image.Pt(thickness/2, thickness/2)), colour)
}

// Text writes one line around a centre, in letters of a size in pixels.
func (c *Canvas) Text(text string, centre image.Point, size int, colour Colour) {
	if c.faces[size] == nil && c.err == nil {
		c.faces[size], c.err = opentype.NewFace(c.font, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	}
	if c.err != nil {
		return
	}
	pen := font.Drawer{Dst: c.image, Src: colour.uniform(), Face: c.faces[size]}
	pen.Dot = fixed.P(centre.X-pen.MeasureString(text).Round()/2, centre.Y+pen.Face.Metrics().CapHeight.Round()/2)
	pen.DrawString(text)
}

// PNG encodes the picture.
func (c *Canvas) PNG() ([]byte, error) {
	if c.err != nil {
		return nil, c.err
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, c.image)
	return encoded.Bytes(), err
}
