package draw

import (
	"image"
	"image/color"
)

const (
	paletteSize = 256
	// Blends may fill only this much of it, so that a colour which is first used late is still exact.
	roomForBlends = paletteSize - 32
	// The edge of a letter or a shape has this many steps from the colour under it to its own.
	blendSteps = 6
)

type blend [blendSteps + 1]uint8

// index adds a colour to the palette or, if that is full, finds the nearest.
func (c *Canvas) index(colour Colour) uint8 {
	rgba := colour.rgba()
	if _, known := c.indexes[rgba]; !known {
		if next := len(c.image.Palette); next < paletteSize {
			c.indexes[rgba] = c.add(rgba, uint8(next))
		} else {
			c.indexes[rgba] = uint8(c.image.Palette.Index(rgba))
		}
	}
	return c.indexes[rgba]
}

func (c *Canvas) add(colour color.RGBA, plain uint8) uint8 {
	index := uint8(len(c.image.Palette))
	c.image.Palette, c.plain[index] = append(c.image.Palette, colour), plain
	return index
}

// blend leads from one plain colour to another. Once there is no room, the edge is sharp.
func (c *Canvas) blend(under, ink uint8) *blend {
	key := [2]uint8{under, ink}
	if c.blends[key] != nil {
		return c.blends[key]
	}
	steps := new(blend)
	from, to := c.image.Palette[under].(color.RGBA), c.image.Palette[ink].(color.RGBA)
	for step := range steps {
		steps[step] = key[2*step/(blendSteps+1)]
		if step > 0 && step < blendSteps && under != ink && len(c.image.Palette) < roomForBlends {
			mix := func(a, b uint8) uint8 { return uint8((int(a)*(blendSteps-step) + int(b)*step) / blendSteps) }
			steps[step] = c.add(color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}, steps[step])
		}
	}
	c.blends[key] = steps
	return steps
}

// stamp paints ink through a mask.
func (c *Canvas) stamp(mask *image.Alpha, at image.Point, ink uint8) {
	area := mask.Rect.Add(at).Intersect(c.image.Rect)
	var steps *blend
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := c.image.Pix[c.image.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-at.X, y-at.Y):][:area.Dx()] {
			step := (int(cover)*blendSteps + 0x7f) / 0xff
			if step == 0 {
				continue
			}
			if under := c.plain[pixels[x]]; steps == nil || steps[0] != under {
				steps = c.blend(under, ink)
			}
			pixels[x] = steps[step]
		}
	}
}
