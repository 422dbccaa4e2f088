package draw

import (
	"image"
	imagedraw "image/draw"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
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

// missing stands for characters that the font lacks.
const missing = "□"

// Legible fits a user's text to the font. A letter that it lacks loses its accents if that helps, and otherwise becomes a box.
func (s *Studio) Legible(text string) string {
	var legible strings.Builder
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		composed, _ := utf8.DecodeRuneInString(norm.NFC.String(characters.Str()))
		base, _ := utf8.DecodeRuneInString(norm.NFKD.String(characters.Str()))
		switch {
		case characters.Width() == 0:
		case s.letters.has(composed):
			legible.WriteRune(composed)
		case s.letters.has(base):
			legible.WriteRune(base)
		default:
			legible.WriteString(missing)
		}
	}
	return legible.String()
}

// Fit cuts text that is wider than some pixels, and ends it with an ellipsis.
func (s *Studio) Fit(text string, size, width int) string {
	if s.Width(text, size) <= width {
		return text
	}
	width -= s.Width("…", size)
	for i, r := range text {
		if width -= s.letters.glyph(r, size).advance; width < 0 {
			return strings.TrimRight(text[:i], " ") + "…"
		}
	}
	return text
}

// letters keeps each glyph once it has been rendered. Legible text has only the font's few hundred.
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

func (l *letters) has(letter rune) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.load(); l.err != nil {
		return false
	}
	index, err := l.font.GlyphIndex(nil, letter)
	return index != 0 && err == nil
}

func (l *letters) load() {
	if l.glyphs == nil {
		l.glyphs = map[glyphKey]glyph{}
		l.font, l.err = opentype.Parse(gomedium.TTF)
	}
}

func (l *letters) render(letter rune, size int) glyph {
	l.load()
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
