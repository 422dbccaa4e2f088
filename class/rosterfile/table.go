package rosterfile

import (
	"slices"
	"strings"

	"recess/internal/textfile"
	"recess/internal/words"
)

const (
	separators = "\t;,"
	// maxHeaderRow is how many rows at the top of a file are searched for a header.
	maxHeaderRow = 20
)

// table is a file whose layout is known. A plain list has an empty header on line 0, and no name columns.
type table struct {
	lines       []string
	separator   rune
	header      header
	nameColumns []int
	seedColumn  int
}

// findTable works out the layout of a file.
func findTable(lines []string) (table, error) {
	h, separator, above := findHeader(lines)
	if h.couldBeEntrant(above) {
		return table{}, textfile.Refuse(h.line,
			"%s could be a header or an entrant. Put a header with a Name column on the first line", words.Quote(h.raw))
	}
	if h.isOneColumn() {
		separator = findListSeparator(lines[h.line:])
	}
	nameColumns, err := h.findNameColumns()
	if err != nil {
		return table{}, err
	}
	seeds, err := h.findSeedColumn()
	if err != nil {
		return table{}, err
	}
	return table{lines: lines, separator: separator, header: h, nameColumns: nameColumns, seedColumn: seeds}, nil
}

// findHeader tries each separator, and returns the first header with the best score, and the rows above that header.
func findHeader(lines []string) (best header, bestSeparator rune, above []row) {
	for _, separator := range separators {
		var seen []row
		for r := range parseRows(lines, separator) {
			h, hasNames := parseHeader(r)
			// In one column, "Players" and then "Name" are a title and a heading.
			followsBest := len(seen) > 0 && seen[len(seen)-1].line == best.line
			bestIsTitle := followsBest && best.isOneColumn() && best.has(entrantColumn) && h.has(fullNameColumn)
			if hasNames && (h.score() > best.score() || bestIsTitle) {
				best, bestSeparator, above = h, separator, seen
			}
			seen = append(seen, r)
			if len(seen) == maxHeaderRow {
				break
			}
		}
	}
	return best, bestSeparator, above
}

// findListSeparator finds what would split the lines of a single column, so that a second column is noticed.
func findListSeparator(lines []string) rune {
	for _, separator := range separators {
		for r := range parseRows(lines, separator) {
			if len(r.cells) > 1 || strings.HasSuffix(r.raw, string(separator)) {
				return separator
			}
		}
	}
	return ','
}

// read takes the entries from all the rows.
func (t table) read(maxNames int) (Roster, error) {
	b := newBuilder(maxNames)
	for _, column := range t.nameColumns {
		b.Columns = append(b.Columns, tidy(t.header.cells[column]))
	}
	var previous row
	for r := range parseRows(t.lines, t.separator) {
		if err := t.readRow(b, r, previous); err != nil {
			return Roster{}, err
		}
		previous = r
	}
	return b.finish()
}

// readRow adds a row's entrant to b, or skips a row that has no entrant.
func (t table) readRow(b *builder, r, previous row) error {
	// The header is repeated where two lists were joined.
	repeatsHeader := !t.header.isOneColumn() && slices.Equal(r.cells, t.header.cells)
	switch {
	case r.hasUnclosedQuote:
		return textfile.Refuse(r.line, "a quotation mark opens here, and is not closed")
	case r.line == t.header.line, isCodeFence(r), isSeparatorHint(r):
		return nil
	case r.line > t.header.line && repeatsHeader && len(previous.filledCells()) == 1:
		return textfile.Refuse(previous.line,
			"%s could be a title or an entrant. Keep one header, with all the names under it",
			words.Quote(previous.filledCells()[0]))
	case r.line < t.header.line, repeatsHeader:
		b.Skipped = append(b.Skipped, r.line)
		return nil
	}
	return t.readEntrant(b, r)
}

// isCodeFence reports whether a row is the ``` round a list that was copied from a chat.
func isCodeFence(r row) bool { return strings.HasPrefix(r.raw, "```") }

// isSeparatorHint reports whether a row is the "sep=;" that some programs write first, for Excel.
func isSeparatorHint(r row) bool {
	return r.line == 1 && strings.HasPrefix(strings.ToLower(strings.TrimPrefix(r.raw, `"`)), "sep=")
}

func (t table) readEntrant(b *builder, r row) error {
	name, err := t.readName(r)
	if err != nil {
		return err
	}
	// Two stray quotation marks would join two names, with a line break between them.
	if strings.Contains(strings.TrimSpace(name), "\n") {
		return textfile.Refuse(r.line, "%s runs over more than one line", words.Quote(name))
	}
	if tidy(name) == "" {
		if len(b.Skipped) >= b.maxNames {
			return textfile.Refuse(r.line,
				"over %s rows have no name. Delete those, or check which column has the names",
				words.Commas(b.maxNames))
		}
		b.Skipped = append(b.Skipped, r.line)
		return nil
	}
	seed, err := t.readSeed(r)
	if err != nil {
		return err
	}
	return b.add(r.line, tidy(name), seed)
}
