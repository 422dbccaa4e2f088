package roster

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"recess/internal/names"
	"recess/internal/words"
)

const (
	separators = "\t;,"
	// A header is among this many rows at the top.
	headerDepth = 20
	// Over a single column, any more lines than this may as well be names, above an entrant called Player.
	mostTitles = 3
)

// table is a file with its separator and its header settled. A plain list has a header on line 0.
type table struct {
	lines     []string
	separator rune
	header    header
}

// findTable takes the first of the rows that are most like a header, under any separator.
func findTable(lines []string) table {
	best := table{lines: lines}
	for _, separator := range separators {
		depth := 0
		for r := range rows(lines, separator) {
			if h, hasNames := asHeader(r); hasNames && h.likeness() > best.header.likeness() {
				best.separator, best.header = separator, h
			}
			if depth++; depth == headerDepth {
				break
			}
		}
	}
	if len(best.header.filled()) <= 1 {
		best.separator = listSeparator(lines[best.header.line:])
	}
	return best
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
	l, h := newList(most), t.header
	nameColumns, seedColumn := []int(nil), -1
	if h.line > 0 {
		var err error
		if nameColumns, err = h.nameColumns(); err != nil {
			return Roster{}, err
		}
		if seedColumn, err = h.seedColumn(); err != nil {
			return Roster{}, err
		}
	}
	for _, column := range nameColumns {
		l.Columns = append(l.Columns, tidy(h.cells[column]))
	}

	for r := range rows(t.lines, t.separator) {
		switch {
		case r.unclosed:
			return Roster{}, refuse(r.line, "a quotation mark opens here, and is not closed")
		case r.line == h.line && len(h.filled()) == 1 && len(l.Skipped) > mostTitles:
			return Roster{}, refuse(r.line, "%s could be a heading or a name. Put the heading Name on the first line", quote(r.raw))
		case r.line == h.line, isWrapping(r):
			continue
		}
		name, err := t.nameIn(r, nameColumns)
		if err != nil {
			return Roster{}, err
		}
		if name == "" {
			l.Skipped = append(l.Skipped, r.line)
			continue
		}
		seed, err := seedIn(r, seedColumn)
		if err != nil {
			return Roster{}, err
		}
		if err := l.add(r.line, name, seed); err != nil {
			return Roster{}, err
		}
	}
	return l.finish()
}

// isWrapping tells the first line that some programs write for Excel, and the fences of a list that was copied from a chat.
func isWrapping(r row) bool {
	return strings.HasPrefix(r.raw, "```") || r.line == 1 && strings.HasPrefix(strings.ToLower(strings.TrimPrefix(r.raw, `"`)), "sep=")
}

// nameIn returns "" for a row that is no entrant.
func (t table) nameIn(r row, columns []int) (string, error) {
	h := t.header
	switch {
	case r.line < h.line:
		return "", nil
	case len(h.filled()) <= 1:
		return t.onlyName(r)
	case slices.Equal(r.cells, h.cells): // a header repeats where lists were joined
		return "", nil
	case len(r.cells) > t.width():
		return "", refuse(r.line, "it has %d cells, and the header has %d. Put quotation marks round a name with a comma", len(r.cells), t.width())
	}
	parts := make([]string, len(columns))
	for i, column := range columns {
		parts[i] = r.cell(column)
	}
	name := words.Join(" ", parts...)
	// Canvas puts the last two among the students of a gradebook.
	if slices.Contains([]string{"total", "points possible", "student, test"}, names.Key(name)) {
		return "", nil
	}
	return oneLine(r, name)
}

// oneLine refuses a line break, which is how two stray quotation marks would join two names.
func oneLine(r row, name string) (string, error) {
	if strings.Contains(strings.TrimSpace(name), "\n") {
		return "", refuse(r.line, "%s runs over more than one line", quote(name))
	}
	return tidy(name), nil
}

// width counts the header's empty cells at the end too, since a spreadsheet saves columns that have no heading.
func (t table) width() int {
	raw := strings.TrimRight(t.header.raw, ` "`)
	return len(t.header.cells) + len(raw) - len(strings.TrimRight(raw, string(t.separator)))
}

// onlyName reads a row of a single column. There, Lovelace, Ada needs no quotes.
func (t table) onlyName(r row) (string, error) {
	cells := r.filled()
	if len(cells) == 1 {
		return oneLine(r, cells[0])
	}
	joined := strings.Join(cells, ", ")
	if len(cells) == 2 && t.separator == ',' && strings.Contains(r.raw, joined) && !slices.ContainsFunc(cells, isData) {
		return tidy(joined), nil
	}
	return "", refuse(r.line, "it has %d cells, and no heading says which holds the name. Add a header with a Name column, or put quotation marks round the whole name", len(cells))
}

// isData tells a number, an id or an address from half of a name, which may end in a digit or two.
func isData(cell string) bool {
	digits := 0
	for _, r := range cell {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits > 3 || strings.Contains(cell, "@") || !strings.ContainsFunc(cell, unicode.IsLetter)
}

// seedIn returns 0 for an empty cell.
func seedIn(r row, column int) (int, error) {
	cell := tidy(r.cell(column))
	if cell == "" {
		return 0, nil
	}
	// A spreadsheet may write 3 as 3.0 or 3,00. But 1,000 could be a thousand.
	whole, fraction, _ := strings.Cut(strings.Replace(strings.TrimPrefix(names.Key(cell), "#"), ",", ".", 1), ".")
	seed, err := strconv.Atoi(whole)
	if err != nil || seed < 1 || !slices.Contains([]string{"", "0", "00"}, fraction) {
		return 0, refuse(r.line, "the seed %s is not a whole number from 1 up, in plain digits", quote(cell))
	}
	return seed, nil
}
