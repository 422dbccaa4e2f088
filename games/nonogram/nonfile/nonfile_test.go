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

// clean is a file as Bytes writes it. Its first row and its last column are empty.
const (
	credits = "title \"Café &amp; &quot;tea&quot;\"\nby \"Zoë\"\nlicense CC-BY-4.0\n"
	size    = "width 4\nheight 3\n"
	rows    = "\nrows\n0\n1,1\n3\n"
	columns = "\ncolumns\n2\n1\n2\n0\n"
	goal    = "\ngoal \"000010101110\"\n"
	clean   = credits + size + rows + columns + goal
)

// longComment is more ASCII than the 1,024 bytes by which an encoding is judged.
func longComment() string { return strings.Repeat("# padding\n", 200) }

// edit returns the clean file with some replacements.
func edit(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }

func encode(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	data, err := as.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustParse(t *testing.T, text string) nonfile.File {
	t.Helper()
	f, err := nonfile.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v, in %q", err, text)
	}
	return f
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                 clean,
		"any order":             goal + columns + rows + size + credits,
		"BOM":                   "\ufeff" + clean,
		"CRLF":                  edit("\n", "\r\n"),
		"CR":                    edit("\n", "\r"),
		"CRLF twice":            edit("\n0\n", "\r\r\n\r\r\n", "\n", "\r\r\n"),
		"UTF-16":                encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), edit("\n", "\r\n")),
		"UTF-16, big-endian":    encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-8, credits last":   longComment() + size + rows + columns + goal + credits,
		"Latin-1, credits last": encode(t, charmap.ISO8859_1, longComment()+size+rows+columns+goal+credits),
		"an accent at the end":  edit("é", "&eacute;", "by \"Zoë\"\n", "") + "by Zoë",
		"Latin-1":               encode(t, charmap.ISO8859_1, clean),
		"HTML escapes":          edit("é", "&eacute;", "ë", "&#235;"),
		"blank for 0":           edit("\n0\n", "\n\n"),
		"blank, no gap":         edit("\n0\n\n", "\n\n", "\n0\n", "\n\n", "3\n\n", "3\n"),
		"double spacing":        edit("\n", "\n\n"),
		"spaces":                edit("1,1", "1 1"),
		"commas and spaces":     edit("1,1", " 1 ,\t1, "),
		"indents":               edit("\n", " \n\u00a0 "),
		"capitals and colons":   edit("width ", "Width: ", "rows", "ROWS:", "license ", "Licence = "),
		"curly quotes":          edit(`"Zoë"`, "“Zoë”", `"000010101110"`, "“000010101110”"),
		"comments":              "# mine\n" + edit("0\n1,1\n", "\n# next\n1,1 # eyes\n"),
		"unknown keys":          edit("\ncolumns", "\nby_hand no\nsaved\n0110\ncolumns") + "====\n",
		"letters in the goal":   edit("000010101110", "0000#0é0aaa0"),
		"a wrapped goal":        edit("000010101110", "0000\n1010\n1110"),
		"comments on clues":     edit("1,1\n", "1,1\t# eyes\n", "rows", "rows # three"),
		"comments on values":    edit(`"Zoë"`, `"Zoë" # me`, `1110"`, `1110" # cup`),
		"prose":                 "Rows and columns are below\nBy the way, it is a cup\nauthor \"Zoë\"\n" + clean,
		"a repeated key":        size + clean,
		"trimmed empty clues":   credits + size + goal + rows + "columns\n2\n1\n2",
		"controls in a credit":  edit("Zoë", "\u202eZoë&#10;"),
	} {
		t.Run(name, func(t *testing.T) {
			if got := string(mustParse(t, text).Bytes()); got != clean {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestTheGoalIsOptional(t *testing.T) {
	f := mustParse(t, credits+size+rows+columns)
	if f.Goal != nil || f.Credits != (nonfile.Credits{Title: `Café & "tea"`, By: "Zoë", Licence: "CC-BY-4.0"}) {
		t.Errorf("got %+v", f)
	}
}

func TestRepeatedCreditsAreJoinedAndALoneAmpersandIsKept(t *testing.T) {
	f := mustParse(t, "title Q&notes #1\nby \"Ann\"\nby \"Bob\"\nauthor \"Cy\"\n"+size+rows+columns)
	if f.Credits != (nonfile.Credits{Title: "Q&notes #1", By: "Ann; Bob; Cy"}) {
		t.Errorf("got %+v", f.Credits)
	}
}

func TestARefusalNamesTheCauseAndTheLine(t *testing.T) {
	unmarkedUTF16 := encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean)
	for _, c := range []struct{ text, want string }{
		{"", "it is not a .non file"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "it is not a text file"},
		{unmarkedUTF16, "it is not a text file, or is UTF-16 with no byte order mark. Save it as UTF-8"},
		{`{\rtf1 ` + clean, "it is rich text"},
		{clean + strings.Repeat("\n", nonfile.MaxBytes-len(clean)+1), "it is over the limit of 256 KiB"},
		{edit("width 4\n", ""), "it has no “width” line"},
		{size + rows, "it has no “columns” line"},
		{edit("Café", strings.Repeat("é", 1000)), "line 1: “title” is longer than the limit of 1000"},
		{"\ufeff" + edit("ë", "\xeb"), "line 2: “by” has a character that was lost"},
		{clean + longComment() + "copyright Zo\xeb", "line 219: “copyright” has a character that was lost"},
		{edit("width 4", "width 101"), "line 4: the width must be a number from 1 to the limit"},
		{edit("height 3", "height three"), "line 5: the height must be a number from 1"},
		{edit("1,1", "1a,1b"), "line 9: “1a” has a letter, which makes it a run with a colour"},
		{edit("1,1", "1.1"), "line 9: a clue is whole numbers"},
		{edit("\n3\n", "\n-3\n"), "line 10: a clue is whole numbers"},
		{edit("columns\n2", "columns\ntwo"), "line 13: a clue is whole numbers"},
		{edit("\n3\n", "\n99999999999999999999\n"), "line 10: a run of 99999999999999999999 does not fit"},
		{edit("\n3\n", "\n3\n1\n"), "line 11: the height is 3, and this is one clue too many"},
		{edit("\n3\n", "\n"), "line 7: the height is 3, but the clues under “rows” stop after 2"},
		{edit("height 3", "height 5"), "line 7: the height is 5, but the clues under “rows” stop after 3"},
		{size + rows + "columns\n2\n1", "line 8: the width is 4, but the clues under “columns” stop after 2"},
		{edit("000010101110", "00010101110"), "line 18: the goal has 11 cells, and a grid of 4×3 has"},
		{clean + "====\n" + clean, "line 26: “rows” was given on line 7 already"},
		{clean + "width 5\n", "line 19: “width” was given on line 4 already"},
	} {
		_, err := nonfile.Parse([]byte(c.text))
		if !errors.As(err, new(*textfile.Error)) || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestBlameFindsTheLineOfAClue(t *testing.T) {
	f := mustParse(t, edit("1,1", "2,2"))
	_, fault := nonogram.Solve(f.Clues, f.Goal)
	const want = "line 9: Row 2 has 4 cells, and its clue does not fit: it needs 5"
	if got := f.LocateError(fault).Error(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzParse checks that any file is refused in few words, or else survives being written and read again.
func FuzzParse(f *testing.F) {
	for _, text := range []string{
		clean,
		edit("\n0\n", "\n\n"),
		edit("1,1", "1a"),
		edit("1010", "\n1010\n"),
		"\xff\xfew\x00",
		"rows\n1\nwidth 1\nheight 1\ncolumns\n1",
	} {
		f.Add([]byte(text))
	}
	formatClues := func(clues nonogram.Clues) string { return string(nonfile.File{Clues: clues}.Bytes()) }
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := nonfile.Parse(data)
		if err != nil {
			if !errors.As(err, new(*textfile.Error)) || len(err.Error()) > 300 {
				t.Fatalf("got %v", err)
			}
			return
		}
		written := string(file.Bytes())
		again := mustParse(t, written)
		if again.Credits != file.Credits || string(again.Bytes()) != written {
			t.Fatalf("%q came back as %q", written, again.Bytes())
		}
		puzzle, err := nonogram.Solve(file.Clues, file.Goal)
		if err != nil {
			return
		}
		if formatClues(puzzle.Goal.Clues()) != formatClues(file.Clues) {
			t.Fatalf("%q does not meet the clues %v", puzzle.Goal.Rows(), file.Clues)
		}
	})
}
