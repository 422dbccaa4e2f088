package rosterfile

import (
	"strings"
)

// MaxBytes is the size of the largest file that Read takes.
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
	// Columns are the headings that the names were under.
	// There are two for first and last names, and none for a plain list.
	Columns []string
	// Seeded is set if a Seed column gave the order.
	Seeded bool
	// Skipped are the lines that hold something but no entrant, such as a title.
	Skipped []int
}

// Read reads a list of names, or a table with commas, semicolons or tabs.
// It fails with a *textfile.Error, also if there are more than maxNames names.
func Read(data []byte, maxNames int) (Roster, error) {
	lines, err := readLines(data)
	if err != nil {
		return Roster{}, err
	}
	t, err := findTable(lines)
	if err != nil {
		return Roster{}, err
	}
	return t.read(maxNames)
}

// ReadTyped reads text that was typed into a form. Each line is one name, with any commas and quotes.
// It fails as Read does.
func ReadTyped(text string, maxNames int) (Roster, error) {
	b := newBuilder(maxNames)
	for i, line := range strings.Split(text, "\n") {
		name := tidy(line)
		if name == "" {
			continue
		}
		if err := b.add(i+1, name, noSeed); err != nil {
			return Roster{}, err
		}
	}
	return b.finish()
}
