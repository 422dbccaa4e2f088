package draw

import (
	"bytes"
	"encoding/binary"
	"image"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/gomedium"
	"pgregory.net/rapid"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// poolWithFonts returns a pool on a host that has only the given fonts.
func poolWithFonts(t testing.TB, files ...[]byte) *Pool {
	pool := new(Pool)
	pool.typesetter.addHostFonts = func(fonts *fontscan.FontMap) {
		for i, file := range files {
			if err := fonts.AddFont(bytes.NewReader(file), strconv.Itoa(i), "host"); err != nil {
				t.Error(err)
			}
		}
	}
	return pool
}

// withTable returns a font with one table added or replaced.
func withTable(ttf []byte, name string, content []byte) []byte {
	loader := must(opentype.NewLoader(bytes.NewReader(ttf)))
	contents := map[opentype.Tag][]byte{}
	for _, tag := range loader.Tables() {
		contents[tag] = must(loader.RawTable(tag))
	}
	contents[opentype.MustNewTag(name)] = content
	var tables []opentype.Table
	for _, tag := range slices.Sorted(maps.Keys(contents)) {
		tables = append(tables, opentype.Table{Tag: tag, Content: contents[tag]})
	}
	return opentype.WriteTTF(tables)
}

// disguise returns a font that has only the given characters, and draws each as the letter at its place in looks.
func disguise(ttf []byte, characters, looks string) []byte {
	face, glyphs := must(font.ParseTTF(bytes.NewReader(ttf))), map[rune]font.GID{}
	for i, r := range []rune(characters) {
		glyphs[r], _ = face.NominalGlyph([]rune(looks)[i])
	}
	count := uint32(len(glyphs))
	cmap := []uint32{1, 3<<16 | 10, 12, 12 << 16, 16 + 12*count, 0, count} // one subtable, for Unicode, in format 12
	for _, r := range slices.Sorted(maps.Keys(glyphs)) {
		cmap = append(cmap, uint32(r), uint32(r), uint32(glyphs[r]))
	}
	return withTable(ttf, "cmap", must(binary.Append(nil, binary.BigEndian, cmap)))
}

// standIn is a font whose foreign characters look like the embedded font's letters, so a test can read what is drawn.
func standIn() []byte { return disguise(gomedium.TTF, "李小龙김ễאבגก้ ", "LXGKeABCn^ ") }

// arabicFont returns a font with real rules for joining letters, from the font library's own tests.
func arabicFont(t testing.TB) []byte {
	list := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/go-text/typesetting")
	folder := strings.TrimSpace(string(must(list.Output())))
	return must(os.ReadFile(filepath.Join(folder, "font", "testdata", "Amiri-Regular.ttf")))
}

const testSize = 30

// written returns a picture of one line, centred on 300, 50.
func written(pool *Pool, text string) *image.Paletted {
	c := pool.Canvas(600, 100)
	c.Text(text, image.Pt(300, 50), testSize, Ink)
	return c.image
}

// inkBounds returns the smallest rectangle round all that is drawn.
func inkBounds(picture *image.Paletted) (bounds image.Rectangle) {
	for i, pixel := range picture.Pix {
		if x, y := i%picture.Stride, i/picture.Stride; pixel != 0 {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

// looksLike reports whether two lines have the same outline.
func looksLike(pool *Pool, text, other string) bool {
	return slices.Equal(pool.layOut(text, testSize).segments, pool.layOut(other, testSize).segments)
}

func TestAHostsFontDrawsWhatTheEmbeddedOneLacks(t *testing.T) {
	pool := poolWithFonts(t, standIn())
	legible := pool.ReplaceMissingCharacters("李雷 김 Nguye\u0302\u0303n Thị 小\u0301\u200b\u202e\ue000")
	if want := "李□ 김 Nguyễn Thi 小□"; legible != want {
		t.Errorf("got %q, want %q", legible, want)
	}
	for text, want := range map[string]string{"李 Ada 김": "L Ada K", "Nguyễn": "Nguyen", "李雷": "L□"} {
		if !looksLike(pool, text, want) {
			t.Errorf("%s is not drawn as %s", text, want)
		}
	}
	got, want := inkBounds(written(pool, "李김")), inkBounds(written(pool, "LK"))
	if got.Min.Y != want.Min.Y || got.Max.Y != want.Max.Y {
		t.Errorf("the host's letters are in %v, and the embedded ones in %v", got, want)
	}
	if looksLike(pool, "李 Ada 김", "K Ada L") {
		t.Error("any two lines look alike")
	}
}

func TestRightToLeftWordsAreDrawnInTheirOrder(t *testing.T) {
	pool := poolWithFonts(t, standIn())
	for text, want := range map[string]string{
		"אב":          "BA",
		"א ב ג":       "C B A",
		"א ב…":        "…B A",
		"א (12)":      "(12) A",
		"א us 2 ב":    "B us 2 A",
		"us א ב 李":    "us B A L",
		"us א 12 ב":   "us B 12 A",
		"us א 1,024":  "us 1,024 A",
		"12 א":        "A 12",
		"us א, you":   "us A, you",
		"א\nב\u2028ג": "CBA",
		"\u202eus א":  "us A",
	} {
		if !looksLike(pool, text, want) {
			t.Errorf("%+q is not drawn as %s", text, want)
		}
	}
}

func TestArabicLettersAreJoined(t *testing.T) {
	pool := poolWithFonts(t, arabicFont(t))
	for text, isJoined := range map[string]bool{"محمد": true, "مح\u200cمد": false} {
		picture := written(pool, pool.ReplaceMissingCharacters(text))
		bounds, hasGap := inkBounds(picture), false
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			isBlank := true
			for y := range picture.Rect.Dy() {
				isBlank = isBlank && picture.ColorIndexAt(x, y) == 0
			}
			hasGap = hasGap || isBlank
		}
		if bounds.Empty() || hasGap == isJoined {
			t.Errorf("%+q is in %v, and has a gap: %t", text, bounds, hasGap)
		}
	}
}

func TestTheHostsFontsAreListedOnceAndOnlyForAMissingLetter(t *testing.T) {
	pool, searches := new(Pool), 0
	pool.typesetter.addHostFonts = func(*fontscan.FontMap) { searches++ }
	written(pool, pool.Truncate(pool.ReplaceMissingCharacters("Zoe\u0308 Жук\u200b 😀 ⭐ ❤️ 🇬🇧"), testSize, 60))
	if searches != 0 {
		t.Error("the host's fonts were looked at for text that needs none")
	}
	if !looksLike(pool, "李 김", "□ □") || searches != 1 {
		t.Errorf("after %d searches, got %q", searches, pool.ReplaceMissingCharacters("李 김"))
	}
}

func TestACharacterWithNoOutlineIsABox(t *testing.T) {
	pool := poolWithFonts(t, disguise(gomedium.TTF, "李", " "))
	if got := pool.ReplaceMissingCharacters("李"); got != "□" {
		t.Errorf("got %q", got)
	}
}

func TestAnyTextCanBeDrawn(t *testing.T) {
	pool := poolWithFonts(t, standIn(), arabicFont(t))
	runes := []rune("aZ 1٢,(…-李ễאבمحก้😀\u0301\u0651\u0600\u200c\u200d\u200f\u202e\u2067\u2028\u0085\u00ad\u3164\n\x00")
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.OneOf(rapid.SampledFrom(runes), rapid.Rune())).Draw(t, "text")
		if cut := pool.Truncate(text, testSize, 200); inkBounds(written(pool, cut)).Dx() > 200+testSize/4 {
			t.Errorf("%+q is too wide", cut)
		}
	})
}

// wantInBox fails if a line is blank, or has ink outside the room that it was given.
func wantInBox(t *testing.T, pool *Pool, text string, width int) {
	t.Helper()
	cut := pool.Truncate(pool.ReplaceMissingCharacters(text), testSize, width)
	box := image.Rect(-width/2-testSize/8, -testSize*2/3, width/2+testSize/8, testSize*2/3).Add(image.Pt(300, 50))
	if ink := inkBounds(written(pool, cut)); ink.Empty() || !ink.In(box) || pool.TextWidth(cut, testSize) > width {
		t.Errorf("%.40q is drawn in %v, not in %v", text, ink, box)
	}
}

func TestOddTextStaysInItsBoxWhileManyDrawAtOnce(t *testing.T) {
	pool := poolWithFonts(t, standIn(), arabicFont(t))
	var everyScript strings.Builder
	for r := rune(0x300); r < 0x20000; r += 0x80 {
		everyScript.WriteRune(r)
	}
	var all sync.WaitGroup
	for _, text := range []string{
		strings.Repeat("李", 4000),
		strings.Repeat("محمد ", 50),
		"م" + strings.Repeat("\u0651\u0650", 500),
		"ก" + strings.Repeat("้", 500),
		"Z" + strings.Repeat("\u0337\u0322", 500),
		strings.Repeat("\u202e\u2067א(1", 200),
		"👩\u200d👩\u200d👧 🇬🇧 \u3164\x00\xff\n﷽",
		everyScript.String(),
	} {
		all.Go(func() { wantInBox(t, pool, text, 200) })
	}
	all.Wait()
}

func TestALineThatReachesTooFarIsMovedRatherThanCut(t *testing.T) {
	pool := poolWithFonts(t, arabicFont(t))
	laid := pool.layOut("جميع علي", testSize)
	whole := laid.mask(image.Rect(-10, -60, 200, 60))
	fitted := laid.mask(image.Rect(-10, -60, 200, 1))
	ink := func(mask *image.Alpha) (sum int) {
		for _, coverage := range mask.Pix {
			sum += int(coverage)
		}
		return sum
	}
	if ink(whole) == 0 || ink(fitted) < ink(whole)*99/100 {
		t.Errorf("%d of %d is left", ink(fitted), ink(whole))
	}
}

func TestTruncateKeepsWholeCharacters(t *testing.T) {
	pool := poolWithFonts(t, standIn())
	for room, want := range map[string]string{"李小 ก้龙龙": "李小 ก้龙龙", "李小 ก…": "李小 ก้…", "李小 …": "李小…"} {
		if got := pool.Truncate("李小 ก้龙龙", testSize, pool.TextWidth(room, testSize)); got != want {
			t.Errorf("in the width of %q: %q", room, got)
		}
	}
}

// BenchmarkName fits and draws a name as a tournament does.
func BenchmarkName(b *testing.B) {
	for _, name := range []string{"Ada King", "Augusta Ada King, Countess of Lovelace", "李小龙", "محمد علي"} {
		b.Run(name, func(b *testing.B) {
			pool := poolWithFonts(b, standIn(), arabicFont(b))
			c := pool.Canvas(240, 30)
			write := func() {
				text := pool.Truncate(pool.ReplaceMissingCharacters(name), 22, 200)
				c.Text(text, image.Pt(pool.TextWidth(text, 22)/2, 15), 22, Ink)
			}
			write()
			for b.Loop() {
				write()
			}
		})
	}
}
