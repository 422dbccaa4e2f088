package draw

import (
	"image"

	"github.com/golang/freetype/raster"
)

// Clip keeps the figures and shapes that are painted from now on within a rectangle, until restore is called.
func (c *Canvas) Clip(area image.Rectangle) (restore func()) {
	before := c.clip
	c.clip = area.Intersect(before)
	return func() { c.clip = before }
}

// Reserve puts a figure's colours in the palette. Call it before painting figures that have dozens of colours between
// them, or the edges of the first may leave no room for the colours of the last.
func (c *Canvas) Reserve(figure Figure) {
	for _, shape := range figure {
		c.palette.index(shape.Fill)
	}
}

// Paint paints a figure, with smooth edges. The placement's scale is in pixels for each unit of the figure.
func (c *Canvas) Paint(figure Figure, place Placement) {
	for _, shape := range figure {
		ink := c.palette.index(shape.Fill)
		c.scan(shape.Outlines, place, func(pixels []uint8, step int) {
			if step == blendSteps {
				setAll(pixels, ink)
				return
			}
			for i, background := range pixels {
				pixels[i] = c.palette.blend(background, ink, step)
			}
		})
	}
}

// Wash tints what is under a shape with some part of the shape's colour, as a shadow does.
// It is no darker where the shape's outlines overlap.
func (c *Canvas) Wash(shape Shape, strength float64, place Placement) {
	var washed [paletteSize][blendSteps]uint16 // as in palette.blends
	c.scan(shape.Outlines, place, func(pixels []uint8, step int) {
		for i, under := range pixels {
			known := &washed[under][step-1]
			if *known == 0 {
				part := strength * float64(step) / blendSteps
				*known = 1 + uint16(c.palette.similar(c.palette.colours[under].Mix(shape.Fill, part)))
			}
			pixels[i] = uint8(*known - 1)
		}
	})
}

// scan calls paint with each run of pixels that some outlines cover, and with how far they cover it.
func (c *Canvas) scan(outlines []Outline, place Placement, paint func(pixels []uint8, step int)) {
	if c.tracer == nil {
		c.tracer = new(tracer)
	}
	c.tracer.trace(outlines, place, c.clip)
	c.tracer.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for _, span := range spans {
			if step := stepOf(uint8(span.Alpha >> 8)); step > 0 {
				paint(c.row(span.Y, span.X0, span.X1), step)
			}
		}
	}))
}
