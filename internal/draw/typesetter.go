package draw

import (
	"bytes"
	"errors"
	"iter"
	"slices"
	"sync"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// typesetter lays out text that needs more than the embedded font. It picks a font for each character, joins the
// letters of scripts such as Arabic, and puts right-to-left words in their order.
type typesetter struct {
	mu       sync.Mutex // fonts and the shaper are not safe for concurrent use
	host     hostFonts
	embedded *font.Face
	shaper   shaping.HarfbuzzShaper
}

// character is what a reader sees as one: a letter, with any marks on it.
type character struct {
	runes []rune
	font  *hostFont // nil for the embedded font
}

// run is a stretch of a line that has one font, script and direction.
type run struct {
	start, end int // in runes
	font       *hostFont
	script     language.Script
	level      bidi.Level
}

const (
	// missingCharacter is drawn in place of a character that no font has.
	missingCharacter = '□'
	// longestCharacter is in runes. No script needs more, and a taller pile of marks is only mischief.
	longestCharacter = 8
)

// characters splits text into characters that can be drawn, each with its font. Invisible ones are dropped.
func (p *Pool) characters(text string) iter.Seq[character] {
	return func(yield func(character) bool) {
		for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
			if clusters.Width() > 0 && !yield(p.nearestCharacter(clusters.Str())) {
				return
			}
		}
	}
}

// nearestCharacter returns as much of a character as some font has.
func (p *Pool) nearestCharacter(cluster string) character {
	composed := []rune(norm.NFC.String(cluster))
	if p.glyphs.has(composed[0]) {
		return character{runes: composed[:1]}
	}
	if found := p.typesetter.findOnHost(composed[:min(len(composed), longestCharacter)]); found.font != nil {
		return found
	}
	if base := []rune(norm.NFKD.String(cluster))[:1]; p.glyphs.has(base[0]) {
		return character{runes: base}
	}
	return character{runes: []rune{missingCharacter}}
}

// findOnHost finds a font for a character, or else for the character without the marks that belong to no one script.
func (t *typesetter) findOnHost(runes []rune) character {
	t.mu.Lock()
	defer t.mu.Unlock()
	if found := t.host.find(runes); found != nil {
		return character{runes: runes, font: found}
	}
	marks := slices.DeleteFunc(runes[1:], func(r rune) bool { return !language.LookupScript(r).Strong() })
	runes = runes[:1+len(marks)]
	return character{runes: runes, font: t.host.find(runes)}
}

// layOut sets one line of text. The size is the font's, in pixels.
func (p *Pool) layOut(text string, size int) line {
	for {
		// A font that proves to be damaged is discarded, so the next try does without it.
		laid, err := p.typesetter.set(slices.Collect(p.characters(text)), size)
		if !errors.Is(err, errDiscardedFont) {
			return laid
		}
	}
}

var errDiscardedFont = errors.New("a damaged font was discarded")

func (t *typesetter) set(characters []character, size int) (laid line, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.embedded == nil {
		if t.embedded, err = font.ParseTTF(bytes.NewReader(gomedium.TTF)); err != nil {
			return line{}, err
		}
	}
	text, runs := splitIntoRuns(characters)
	orderFromLeft(runs)
	for _, r := range runs {
		if r.font != nil && r.font.isDamaged {
			return line{}, errDiscardedFont
		}
		if err := t.shape(&laid, text, r, size); err != nil && r.font != nil {
			t.host.discard(r.font)
			t.shaper = shaping.HarfbuzzShaper{}
			return line{}, errDiscardedFont
		}
	}
	return laid, nil
}

func splitIntoRuns(characters []character) (text []rune, runs []run) {
	for _, c := range characters {
		text = append(text, c.runes...)
	}
	levels := levelsOf(text)
	var last run
	for _, c := range characters {
		next := run{start: last.end, end: last.end + len(c.runes), font: c.font, level: levels[last.end]}
		next.script = language.LookupScript(c.runes[0])
		// A sign that scripts share, such as the ー in ルーク, goes with the letter before it.
		if !next.script.Strong() && next.font != nil && last.font != nil && last.font.has(c.runes) {
			next.font, next.script = last.font, last.script
		}
		if len(runs) > 0 && next.font == last.font && next.script == last.script && next.level == last.level {
			next.start, runs = last.start, runs[:len(runs)-1]
		}
		runs, last = append(runs, next), next
	}
	return text, runs
}

// shape adds the glyphs of a run to the right of a line.
func (t *typesetter) shape(laid *line, text []rune, r run, size int) (err error) {
	defer catchPanic(&err)
	input := shaping.Input{
		Text: text, RunStart: r.start, RunEnd: r.end, Script: r.script, Face: t.embedded, Size: fixed.I(size),
	}
	if r.font != nil {
		input.Face = r.font.face
	}
	if r.level%2 == 1 {
		input.Direction = di.DirectionRTL
	}
	scale := float32(size) / float32(input.Face.Upem())
	for _, g := range t.shaper.ShapeNoExtents(input).Glyphs {
		outline, found := input.Face.GlyphDataOutline(g.GlyphID)
		if !found {
			return errors.New("a glyph has no outline")
		}
		x, y := laid.pen+g.XOffset, -g.YOffset
		laid.glyphs = append(laid.glyphs, placedGlyph{outline: outline, scale: scale, x: pixels(x), y: pixels(y)})
		laid.pen += g.Advance
		if r.font == nil {
			laid.pen = fixed.I(laid.pen.Round()) // as in a line that is all in the embedded font
		}
	}
	laid.pen = fixed.I(laid.pen.Round())
	return nil
}

func pixels(length fixed.Int26_6) float32 { return float32(length) / 64 }
