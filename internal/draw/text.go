package draw

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Text writes one line of text, centred on a point. The size is the font's, in pixels.
func (c *Canvas) Text(text string, centre image.Point, size int, colour Colour) {
	ink := c.palette.index(colour)
	pen := centre.Sub(image.Pt(c.pool.TextWidth(text, size)/2, 0))
	for _, r := range text {
		g := c.pool.glyphs.get(r, size)
		c.paintMask(g.mask, pen, ink)
		pen.X += g.advance
	}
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
func (p *Pool) TextWidth(text string, size int) (width int) {
	for _, r := range text {
		width += p.glyphs.get(r, size).advance
	}
	return width
}

// missingCharacter is drawn in place of a character that the font lacks.
const missingCharacter = "□"

// ReplaceMissingCharacters rewrites a user's text with only the characters that the font has. A letter that the font
// lacks loses its accents if that helps, and otherwise becomes a box.
func (p *Pool) ReplaceMissingCharacters(text string) string {
	var legible strings.Builder
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		composed, _ := utf8.DecodeRuneInString(norm.NFC.String(characters.Str()))
		base, _ := utf8.DecodeRuneInString(norm.NFKD.String(characters.Str()))
		switch {
		case characters.Width() == 0:
			// An invisible character is dropped.
		case p.glyphs.has(composed):
			legible.WriteRune(composed)
		case p.glyphs.has(base):
			legible.WriteRune(base)
		default:
			legible.WriteString(missingCharacter)
		}
	}
	return legible.String()
}

// Truncate shortens text to a width in pixels. Text that had to be cut ends with an ellipsis.
func (p *Pool) Truncate(text string, size, width int) string {
	if p.TextWidth(text, size) <= width {
		return text
	}
	room := width - p.TextWidth("…", size)
	for i, r := range text {
		room -= p.glyphs.get(r, size).advance
		if room < 0 {
			return strings.TrimRight(text[:i], " ") + "…"
		}
	}
	return text
}
