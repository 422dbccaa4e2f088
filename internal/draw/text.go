package draw

import (
	"image"
	imagedraw "image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Text writes one line around a centre, in letters of a size in pixels.
func (c *Canvas) Text(text string, centre image.Point, size int, colour Colour) {
	pen, ink := centre.Sub(image.Pt(c.studio.Width(text, size)/2, 0)), c.index(colour)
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
