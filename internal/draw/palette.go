package draw

import (
	"image/color"
	"maps"
	"math"
	"slices"
)

const (
	paletteSize = 256
	// roomForBlends is how full the palette may get with blends. The rest is kept so that a colour which is first
	// used late is still exact.
	roomForBlends = paletteSize - 32
	// blendSteps is the number of steps from the background's colour to the ink's, at the edge of a letter or a shape.
	blendSteps = 6

	// transparent marks the place in an animation's palette that no colour may take.
	transparent Colour = 1 << 24
)

// palette is the colours of one picture. It grows as colours are used.
type palette struct {
	colours []Colour
	indexes map[Colour]uint8
	// blends has a table for each ink that has been blended. It holds the index of each step from each background,
	// plus 1, or 0 if that has not been needed yet.
	blends [paletteSize]*[paletteSize][blendSteps - 1]uint16
}

func newPalette() palette { return palette{indexes: map[Colour]uint8{}} }

// clone leaves out the blends, which are quickly found again.
func (p *palette) clone() palette {
	return palette{colours: slices.Clone(p.colours), indexes: maps.Clone(p.indexes)}
}

// index returns a colour's index, and adds the colour if it is new.
// If the palette is full, it returns the index of the nearest colour.
func (p *palette) index(colour Colour) uint8 {
	index, known := p.indexes[colour]
	if known {
		return index
	}
	if len(p.colours) < paletteSize {
		index = p.add(colour)
	} else {
		index, _ = p.nearest(colour)
	}
	p.indexes[colour] = index
	return index
}

func (p *palette) add(colour Colour) (index uint8) {
	p.colours = append(p.colours, colour)
	return uint8(len(p.colours) - 1)
}

func (p *palette) nearest(colour Colour) (index uint8, squaredDistance int) {
	squaredDistance = math.MaxInt
	for i, other := range p.colours {
		if d := colour.squaredDistance(other); d < squaredDistance && other != transparent {
			index, squaredDistance = uint8(i), d
		}
	}
	return index, squaredDistance
}

// similar returns the index of a colour that is near enough to stand in for another, and adds one if there is none.
// The fuller the palette is, the less near that must be, so the room goes to the colours that are missed most.
func (p *palette) similar(colour Colour) uint8 {
	index, squaredDistance := p.nearest(colour)
	tolerance := 9 + len(p.colours)/5
	if squaredDistance > tolerance*tolerance && len(p.colours) < roomForBlends {
		return p.add(colour)
	}
	return index
}

// stepOf returns the step of a blend that is nearest to a coverage from 0 to 0xff.
func stepOf(coverage uint8) int { return (int(coverage)*blendSteps + 0x7f) / 0xff }

// blend returns the index of the colour at one step from a background to an ink.
func (p *palette) blend(background, ink uint8, step int) uint8 {
	switch step {
	case 0:
		return background
	case blendSteps:
		return ink
	}
	if p.blends[ink] == nil {
		p.blends[ink] = new([paletteSize][blendSteps - 1]uint16)
	}
	known := &p.blends[ink][background][step-1]
	if *known == 0 {
		*known = 1 + uint16(p.similar(p.colours[background].Mix(p.colours[ink], float64(step)/blendSteps)))
	}
	return uint8(*known - 1)
}

// standard returns the palette in the form that the encoders take.
func (p *palette) standard() color.Palette {
	standard := make(color.Palette, len(p.colours))
	for i, colour := range p.colours {
		standard[i] = colour.rgba()
		if colour == transparent {
			standard[i] = color.RGBA{}
		}
	}
	return standard
}
