package draw

import (
	"image"
	imagedraw "image/draw"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// glyphCache keeps each glyph of the embedded font once it has been rendered. The cache needs no limit, because the
// font has only a few hundred characters.
type glyphCache struct {
	mu       sync.Mutex // also guards the font, which is not safe for concurrent use
	font     *opentype.Font
	rendered map[glyphKey]glyph
	err      error // why the font could not be used, which Canvas.PNG reports
}

type glyphKey struct {
	letter rune
	size   int
}

// glyph is one rendered character. The mask's origin is at the left, halfway up a capital letter.
type glyph struct {
	mask     *image.Alpha
	advance  int // pixels to the next character
	baseline int // pixels below the origin
}

// get returns the glyph of a character that the font has.
func (c *glyphCache) get(letter rune, size int) glyph {
	c.mu.Lock()
	defer c.mu.Unlock()
	g, _ := c.find(letter, size)
	return g
}

// width measures text, unless the font lacks some of it.
func (c *glyphCache) width(text string, size int) (width int, hasAll bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range text {
		g, found := c.find(r, size)
		if !found {
			return 0, false
		}
		width += g.advance
	}
	return width, true
}

// baseline returns how far the letters stand below the middle of their line.
func (c *glyphCache) baseline(size int) int { return c.get('H', size).baseline }

// has reports whether the font has a character.
func (c *glyphCache) has(letter rune) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.isInFont(letter)
}

// find renders a character, unless that has been done or the font lacks it. The caller holds the lock.
func (c *glyphCache) find(letter rune, size int) (g glyph, found bool) {
	g, found = c.rendered[glyphKey{letter, size}]
	if !found && c.isInFont(letter) {
		g, found = c.render(letter, size), true
		c.rendered[glyphKey{letter, size}] = g
	}
	return g, found
}

// isInFont is has, for a caller that holds the lock.
func (c *glyphCache) isInFont(letter rune) bool {
	c.loadFont()
	if c.err != nil {
		return false
	}
	index, err := c.font.GlyphIndex(nil, letter)
	if err != nil {
		return false
	}
	return index != 0 // glyph 0 is the font's stand-in for a character that it lacks
}

// loadFont parses the font, the first time that it is called. The caller holds the lock.
func (c *glyphCache) loadFont() {
	if c.rendered == nil {
		c.rendered = map[glyphKey]glyph{}
		c.font, c.err = opentype.Parse(gomedium.TTF)
	}
}

// render draws one character. If the font cannot be used, the glyph is empty. The caller holds the lock.
func (c *glyphCache) render(letter rune, size int) glyph {
	face, err := opentype.NewFace(c.font, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		c.err = err
		return glyph{mask: new(image.Alpha)}
	}
	baseline := fixed.P(0, face.Metrics().CapHeight.Round()/2)
	area, source, corner, advance, _ := face.Glyph(baseline, letter)
	// The face reuses the source's memory, so the cache needs a copy.
	mask := image.NewAlpha(area)
	if source != nil {
		imagedraw.Draw(mask, area, source, corner, imagedraw.Src)
	}
	return glyph{mask: mask, advance: advance.Round(), baseline: baseline.Y.Round()}
}

func (c *glyphCache) fontError() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}
