package draw

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// fontFile is what is known of one of the host's fonts without loading it.
type fontFile struct {
	path     string
	index    int   // of the font within its file, which may be a collection
	size     int64 // of the font's tables, in bytes
	mismatch int   // how unlike the embedded font it looks
	runes    fontscan.RuneSet
	scripts  map[language.Script]int // how many characters it has of each script
}

// describeFont reads which characters a font file has. Of a collection, it takes the font most like the embedded one.
func describeFont(path string) (described fontFile, err error) {
	err = withFonts(path, func(fonts []*opentype.Loader, sizes []int64) error {
		described = fontFile{path: path, mismatch: math.MaxInt}
		for i, candidate := range fonts {
			if m := mismatch(candidate); m < described.mismatch && hasPlainOutlines(candidate) {
				described.index, described.size, described.mismatch = i, sizes[i], m
			}
		}
		if described.size == 0 {
			return errors.New("no plain outlines")
		}
		return described.readCharacters(fonts[described.index])
	})
	return described, err
}

// load reads the whole font into memory.
func (f fontFile) load() (face *font.Face, err error) {
	err = withFonts(f.path, func(fonts []*opentype.Loader, _ []int64) error {
		loaded, err := font.NewFont(fonts[f.index])
		if err != nil {
			return err
		}
		face = font.NewFace(loaded)
		// A variable font may start out at its thinnest.
		face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightMedium)}})
		return nil
	})
	return face, err
}

// withFonts opens a file, and calls use with the fonts in it and their sizes.
func withFonts(path string, use func(fonts []*opentype.Loader, sizes []int64) error) (err error) {
	defer catchPanic(&err)
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("not a file") // opening a pipe would wait for ever
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	sizes, err := fontSizes(file, info.Size())
	if err != nil {
		return err
	}
	fonts, err := opentype.NewLoaders(file)
	if err != nil {
		return err
	}
	return use(fonts, sizes)
}

// catchPanic, when deferred, turns a panic into an error. A damaged font can make the font library panic.
func catchPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("damaged font: %v", cause)
	}
}

// fontSizes adds up the tables of each font in a file, and fails if a table runs past the file's end.
// The font library does not check that, and would allocate as much as a damaged file claims.
func fontSizes(file io.ReaderAt, fileSize int64) (sizes []int64, err error) {
	number := func(offset int64) int64 {
		var bytes [4]byte
		if err == nil {
			_, err = file.ReadAt(bytes[:], offset)
		}
		return int64(binary.BigEndian.Uint32(bytes[:]))
	}
	starts := []int64{0}
	if opentype.Tag(number(0)) == opentype.MustNewTag("ttcf") {
		starts = make([]int64, min(number(8), math.MaxUint8))
		for i := range starts {
			starts[i] = number(12 + 4*int64(i))
		}
	}
	sizes = make([]int64, len(starts))
	for i, start := range starts {
		kinds := []opentype.Tag{opentype.TrueType, opentype.AppleTrueType, opentype.OpenType}
		if !slices.Contains(kinds, opentype.Tag(number(start))) {
			return nil, errors.New("not an OpenType font")
		}
		for table := range number(start+4) >> 16 {
			record := start + 12 + 16*table
			offset, length := number(record+8), number(record+12)
			if offset+length > fileSize {
				return nil, io.ErrUnexpectedEOF
			}
			sizes[i] += length
		}
	}
	return sizes, err
}

// hasPlainOutlines is false for fonts of bitmaps or of colour emoji, which a canvas cannot draw.
func hasPlainOutlines(f *opentype.Loader) bool {
	return hasAnyTable(f, "glyf", "CFF ", "CFF2") && !hasAnyTable(f, "CBDT", "COLR", "SVG ", "sbix")
}

func hasAnyTable(f *opentype.Loader, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return f.HasTable(opentype.MustNewTag(name)) })
}

// mismatch counts the ways in which a font is unlike the embedded one, which is an upright sans-serif of medium weight.
func mismatch(f *opentype.Loader) (count int) {
	described, _ := font.Describe(f, nil)
	family, aspect := strings.ToLower(described.Family), described.Aspect
	isMedium := aspect.Weight >= font.WeightNormal && aspect.Weight <= font.WeightMedium
	for _, isAlike := range []bool{
		strings.Contains(family, "sans") || isClassedAsSansSerif(f),
		!strings.Contains(family, "mono"),
		aspect.Style == font.StyleNormal,
		aspect.Stretch == font.StretchNormal,
		isMedium || hasAnyTable(f, "fvar"), // a variable font has every weight
	} {
		if !isAlike {
			count++
		}
	}
	return count
}

// isClassedAsSansSerif reads the font's PANOSE classification.
func isClassedAsSansSerif(f *opentype.Loader) bool {
	const serifStyle, firstSansSerif = 33, 11
	table, err := f.RawTable(opentype.MustNewTag("OS/2"))
	return err == nil && len(table) > serifStyle && table[serifStyle] >= firstSansSerif
}

func (f *fontFile) readCharacters(loader *opentype.Loader) error {
	characters, err := readCharacterMap(loader)
	if err != nil {
		return err
	}
	a, _ := characters.Lookup('A')
	if b, _ := characters.Lookup('B'); a == b && a != 0 {
		return errors.New("only placeholders") // such as LastResort on macOS, which claims every character
	}
	f.scripts = map[language.Script]int{}
	// A damaged map could list billions of characters.
	for all, count := characters.Iter(), 0; all.Next() && count <= unicode.MaxRune; count++ {
		if r, glyph := all.Char(); glyph != 0 && r >= 0 && r <= unicode.MaxRune {
			f.runes.Add(r)
			f.scripts[language.LookupScript(r)]++
		}
	}
	return nil
}

func readCharacterMap(loader *opentype.Loader) (font.Cmap, error) {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	characters, _, err := font.ProcessCmap(table, tables.FPNone)
	return characters, err
}
