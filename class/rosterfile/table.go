package rosterfile

import (
	"slices"
	"strings"

	"recess/internal/textfile"
	"recess/internal/words"
)

const (
	separators = "\t;,"
	// A header is among this many rows at the top.
	headerDepth = 20
)

// table is a file with its layout settled. A plain list has a header on line 0, and no name columns.
type table struct {
	lines       []string
	separator   rune
	header      header
	nameColumns []int
	seedColumn  int
}

// findTable takes the first of the rows that are most like a header, under any separator.
func findTable(lines []string) (t table, err error) {
	t.lines = lines
	var above []row
	for _, separator := range separators {
		var seen []row
		for r := range rows(lines, separator) {
			h, hasNames := asHeader(r)
			// In one column, Players and then Name are a title and a heading.
			underTitle := t.header.isOneColumn() && len(t.header.columns[entrant]) > 0 && len(seen) > 0 && seen[len(seen)-1].line == t.header.line
			if hasNames && (h.likeness() > t.header.likeness() || underTitle && len(h.columns[fullName]) > 0) {
				t.separator, t.header, above = separator, h, seen
			}
			if seen = append(seen, r); len(seen) == headerDepth {
				break
			}
		}
	}
	if t.header.doubtful(above) {
		return t, textfile.Refuse(t.header.line, "%s could be a header or an entrant. Put a header with a Name column on the first line", quote(t.header.raw))
	}
	if t.header.isOneColumn() {
		t.separator = listSeparator(lines[t.header.line:])
	}
	if t.nameColumns, err = t.header.nameColumns(); err != nil {
		return t, err
	}
	t.seedColumn, err = t.header.seedColumn()
	return t, err
}

// listSeparator finds what would split the lines of a single column, so that a second one is noticed.
func listSeparator(lines []string) rune {
	for _, separator := range separators {
		for r := range rows(lines, separator) {
			if len(r.cells) > 1 || strings.HasSuffix(r.raw, string(separator)) {
				return separator
			}
		}
	}
	return ','
}

func (t table) read(most int) (Roster, error) {
	l := newList(most)
	for _, column := range t.nameColumns {
		l.Columns = append(l.Columns, tidy(t.header.cells[column]))
	}
	var previous row
	for r := range rows(t.lines, t.separator) {
		var err error
		switch {
		case r.unclosed:
			err = textfile.Refuse(r.line, "a quotation mark opens here, and is not closed")
		case r.line == t.header.line, isWrapping(r):
		case r.line < t.header.line:
			l.Skipped = append(l.Skipped, r.line)
		case t.header.isOneColumn() || !slices.Equal(r.cells, t.header.cells):
			err = t.enter(l, r)
		case len(previous.filled()) == 1: // the header repeats where lists were joined
			err = textfile.Refuse(previous.line, "%s could be a title or an entrant. Keep one header, with all the names under it", quote(previous.filled()[0]))
		default:
			l.Skipped = append(l.Skipped, r.line)
		}
		if err != nil {
			return Roster{}, err
		}
		previous = r
	}
	return l.finish()
}

// isWrapping tells the first line that some programs write for Excel, and the fences of a list that was copied from a chat.
func isWrapping(r row) bool {
	return strings.HasPrefix(r.raw, "```") || r.line == 1 && strings.HasPrefix(strings.ToLower(strings.TrimPrefix(r.raw, `"`)), "sep=")
}

func (t table) enter(l *list, r row) error {
	name, err := t.nameIn(r)
	if err != nil {
		return err
	}
	// A line break is how two stray quotation marks would join two names.
	if strings.Contains(strings.TrimSpace(name), "\n") {
		return textfile.Refuse(r.line, "%s runs over more than one line", quote(name))
	}
	if tidy(name) == "" {
		if len(l.Skipped) >= l.most {
			return textfile.Refuse(r.line, "over %s rows have no name. Delete those, or check which column has the names", words.Commas(l.most))
		}
		l.Skipped = append(l.Skipped, r.line)
		return nil
	}
	seed, err := seedIn(r, t.seedColumn)
	if err != nil {
		return err
	}
	return l.add(r.line, tidy(name), seed)
}
