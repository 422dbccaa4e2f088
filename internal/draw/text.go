package draw

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Text writes one line around a centre, in letters of a size in pixels.
func (c *Canvas) Text(text string, centre image.Point, size int, colour Colour) {
	pen, ink := centre.Sub(image.Pt(c.studio.Width(text, size)/2, 0)), c.index(colour.rgba())
	for _, r := range text {
		g := c.studio.letters.glyph(r, size)
		c.stamp(g.mask, pen, ink)
		pen.X += g.advance
	}
}

// Width measures text in pixels.
func (s *Studio) Width(text string, size int) (width int) {
	for _, r := range text {
		width += s.letters.glyph(r, size).advance
	}
	return width
}

// The edge of a letter has this many steps from the colour under it to its own.
const blendSteps = 6

type blend [blendSteps + 1]uint8

func (c *Canvas) blend(under, ink uint8) *blend {
	key := [2]uint8{under, ink}
	if c.blends[key] == nil {
		c.blends[key] = new(blend)
		from, to := c.image.Palette[under].(color.RGBA), c.image.Palette[ink].(color.RGBA)
		for step := range c.blends[key] {
			mix := func(a, b uint8) uint8 { return uint8((int(a)*(blendSteps-step) + int(b)*step) / blendSteps) }
			c.blends[key][step] = c.index(color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff})
		}
	}
	return c.blends[key]
}

func (c *Canvas) stamp(mask *image.Alpha, at image.Point, ink uint8) {
	area := mask.Rect.Add(at).Intersect(c.image.Rect)
	var steps *blend
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels := c.image.Pix[c.image.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-at.X, y-at.Y):][:area.Dx()] {
			if cover == 0 {
				continue
			}
			if steps == nil || steps[0] != pixels[x] {
				steps = c.blend(pixels[x], ink)
			}
			pixels[x] = steps[(int(cover)*blendSteps+0x7f)/0xff]
		}
	}
}

// letters keeps each glyph once it has been rendered.
type letters struct {
	mu     sync.Mutex // a font is not safe for concurrent use either
	font   *opentype.Font
	glyphs map[glyphKey]glyph
	err    error
}

type glyphKey struct {
	letter rune
	size   int
}

// glyph has its origin at the left, halfway up a capital.
type glyph struct {
	mask    *image.Alpha
	advance int
}

func (l *letters) glyph(letter rune, size int) glyph {
	l.mu.Lock()
	defer l.mu.Unlock()
	g, known := l.glyphs[glyphKey{letter, size}]
	if !known {
		g = l.render(letter, size)
		l.glyphs[glyphKey{letter, size}] = g
	}
	return g
}

func (l *letters) render(letter rune, size int) glyph {
	if l.glyphs == nil {
		l.glyphs = map[glyphKey]glyph{}
		l.font, l.err = opentype.Parse(gomedium.TTF)
	}
	var face font.Face
	if l.err == nil {
		face, l.err = opentype.NewFace(l.font, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	}
	if l.err != nil {
		return glyph{mask: new(image.Alpha)}
	}
	area, shared, corner, advance, _ := face.Glyph(fixed.P(0, face.Metrics().CapHeight.Round()/2), letter)
	mask := image.NewAlpha(area)
	if shared != nil {
		imagedraw.Draw(mask, area, shared, corner, imagedraw.Src)
	}
	return glyph{mask: mask, advance: advance.Round()}
}

func (l *letters) failure() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}
