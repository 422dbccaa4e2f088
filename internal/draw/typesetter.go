package draw

import (
	"bytes"
	"io"
	"log"
	"log/slog"
	"math"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// typesetter lays out text that needs more than the embedded font. It picks a font for each character, joins the
// letters of scripts such as Arabic, and puts right-to-left words in their order.
type typesetter struct {
	addHostFonts func(*fontscan.FontMap) // nil if there is only the embedded font

	mu        sync.Mutex // nothing below is safe for concurrent use, and nor are the fonts
	fonts     *fontscan.FontMap
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
}

// UseHostFonts lets the pool draw in the host's fonts what the embedded font lacks. Call it before anything is drawn.
// The first such character starts a search for fonts, whose index is kept in the user's cache directory.
func (p *Pool) UseHostFonts(log *slog.Logger) {
	p.typesetter.addHostFonts = func(fonts *fontscan.FontMap) {
		if err := fonts.UseSystemFonts(""); err != nil {
			log.Warn("cannot use this machine's fonts, so pictures show some letters as boxes", "err", err)
		}
	}
}

// fontMap lists the fonts, the first time that it is called. The caller holds the lock.
func (t *typesetter) fontMap() *fontscan.FontMap {
	if t.fonts != nil {
		return t.fonts
	}
	const embedded = "embedded"
	quiet := log.New(io.Discard, "", 0) // or it would log each character that is missing
	t.fonts = fontscan.NewFontMap(quiet)
	_ = t.fonts.AddFont(bytes.NewReader(gomedium.TTF), embedded, embedded) // it is built in, and known to be sound
	t.fonts.SetQuery(fontscan.Query{Families: []string{
		embedded, "Noto Sans",
		// Unless these are named, Linux may give Rashi script for Hebrew, or fonts that misplace Thai and Indic marks.
		"Noto Sans Arabic", "Noto Sans Bengali", "Noto Sans Devanagari", "Noto Sans Hebrew", "Noto Sans Thai",
		"Lohit Devanagari", fontscan.SansSerif,
	}})
	if t.addHostFonts != nil {
		t.addHostFonts(t.fonts)
	}
	return t.fonts
}

// canDraw reports whether some font has an outline for a rune. The font map always answers with a font, even one that
// lacks the rune or, like Noto Color Emoji, has only a coloured bitmap of it.
func (t *typesetter) canDraw(r rune, script language.Script) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.fontMap().SetScript(script)
	face := t.fontMap().ResolveFace(r)
	id, found := face.NominalGlyph(r)
	outline, _ := face.GlyphDataOutline(id)
	return found && len(outline.Segments) > 0
}

// layOut sets one line of text. The size is the font's, in pixels.
func (t *typesetter) layOut(text []rune, size int) (laid line) {
	if len(text) == 0 {
		return line{} // the segmenter would make a run with no font
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	whole := shaping.Input{Text: text, RunEnd: len(text), Direction: directionOf(text), Size: fixed.I(size)}
	runs := t.segmenter.Split(whole, t.fontMap())
	for _, run := range t.orderFromLeft(whole, runs) {
		laid.add(t.shaper.ShapeNoExtents(run))
	}
	return laid
}

// orderFromLeft takes the runs of a line in the order in which they are read, and returns them as they are seen.
func (t *typesetter) orderFromLeft(whole shaping.Input, runs []shaping.Input) []shaping.Input {
	if len(runs) == 1 {
		return runs
	}
	shaped := make([]shaping.Output, len(runs))
	for i, run := range runs {
		// A number belongs with the right-to-left words before it. The wrapper would take it for their end, and
		// swap the two Hebrew words of "CS101 גביע 2027 חורף".
		if i > 0 && runs[i-1].Direction == di.DirectionRTL && isNumber(run.Text[run.RunStart:run.RunEnd]) {
			run.Direction = di.DirectionRTL
		}
		shaped[i] = t.shaper.ShapeNoExtents(run)
	}
	t.wrapper.Prepare(shaping.WrapConfig{Direction: whole.Direction}, whole.Text, shaping.NewSliceIterator(shaped))
	wrapped, _ := t.wrapper.WrapNextLine(math.MaxInt)
	ordered := make([]shaping.Input, len(wrapped.Line))
	for i, run := range wrapped.Line {
		ordered[run.VisualIndex] = runs[i]
	}
	return ordered
}

func isNumber(text []rune) bool {
	return unicode.IsDigit(text[0]) && !slices.ContainsFunc(text, unicode.IsLetter)
}

// directionOf returns the direction of a line, which is that of its first letter.
func directionOf(text []rune) di.Direction {
	if first := slices.IndexFunc(text, unicode.IsLetter); first >= 0 {
		if letter, _ := bidi.LookupRune(text[first]); letter.Class() == bidi.R || letter.Class() == bidi.AL {
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}
