package draw

import (
	"image"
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

const (
	paletteSize = 256
	// roomForBlends is how full the palette may get with blends. The rest is kept so that a colour which is first
	// used late is still exact.
	roomForBlends = paletteSize - 32
	// blendSteps is the number of steps from the background's colour to the ink's, at the edge of a letter or a shape.
	blendSteps = 6
)

// blend holds the palette's indexes for each step from a background colour to an ink.
type blend [blendSteps + 1]uint8

// blendKey holds the palette's indexes for the two ends of a blend.
type blendKey struct{ background, ink uint8 }

// paletteIndex returns a colour's index in the palette, and adds the colour if it is new.
// If the palette is full, it returns the index of the nearest colour.
func (c *Canvas) paletteIndex(colour Colour) uint8 {
	rgba := colour.rgba()
	if _, known := c.indexes[rgba]; !known {
		if next := len(c.image.Palette); next < paletteSize {
			c.indexes[rgba] = c.addToPalette(rgba, uint8(next))
		} else {
			c.indexes[rgba] = uint8(c.image.Palette.Index(rgba))
		}
	}
	return c.indexes[rgba]
}

func (c *Canvas) addToPalette(colour color.RGBA, mainColour uint8) (index uint8) {
	index = uint8(len(c.image.Palette))
	c.image.Palette = append(c.image.Palette, colour)
	c.mainColour[index] = mainColour
	return index
}

// blendBetween returns the steps from a background colour to an ink. If the palette has no room for a step, the
// step is the nearer of the two colours, so the edge is sharp.
func (c *Canvas) blendBetween(background, ink uint8) *blend {
	key := blendKey{background, ink}
	if known := c.blends[key]; known != nil {
		return known
	}
	from, to := c.image.Palette[background].(color.RGBA), c.image.Palette[ink].(color.RGBA)
	steps := new(blend)
	for step := range steps {
		nearer := background
		if step > blendSteps/2 {
			nearer = ink
		}
		steps[step] = nearer
		isMixture := step > 0 && step < blendSteps && background != ink
		if isMixture && len(c.image.Palette) < roomForBlends {
			steps[step] = c.addToPalette(mix(from, to, step), nearer)
		}
	}
	c.blends[key] = steps
	return steps
}

// mix returns the colour at one step of a blend.
func mix(from, to color.RGBA, step int) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(blendSteps-step) + int(b)*step) / blendSteps) }
	return color.RGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: 0xff}
}

// paintMask paints ink through a mask, which says how much of each pixel the ink covers.
func (c *Canvas) paintMask(mask *image.Alpha, offset image.Point, ink uint8) {
	area := mask.Rect.Add(offset).Intersect(c.image.Rect)
	var steps *blend // kept from pixel to pixel, because the background seldom changes
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := c.image.Pix[c.image.PixOffset(area.Min.X, y):]
		maskRow := mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()]
		for x, coverage := range maskRow {
			step := (int(coverage)*blendSteps + 0x7f) / 0xff // rounded to the nearest step
			if step == 0 {
				continue
			}
			// Blending only with main colours keeps blends of blends out of the palette.
			background := c.mainColour[pixels[x]]
			if steps == nil || steps[0] != background {
				steps = c.blendBetween(background, ink)
			}
			pixels[x] = steps[step]
		}
	}
}
