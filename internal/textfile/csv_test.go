package textfile_test

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"recess/internal/proptest"
	"recess/internal/textfile"
)

func TestOnlyWhatCouldBeAFormulaIsChanged(t *testing.T) {
	for cell, want := range map[string]string{
		"=1+1":        "'=1+1",
		"+1":          "'+1",
		"-1":          "'-1",
		"@SUM(A1)":    "'@SUM(A1)",
		"＝1":          "'＝1",
		" =1":         `" '=1"`,
		"a;=1":        "a;'=1",
		"a = b - c":   "a = b - c",
		"李雷":          "李雷",
		"Last, First": `"Last, First"`,
		`say "hi"`:    `"say ""hi"""`,
		"<@21>":       "<@21>",
	} {
		got, err := textfile.CSV([][]string{{cell, "x"}})
		if err != nil {
			t.Fatal(err)
		}
		if string(got) != "\ufeff"+want+",x\r\n" {
			t.Errorf("%q: got %q", cell, got)
		}
	}
}

func TestNoCellIsAFormulaWhateverTheLocaleSplitsAt(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		anyCell := rapid.StringOfN(rapid.RuneFrom([]rune("=+-@;,\"\t\r\n a")), 0, 8, -1)
		row := rapid.SliceOfN(anyCell, 1, 3).Draw(t, "row")
		file, err := textfile.CSV([][]string{row})
		if err != nil {
			t.Fatal(err)
		}
		file = bytes.TrimPrefix(file, []byte("\ufeff"))
		rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		cells := strings.FieldsFunc(string(file), func(r rune) bool { return strings.ContainsRune(";\t\r\n", r) })
		for _, row := range rows {
			cells = append(cells, row...)
		}
		for _, cell := range cells {
			if strings.IndexAny(strings.TrimLeft(cell, " \"\t\r\n"), "=+-@") == 0 {
				t.Fatalf("the cell %q in %q", cell, file)
			}
		}
	})
}
