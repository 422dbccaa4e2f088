package draw

import (
	"image"
	"sort"
	"strings"

	"github.com/rivo/uniseg"
)

// Text writes one line of text, centred on a point. The size is the font's, in pixels.
func (c *Canvas) Text(text string, centre image.Point, size int, colour Colour) {
	ink := c.palette.index(colour)
	width, isEmbedded := c.pool.glyphs.width(text, size)
	if !isEmbedded {
		c.paintLine(c.pool.layOut(text, size), centre, size, ink)
		return
	}
	pen := centre.Sub(image.Pt(width/2, 0))
	for _, r := range text {
		g := c.pool.glyphs.get(r, size)
		c.paintMask(g.mask, pen, ink)
		pen.X += g.advance
	}
}

// paintLine paints a line that has been laid out. It takes no more height than the embedded font may need.
func (c *Canvas) paintLine(l line, centre image.Point, size int, ink uint8) {
	origin := centre.Add(image.Pt(-l.width()/2, c.pool.glyphs.baseline(size)))
	overhang, halfHeight := size/8, size*2/3
	box := image.Rect(origin.X-overhang, centre.Y-halfHeight, origin.X+l.width()+overhang, centre.Y+halfHeight)
	c.paintMask(l.mask(box.Sub(origin)), origin, ink)
}

// paintMask paints ink through a mask, which says how much of each pixel the ink covers.
func (c *Canvas) paintMask(mask *image.Alpha, offset image.Point, ink uint8) {
	area := mask.Rect.Add(offset).Intersect(c.image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := c.row(y, area.Min.X, area.Max.X)
		for x, coverage := range mask.Pix[mask.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()] {
			pixels[x] = c.palette.blend(pixels[x], ink, stepOf(coverage))
		}
	}
}

// TextWidth measures text in pixels.
func (p *Pool) TextWidth(text string, size int) int {
	if width, isEmbedded := p.glyphs.width(text, size); isEmbedded {
		return width
	}
	return p.layOut(text, size).width()
}

// layOut sets a line that needs more than the embedded font.
func (p *Pool) layOut(text string, size int) line {
	return p.typesetter.layOut([]rune(p.ReplaceMissingCharacters(text)), size)
}

// Truncate shortens text to a width in pixels. Text that had to be cut ends with an ellipsis.
func (p *Pool) Truncate(text string, size, width int) string {
	if p.TextWidth(text, size) <= width {
		return text
	}
	// Each try is measured whole, because a letter's width can depend on its neighbours.
	starts := p.characterStarts(text, size)
	cut := func(kept int) string { return strings.TrimRight(text[:starts[kept]], " ") + "…" }
	return cut(sort.Search(len(starts)-1, func(i int) bool { return p.TextWidth(cut(i+1), size) > width }))
}

// characterStarts lists where text may be cut without parting a letter from its marks. The list begins with 0.
func (p *Pool) characterStarts(text string, size int) []int {
	starts := make([]int, 1, len(text)+1)
	if _, isEmbedded := p.glyphs.width(text, size); isEmbedded {
		// The embedded font has no separate marks, which saves the slower search below.
		for i := range text {
			starts = append(starts, i)
		}
		return starts
	}
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		_, end := clusters.Positions()
		starts = append(starts, end)
	}
	return starts
}
