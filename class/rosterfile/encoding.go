package rosterfile

import (
	"bytes"
	"cmp"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"

	"recess/internal/textfile"
)

// Encoding counts from 1 among the code pages in which Excel saves a plain CSV file. Nothing in such a file says which
// it is, and a short list of names is too little to guess from, so the user picks.
type Encoding int

// Sample is a name from a file, as it reads in one encoding.
type Sample struct {
	Encoding Encoding
	// Label names the encoding for people who have never heard of one.
	Label string
	Name  string
}

type codePage struct {
	label string
	encoding.Encoding
}

// codePages keeps its order, because buttons hold an Encoding as a number.
func codePages() []codePage {
	return []codePage{
		{"Western", charmap.Windows1252},
		{"Central European", charmap.Windows1250},
		{"Cyrillic", charmap.Windows1251},
		{"Chinese", simplifiedchinese.GB18030},
		{"Japanese", japanese.ShiftJIS},
		{"Korean", korean.EUCKR},
	}
}

// isUnicode reports whether a file is UTF-8, or has a byte order mark.
func isUnicode(data []byte) bool {
	hasMark := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	return slices.ContainsFunc([]string{"\ufeff", "\xff\xfe", "\xfe\xff"}, hasMark) || utf8.Valid(data)
}

// splitLegacyText reads a file that is not Unicode. Until the user has picked an encoding, it uses the first,
// which is enough to count the rows.
func (r *reader) splitLegacyText(data []byte) ([]row, error) {
	pages, excerpt := codePages(), excerptOf(data)
	for i, page := range pages {
		text, err := page.NewDecoder().String(excerpt)
		if err != nil {
			return nil, err
		}
		r.Encodings = append(r.Encodings, Sample{Encoding: Encoding(i + 1), Label: page.label, Name: r.sampleOf(text)})
	}
	picked := r.choices.SavedAs
	if picked < 1 || int(picked) > len(pages) {
		r.ask(WhichEncoding)
		picked = 1
	}
	text, err := pages[picked-1].NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	return r.splitText(string(text))
}

// excerptOf returns the top of a file, and the first lines further down that are not ASCII.
func excerptOf(data []byte) string {
	var excerpt []byte
	lines := 0
	for line := range bytes.Lines([]byte(textfile.WithLineFeeds(string(data)))) {
		if lines < topRows || lines < 2*topRows && !isASCII(string(line)) {
			excerpt = append(excerpt, line...)
			lines++
		}
	}
	return string(excerpt)
}

// sampleOf returns the first name in some text that is not ASCII, or else the first such cell.
func (r *reader) sampleOf(text string) string {
	trial := reader{purpose: r.purpose, vocabulary: r.vocabulary}
	rows, err := trial.splitText(text)
	if err != nil {
		return ""
	}
	t := trial.findTable(rows)
	_ = trial.chooseColumns(t) // without columns, any cell will do
	var firstCell string
	for _, row := range slices.Concat(t.body, t.above, []row{t.header}) {
		if name := splitNameCell(row.join(trial.Layout.Name)).name; !isASCII(name) {
			return name
		}
		for _, cell := range row.cells {
			if name := splitNameCell(cell).name; !isASCII(name) {
				firstCell = cmp.Or(firstCell, name)
			}
		}
	}
	return firstCell
}

func isASCII(text string) bool {
	return utf8.RuneCountInString(text) == len(text) && utf8.ValidString(text)
}
