package draw

import (
	"cmp"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// fontBudget is how many bytes of the host's font files may be loaded. A font for Chinese takes 5 to 20 million.
const fontBudget = 64 << 20

// hostFonts finds a font on the host for a character. It looks through the host's folders when it is first asked, and
// loads a font when that is first chosen. It is not safe for concurrent use.
//
// It does the job of fontscan.FontMap, which finds nothing unless it can write a cache and read every file.
type hostFonts struct {
	folders  []string                        // where to look; nil means the system's font folders
	byScript map[language.Script][]*hostFont // the fonts that have some of a script, best first
	loaded   int64                           // how much of fontBudget is spent
}

type hostFont struct {
	fontFile
	face      *font.Face // nil until the font is loaded
	isDamaged bool
}

// find returns the best font that can draw a character, which is a letter with any marks on it. It may return nil.
func (h *hostFonts) find(character []rune) *hostFont {
	script := language.LookupScript(character[0])
	if script == language.Unknown || harfbuzz.IsDefaultIgnorable(character[0]) {
		return nil // fonts disagree on what these look like, or draw nothing
	}
	if h.byScript == nil {
		h.scan()
	}
	for _, f := range h.byScript[script] {
		if f.has(character) && h.load(f) && f.canShape(script) {
			return f
		}
	}
	return nil
}

// scan lists the host's fonts. The best for a script looks most like the embedded font, and then has most of the
// script, so that one font serves nearly all names.
func (h *hostFonts) scan() {
	h.byScript = map[language.Script][]*hostFont{}
	for _, path := range h.paths() {
		described, err := describeFont(path)
		if err != nil {
			continue // another font may do, or else the character is drawn as a box
		}
		f := &hostFont{fontFile: described}
		for script := range f.scripts {
			h.byScript[script] = append(h.byScript[script], f)
		}
	}
	for script, fonts := range h.byScript {
		slices.SortStableFunc(fonts, func(a, b *hostFont) int {
			return cmp.Or(a.mismatch-b.mismatch, b.scripts[script]-a.scripts[script], cmp.Compare(a.size, b.size))
		})
	}
}

// paths lists the font files, and passes over any folder that cannot be read.
func (h *hostFonts) paths() (paths []string) {
	folders := h.folders
	if folders == nil {
		folders, _ = fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // it fails if there are none
	}
	for _, folder := range folders {
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			switch strings.ToLower(filepath.Ext(name)) {
			case ".ttf", ".ttc", ".otf", ".otc":
				paths = append(paths, filepath.Join(folder, name))
			}
			return nil
		})
	}
	slices.Sort(paths)
	return slices.Compact(paths) // one folder may be inside another
}

// load loads a font if it has to, and reports whether the font can be used.
func (h *hostFonts) load(f *hostFont) bool {
	if f.face == nil && !f.isDamaged && h.loaded+f.size <= fontBudget {
		face, err := f.load()
		if err != nil {
			f.isDamaged = true
			return false
		}
		f.face = face
		h.loaded += f.size
	}
	return f.face != nil
}

// discard gives up on a loaded font that has proved to be damaged.
func (h *hostFonts) discard(f *hostFont) {
	f.face, f.isDamaged = nil, true
	h.loaded -= f.size
}

// has reports whether the font has each visible part of a character.
func (f *hostFont) has(character []rune) bool {
	isLacking := func(r rune) bool { return !f.runes.Contains(r) && !harfbuzz.IsDefaultIgnorable(r) }
	return !slices.ContainsFunc(character, isLacking)
}

// canShape reports whether a loaded font has the rules that join a script's letters, if the script needs any.
// Some fonts have the letters alone, and would misspell a name.
func (f *hostFont) canShape(script language.Script) bool {
	tags := joiningRules(script)
	hasRules := func(tag string) bool { return f.face.GSUB.FindScript(opentype.MustNewTag(tag)) >= 0 }
	return tags == nil || slices.ContainsFunc(tags, hasRules) || len(f.face.Morx) > 0 // Apple keeps its rules in morx
}

// joiningRules returns the OpenType tags under which a font may keep a script's rules, or nil if it needs none.
func joiningRules(script language.Script) []string {
	return map[language.Script][]string{
		language.Arabic:     {"arab"},
		language.Bengali:    {"beng", "bng2"},
		language.Devanagari: {"deva", "dev2"},
		language.Gujarati:   {"gujr", "gjr2"},
		language.Gurmukhi:   {"guru", "gur2"},
		language.Kannada:    {"knda", "knd2"},
		language.Khmer:      {"khmr"},
		language.Malayalam:  {"mlym", "mlm2"},
		language.Mongolian:  {"mong"},
		language.Myanmar:    {"mymr", "mym2"},
		language.Nko:        {"nko "},
		language.Oriya:      {"orya", "ory2"},
		language.Sinhala:    {"sinh"},
		language.Syriac:     {"syrc"},
		language.Tamil:      {"taml", "tml2"},
		language.Telugu:     {"telu", "tel2"},
		language.Tibetan:    {"tibt"},
	}[script]
}
