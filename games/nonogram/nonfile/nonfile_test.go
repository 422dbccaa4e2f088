package nonfile_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
	"recess/internal/textfile"
)

// clean is as Bytes writes it. Its first row and its last column are empty.
const (
	credits = "title \"Café &amp; &quot;tea&quot;\"\nby \"Zoë\"\nlicense CC-BY-4.0\n"
	size    = "width 4\nheight 3\n"
	rows    = "\nrows\n0\n1,1\n3\n"
	columns = "\ncolumns\n2\n1\n2\n0\n"
	goal    = "\ngoal \"000010101110\"\n"
	clean   = credits + size + rows + columns + goal
)

func edited(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                clean,
		"any order":            goal + columns + rows + size + credits,
		"BOM":                  "\ufeff" + clean,
		"CRLF":                 edited("\n", "\r\n"),
		"CR":                   edited("\n", "\r"),
		"CRLF twice":           edited("\n0\n", "\r\r\n\r\r\n", "\n", "\r\r\n"),
		"UTF-16":               encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), edited("\n", "\r\n")),
		"UTF-16, big, no BOM":  encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Latin-1":              encoded(t, charmap.ISO8859_1, clean),
		"HTML escapes":         edited("é", "&eacute;", "ë", "&#235;"),
		"blank for 0":          edited("\n0\n", "\n\n"),
		"blank, no gap":        edited("\n0\n\n", "\n\n", "\n0\n", "\n\n", "3\n\n", "3\n"),
		"double spacing":       edited("\n", "\n\n"),
		"spaces":               edited("1,1", "1 1"),
		"commas and spaces":    edited("1,1", " 1 ,\t1, "),
		"indents":              edited("\n", " \n\u00a0 "),
		"capitals and colons":  edited("width ", "Width: ", "rows", "ROWS:", "license ", "Licence = "),
		"curly quotes":         edited(`"Zoë"`, "“Zoë”", `"000010101110"`, "“000010101110”"),
		"comments":             "# mine\n" + edited("0\n1,1\n", "\n# next\n1,1 # eyes\n"),
		"unknown keys":         edited("\ncolumns", "\nby_hand no\nsaved\n0110\ncolumns") + "====\n",
		"letters in the goal":  edited("000010101110", "0000#0é0aaa0"),
		"a wrapped goal":       edited("000010101110", "0000\n1010\n1110"),
		"more comments":        edited("1,1\n", "1,1\t# eyes\n", `"Zoë"`, `"Zoë" # me`, `1110"`, `1110" # cup`, "rows", "rows # three"),
		"prose":                "Rows and columns are below\nBy the way, it is a cup\nauthor \"Zoë\"\n" + clean,
		"a repeated key":       size + clean,
		"trimmed empty clues":  credits + size + goal + rows + "columns\n2\n1\n2",
		"controls in a credit": edited("Zoë", "\u202eZoë&#10;"),
	} {
		if f, err := nonfile.Parse([]byte(text)); err != nil || string(f.Bytes()) != clean {
			t.Errorf("%s: got %v, and\n%s", name, err, f.Bytes())
		}
	}
	f, err := nonfile.Parse([]byte(credits + size + rows + columns))
	if err != nil || f.Goal != nil || f.Credits != (nonfile.Credits{Title: `Café & "tea"`, By: "Zoë", Licence: "CC-BY-4.0"}) {
		t.Errorf("with no goal: got %+v, %v", f, err)
	}
}

func TestRepeatedCreditsAreJoinedAndALoneAmpersandIsKept(t *testing.T) {
	f, err := nonfile.Parse([]byte("title Q&notes #1\nby \"Ann\"\nby \"Bob\"\nauthor \"Cy\"\n" + size + rows + columns))
	if err != nil || f.Credits != (nonfile.Credits{Title: "Q&notes #1", By: "Ann; Bob; Cy"}) {
		t.Errorf("got %+v, %v", f.Credits, err)
	}
}

func TestARefusalNamesTheCauseAndTheLine(t *testing.T) {
	for want, text := range map[string]string{
		"it is not a .non file":                                              "",
		"it is not a text file":                                              "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"it is rich text":                                                    `{\rtf1 ` + clean,
		"it is over the limit of 256 KiB":                                    clean + strings.Repeat("\n", nonfile.MaxBytes-len(clean)+1),
		"it has no “width” line":                                             edited("width 4\n", ""),
		"it has no “columns” line":                                           size + rows,
		"line 1: “title” is longer than the limit of 1000":                   edited("Café", strings.Repeat("é", 1000)),
		"line 4: the width must be a number from 1 to the lim":               edited("width 4", "width 101"),
		"line 5: the height must be a number from 1":                         edited("height 3", "height three"),
		"line 9: “1a” has a letter, which makes it a run with a colour":      edited("1,1", "1a,1b"),
		"line 9: a clue is whole numbers":                                    edited("1,1", "1.1"),
		"line 10: a clue is whole numbers":                                   edited("\n3\n", "\n-3\n"),
		"line 13: a clue is whole numbers":                                   edited("columns\n2", "columns\ntwo"),
		"line 10: a run of 99999999999999999999 does not fit":                edited("\n3\n", "\n99999999999999999999\n"),
		"line 11: the height is 3, and this is one clue too m":               edited("\n3\n", "\n3\n1\n"),
		"line 7: the height is 3, but the clues under “rows” stop after 2":   edited("\n3\n", "\n"),
		"line 7: the height is 5, but the clues under “rows” stop after 3":   edited("height 3", "height 5"),
		"line 8: the width is 4, but the clues under “columns” stop after 2": size + rows + "columns\n2\n1",
		"line 18: the goal has 11 cells, and a grid of 4×3 ha":               edited("000010101110", "00010101110"),
		"line 26: “rows” was given on line 7 already":                        clean + "====\n" + clean,
		"line 19: “width” was given on line 4 already":                       clean + "width 5\n",
	} {
		if _, err := nonfile.Parse([]byte(text)); !errors.As(err, new(*textfile.Error)) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestBlameFindsTheLineOfAClue(t *testing.T) {
	f, err := nonfile.Parse([]byte(edited("1,1", "2,2")))
	if err != nil {
		t.Fatal(err)
	}
	_, fault := nonogram.Solve(f.Clues, f.Goal)
	if got, want := f.Blame(fault).Error(), "line 9: Row 2 has 4 cells, and its clue does not fit: it needs 5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{clean, edited("\n0\n", "\n\n"), edited("1,1", "1a"), edited("1010", "\n1010\n"), "\xff\xfew\x00", "rows\n1\nwidth 1\nheight 1\ncolumns\n1"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := nonfile.Parse(data)
		if err != nil {
			if !errors.As(err, new(*textfile.Error)) || len(err.Error()) > 300 {
				t.Fatalf("got %v", err)
			}
			return
		}
		again, err := nonfile.Parse(file.Bytes())
		if err != nil || again.Credits != file.Credits || string(again.Bytes()) != string(file.Bytes()) {
			t.Fatalf("%q came back as %q, %v", file.Bytes(), again.Bytes(), err)
		}
		if p, err := nonogram.Solve(file.Clues, file.Goal); err == nil && string(nonfile.File{Clues: p.Goal.Clues()}.Bytes()) != string(nonfile.File{Clues: file.Clues}.Bytes()) {
			t.Fatalf("%q does not meet the clues %v", p.Goal.Rows(), file.Clues)
		}
	})
}
