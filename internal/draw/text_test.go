package draw

import (
	"bytes"
	"encoding/binary"
	"image"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomediumitalic"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// poolWithFonts returns a pool on a host that has only the given font files.
func poolWithFonts(t testing.TB, files map[string][]byte) *Pool {
	folder := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	pool := new(Pool)
	pool.typesetter.host.folders = []string{folder}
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
func standIn() []byte { return disguise(gomedium.TTF, "李小龙김ễאבגก้", "LXGKeABCn^") }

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

// looksLike reports whether two lines have ink in the same places. It allows for pixels at the edges of letters.
func looksLike(pool *Pool, text, other string) bool {
	a, b := written(pool, text), written(pool, other)
	inked, different := 0, 0
	for i := range a.Pix {
		if a.Pix[i] != 0 {
			inked++
		}
		if (a.Pix[i] != 0) != (b.Pix[i] != 0) {
			different++
		}
	}
	return different < inked/12
}

func TestAHostsFontDrawsWhatTheEmbeddedOneLacks(t *testing.T) {
	pool := poolWithFonts(t, map[string][]byte{"host.TTF": standIn()})
	got := pool.ReplaceMissingCharacters("李雷 김 Nguye\u0302\u0303n Thị 小\u0301\u200b\u202e\ue000")
	if want := "李□ 김 Nguyễn Thi 小□"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for text, want := range map[string]string{"李 Ada 김": "L Ada K", "Nguyễn": "Nguyen", "李雷": "L□"} {
		if !looksLike(pool, text, want) || pool.TextWidth(text, testSize) != pool.TextWidth(want, testSize) {
			t.Errorf("%s is not drawn as %s", text, want)
		}
	}
	if looksLike(pool, "李 Ada 김", "K Ada L") {
		t.Error("any two lines look alike")
	}
}

func TestRightToLeftWordsAreDrawnInTheirOrder(t *testing.T) {
	pool := poolWithFonts(t, map[string][]byte{"host.ttf": standIn()})
	for text, want := range map[string]string{
		"אב":              "BA",
		"א ב ג":           "C B A",
		"א ב…":            "…B A",
		"א (12)":          "(12) A",
		"א us 2 ב":        "B us 2 A",
		"us א ב 李":        "us B A L",
		"us א 12 ב":       "us B 12 A",
		"us א 1,024, you": "us 1,024 A, you",
		"\u202eus א":      "us A",
	} {
		if !looksLike(pool, text, want) {
			t.Errorf("%+q is not drawn as %s", text, want)
		}
	}
}

func TestArabicLettersAreJoinedOrElseNotDrawn(t *testing.T) {
	files := map[string][]byte{"letters-only.ttf": disguise(gomedium.TTF, "محد", "MHD")}
	if got := poolWithFonts(t, files).ReplaceMissingCharacters("محمد"); got != "□□□□" {
		t.Errorf("a font that cannot join letters draws %q", got)
	}
	files["joining.ttf"] = arabicFont(t)
	pool := poolWithFonts(t, files)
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

func TestTheBestFontIsChosenAndNoOtherIsLoaded(t *testing.T) {
	best := disguise(gomedium.TTF, "李小", "LX")
	pool := poolWithFonts(t, map[string][]byte{
		"a-colour.ttf":       withTable(disguise(gomedium.TTF, "李小龙", "WWW"), "sbix", []byte{0}),
		"b-placeholders.ttf": disguise(gomedium.TTF, "AB李小龙", "WWWWW"),
		"c-italic.ttf":       disguise(gomediumitalic.TTF, "李小龙", "WWW"),
		"d-fewer.ttf":        disguise(gomedium.TTF, "李", "W"),
		"e-best.ttf":         best,
	})
	host := &pool.typesetter.host
	written(pool, pool.Truncate(pool.ReplaceMissingCharacters("Zoe\u0308 Жук\u200b"), testSize, 60))
	if host.byScript != nil {
		t.Error("the host's fonts were looked at for text that needs none")
	}
	if !looksLike(pool, "李", "L") || host.loaded > int64(len(best)) {
		t.Errorf("another font was used, or loaded: %d bytes", host.loaded)
	}
	if got := pool.ReplaceMissingCharacters("龙"); got != "龙" {
		t.Errorf("the next best font was not used: %q", got)
	}
}

func TestNoFontIsLoadedPastTheBudget(t *testing.T) {
	pool := poolWithFonts(t, map[string][]byte{"host.ttf": standIn()})
	pool.typesetter.host.loaded = fontBudget - 1000
	if got := pool.ReplaceMissingCharacters("李"); got != "□" {
		t.Errorf("got %q", got)
	}
}

func TestDamagedFontsGiveWayToASoundOne(t *testing.T) {
	wrong := disguise(gomedium.TTF, "李小龙雷", "WWWW")
	enormous := slices.Clone(wrong)
	binary.BigEndian.PutUint32(enormous[24:], 1<<32-1) // the length of the first table
	for name, damaged := range map[string][]byte{
		"empty":           nil,
		"cut short":       wrong[:len(wrong)/2],
		"enormous table":  enormous,
		"huge collection": []byte("ttcf\x00\x01\x00\x00\xff\xff\xff\xff"),
		"no header":       withTable(wrong, "head", nil),
		"no outlines":     withTable(wrong, "loca", nil),
		"outlines cut":    withTable(wrong, "glyf", []byte{0}),
	} {
		pool := poolWithFonts(t, map[string][]byte{"damaged.ttf": damaged, "sound.ttf": standIn()})
		if !looksLike(pool, "李", "L") {
			t.Errorf("%s: the sound font was not used", name)
		}
	}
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

func TestRandomDamageToAFontDoesNoHarm(t *testing.T) {
	random, sound := rand.New(rand.NewPCG(1, 2)), standIn()
	for range 100 {
		damaged := slices.Clone(sound)
		for range 20 {
			// Most of the damage goes near the start, where the list of tables is.
			damaged[random.IntN(1+random.IntN(1+random.IntN(len(damaged))))] = byte(random.Uint32())
		}
		wantInBox(t, poolWithFonts(t, map[string][]byte{"damaged.ttf": damaged}), "Ada 李小龙 אבג", 200)
	}
}

func TestOddTextStaysInItsBoxWhileManyDrawAtOnce(t *testing.T) {
	pool := poolWithFonts(t, map[string][]byte{"host.ttf": standIn(), "arabic.ttf": arabicFont(t)})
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
	pool := poolWithFonts(t, map[string][]byte{"arabic.ttf": arabicFont(t)})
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
	pool := poolWithFonts(t, map[string][]byte{"host.ttf": standIn()})
	for room, want := range map[string]string{"李小 ก้龙龙": "李小 ก้龙龙", "李小 ก…": "李小 ก้…", "李小 …": "李小…"} {
		if got := pool.Truncate("李小 ก้龙龙", testSize, pool.TextWidth(room, testSize)); got != want {
			t.Errorf("in the width of %q: %q", room, got)
		}
	}
}

// BenchmarkName fits and draws a name as a tournament does. It uses the host's fonts.
func BenchmarkName(b *testing.B) {
	for _, name := range []string{"Ada King", "Augusta Ada King, Countess of Lovelace", "李小龙", "محمد علي"} {
		b.Run(name, func(b *testing.B) {
			pool := new(Pool)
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
