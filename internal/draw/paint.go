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
		c.scan(shape.Outlines, place, func(y, left, right, step int) {
			pixels := c.row(y, left, right)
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
	// One outline at a time, because the rasteriser is slow where many outlines cross the same row.
	steps := image.NewAlpha(c.clip)
	for i := range shape.Outlines {
		c.scan(shape.Outlines[i:i+1], place, func(y, left, right, step int) {
			run := steps.Pix[steps.PixOffset(left, y):][:right-left]
			if step == blendSteps {
				setAll(run, blendSteps)
				return
			}
			for x := range run {
				run[x] = min(run[x]+uint8(step), blendSteps)
			}
		})
	}
	var washed [paletteSize][blendSteps]uint16 // as in palette.blends
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		pixels := c.row(y, c.clip.Min.X, c.clip.Max.X)
		for x, step := range steps.Pix[steps.PixOffset(c.clip.Min.X, y):][:len(pixels)] {
			if step == 0 {
				continue
			}
			known := &washed[pixels[x]][step-1]
			if *known == 0 {
				part := strength * float64(step) / blendSteps
				*known = 1 + uint16(c.palette.similar(c.palette.colours[pixels[x]].Mix(shape.Fill, part)))
			}
			pixels[x] = uint8(*known - 1)
		}
	}
}

// scan calls paint with each run of pixels that some outlines cover, and with how far they cover it.
func (c *Canvas) scan(outlines []Outline, place Placement, paint func(y, left, right, step int)) {
	t, isReused := c.pool.tracers.Get().(*tracer)
	if !isReused {
		t = new(tracer)
	}
	defer c.pool.tracers.Put(t)
	t.trace(outlines, place, c.image.Rect.Size())
	t.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		for _, span := range spans {
			left, right, step := max(span.X0, c.clip.Min.X), min(span.X1, c.clip.Max.X), stepOf(uint8(span.Alpha>>8))
			if step > 0 && left < right && span.Y >= c.clip.Min.Y && span.Y < c.clip.Max.Y {
				paint(span.Y, left, right, step)
			}
		}
	}))
}
