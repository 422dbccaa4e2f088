// Package rosterfile reads the names out of a class list, as a person, a spreadsheet or a course site saves it.
package rosterfile

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"recess/internal/names"
	"recess/internal/textfile"
)

// MaxBytes is the largest file that Read takes.
const MaxBytes = 1 << 20

// Entry is a name, and the line that it is on.
type Entry struct {
	Name string
	Line int
}

// Roster is all that is kept of a file.
type Roster struct {
	// Entries have the best seed first.
	Entries []Entry
	// Columns are the headings that the names were under: one, two for first and last names, or none in a plain list.
	Columns []string
	// Seeded is set if a Seed column gave the order.
	Seeded bool
	// Skipped are the lines that hold something but no entrant, such as a title.
	Skipped []int
}

func quote(text string) string {
	const longest = 40
	if runes := []rune(names.Line(text)); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return "“" + names.Line(text) + "”"
}

const saveAsCSV = "it is a spreadsheet's own format, such as .xlsx. Save it as CSV, and attach that"

// CheckFilename refuses a workbook before it is downloaded, since one is often over MaxBytes too.
func CheckFilename(filename string) error {
	if slices.Contains([]string{".xlsx", ".xlsm", ".ods", ".numbers"}, strings.ToLower(path.Ext(filename))) {
		return textfile.Refuse(0, saveAsCSV)
	}
	return nil
}

// Read takes a list of names, or a table with commas, semicolons or tabs. It fails with a *textfile.Error, also for more names than most.
func Read(data []byte, most int) (Roster, error) {
	lines, err := decode(data)
	if err != nil {
		return Roster{}, err
	}
	t, err := findTable(lines)
	if err != nil {
		return Roster{}, err
	}
	return t.read(most)
}

// Typed takes one name a line, exactly as it stands. It fails as Read does.
func Typed(text string, most int) (Roster, error) {
	list := newList(most)
	for i, line := range strings.Split(text, "\n") {
		if name := tidy(line); name != "" {
			if err := list.add(i+1, name, 0); err != nil {
				return Roster{}, err
			}
		}
	}
	return list.finish()
}

func decode(data []byte) ([]string, error) {
	const zip, oldOffice, pdf = "PK\x03\x04", "\xd0\xcf\x11\xe0", "%PDF-"
	switch {
	case len(data) > MaxBytes:
		return nil, textfile.Refuse(0, "it is over the limit of 1 MiB")
	case bytes.HasPrefix(data, []byte(zip)), bytes.HasPrefix(data, []byte(oldOffice)):
		return nil, textfile.Refuse(0, saveAsCSV)
	}
	lines, isText := textfile.Guess(data)
	if !isText || bytes.HasPrefix(data, []byte(pdf)) {
		return nil, textfile.Refuse(0, "it is not a text file. Save it as CSV, and attach that")
	}
	for i, line := range lines {
		if strings.Trim(line, separators+" ") == "" { // a spreadsheet may save a million such rows
			lines[i] = ""
		}
	}
	return lines, nil
}
