package draw

import (
	"fmt"
	"image/color"
)

// Colour is a colour written as 0xRRGGBB.
type Colour uint32

// These are the colours that all the games share.
const (
	Paper  Colour = 0xffffff // white, the background
	Ink    Colour = 0x1c2430 // near black
	Muted  Colour = 0x5b6675 // dark grey
	Rule   Colour = 0xa9b2bf // light grey, for thin lines
	Shade  Colour = 0xf0f2f5 // near white
	Accent Colour = 0x0b7f70 // teal
	Tint   Colour = 0xdcf5f0 // pale teal
	Marker Colour = 0xe8590c // orange, to point something out
	Glow   Colour = 0xfff1c2 // pale yellow, to highlight an area
)

func (c Colour) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff}
}

// Hex returns the colour as CSS and SVG write it: #1c2430.
func (c Colour) Hex() string { return fmt.Sprintf("#%06x", uint32(c)) }

// Mix returns the colour that is some part of the way from c to another.
func (c Colour) Mix(other Colour, part float64) Colour {
	from, to := c.rgba(), other.rgba()
	channel := func(a, b uint8) Colour { return Colour(float64(a) + (float64(b)-float64(a))*part + 0.5) }
	return channel(from.R, to.R)<<16 | channel(from.G, to.G)<<8 | channel(from.B, to.B)
}

// squaredDistance says how different two colours look. The eye notices green most, and blue least.
func (c Colour) squaredDistance(other Colour) int {
	a, b := c.rgba(), other.rgba()
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return 3*red*red + 4*green*green + 2*blue*blue
}
