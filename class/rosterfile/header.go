package rosterfile

import (
	"slices"
	"strings"

	"recess/internal/words"
)

// table is a file's rows, split at its header. The header of a table that has none is the zero row.
type table struct {
	above  []row
	header row
	body   []row
	// isList is set if each row has one cell.
	isList bool
}

func (r *reader) findTable(rows []row) table {
	if !slices.ContainsFunc(rows, row.hasSeveralCells) {
		return r.findListHeading(foldSingleColumn(rows))
	}
	t := r.findTableHeader(rows)
	r.joinSplitNames(t)
	return t
}

func splitAtHeader(rows []row, i int) table {
	return table{above: rows[:i], header: rows[i], body: rows[i+1:]}
}

// findTableHeader takes the row with the most known headings, or else judges the first row that is as full as the rest.
func (r *reader) findTableHeader(rows []row) table {
	var filled []int
	for _, row := range top(rows) {
		if row.hasSeveralCells() {
			filled = append(filled, len(row.filledCells()))
		}
	}
	if len(filled) == 0 {
		return table{body: rows}
	}
	usual := slices.Sorted(slices.Values(filled))[len(filled)/2]
	first := slices.IndexFunc(rows, func(r row) bool { return 3*len(r.filledCells()) > 2*usual })

	best, mostKnown := 0, 0
	for i, row := range top(rows) {
		known := r.vocabulary.countKnownHeadings(row)
		// One known word may be a title's label, or the role of a student.
		startsTable := i == first || i > first && rows[i-1].line < row.line-1 && row.hasSeveralCells()
		if known >= max(mostKnown+1, 2) || known == 1 && mostKnown <= 1 && startsTable {
			best, mostKnown = i, known
		}
	}
	if mostKnown > 0 {
		return splitAtHeader(rows, best)
	}
	for first > 0 && slices.ContainsFunc(rows[first-1].cells, isIdentifier) { // a student with some empty cells
		first--
	}
	if r.isUnknownHeader(rows[first], rows[first+1:]) {
		return splitAtHeader(rows, first)
	}
	return table{above: rows[:first], body: rows[first:]}
}

// isUnknownHeader reports whether a row has words where the rows below have numbers or emails.
// Where every column holds words, it cannot tell.
func (r *reader) isUnknownHeader(first row, below []row) bool {
	isDetail := func(cell string) bool { return hasDigit(cell) && !holdsName(cell) || isEmail(cell) }
	if slices.ContainsFunc(first.cells, isIdentifier) || len(below) == 0 {
		return false
	}
	hasDetails := false
	for i, cell := range first.cells {
		if most(top(below), func(r row) bool { return isDetail(r.cell(ColumnNumber(i + 1))) }) {
			if hasLetter(cell) && !hasDigit(cell) {
				return true
			}
			hasDetails = true
		}
	}
	return r.judgeFirstRow(first, !hasDetails)
}

// judgeFirstRow reports whether a row that could be either a heading or a person is a heading.
// The user's choice counts, and otherwise the guess, with a doubt.
func (r *reader) judgeFirstRow(first row, looksLikeHeading bool) bool {
	r.FirstRow = r.choices.FirstRow
	if r.FirstRow == FirstRowUnset {
		taken := "a name"
		r.FirstRow = FirstRowIsPerson
		if looksLikeHeading {
			taken, r.FirstRow = "a heading", FirstRowIsHeading
		}
		r.doubt("I took line %d, %s, for %s.", first.line, words.Quote(first.describe()), taken)
	}
	return r.FirstRow == FirstRowIsHeading
}

// describe returns the words of a row, without any ID or email.
func (r row) describe() string {
	var parts []string
	for _, cell := range r.cells[:min(len(r.cells), 4)] {
		if holdsName(cell) {
			parts = append(parts, splitNameCell(cell).name)
		}
	}
	return strings.Join(parts, ", ")
}

// findListHeading finds the heading of a single column. An entrant further down may be called Player.
func (r *reader) findListHeading(rows []row) (t table) {
	defer func() { t.isList = true }()
	const maxTitles = 3
	heading := -1
	for i, row := range rows[:min(len(rows), maxTitles+1)] {
		m := r.vocabulary.meaningOf(row.cell(1))
		isSetApart := i == 0 || rows[i-1].line < row.line-1
		isPlainest := m == fullName || m == bareName
		if m.isName() && (isSetApart && heading < 0 || isPlainest && (heading < 0 || heading == i-1)) ||
			m.isName() && i == 1 && heading < 0 && r.looksLikeTitle(rows[0], rows[2:]) {
			heading = i
		}
	}
	switch {
	case heading >= 0:
		return splitAtHeader(rows, heading)
	case len(rows) > 1 && r.looksLikeTitle(rows[0], rows[1:]) && r.judgeFirstRow(rows[0], true):
		return table{above: rows[:1], body: rows[1:]}
	}
	return table{body: rows}
}

// looksLikeTitle reports whether the first line of a list is unlike nearly all of the lines below it.
func (r *reader) looksLikeTitle(first row, below []row) bool {
	const fewestToCompare = 3
	text := first.cell(1)
	if isListHeading(text) || hasListMark(text) {
		return false // the first is skipped without any doubt, and the second is an item
	}
	if r.vocabulary.meaningOf(text) != unknown {
		return true
	}
	if len(below) < fewestToCompare {
		return false
	}
	below = top(below)
	isOddOneOut := func(passes func(string) bool) bool {
		return passes(text) && 5*count(below, func(r row) bool { return passes(r.cell(1)) }) <= len(below)
	}
	nameIn := func(cell string) string { return splitNameCell(removeListMarks(cell)).name }
	isSetApart := below[0].line > first.line+1 && below[1].line == below[0].line+1
	return isSetApart ||
		isOddOneOut(func(cell string) bool { return countWords(nameIn(cell)) == 1 }) ||
		isOddOneOut(func(cell string) bool { return hasDigit(nameIn(cell)) }) ||
		isOddOneOut(func(cell string) bool { return nameIn(cell) == removeListMarks(cell) }) ||
		isOddOneOut(func(cell string) bool { return !hasListMark(cell) }) ||
		isOddOneOut(func(cell string) bool { return !strings.Contains(cell, ",") }) ||
		isOddOneOut(func(cell string) bool { return r.vocabulary.mentions(cell, personNoun) })
}

// isListHeading reports whether a line of a list is marked as a heading, as "Lab A:" is.
func isListHeading(text string) bool {
	return strings.HasSuffix(text, ":") && strings.Count(text, ":") == 1
}

// joinSplitNames mends the rows in which a name such as Lovelace, Ada lacks its quotes, and so fills two cells.
// The sign is a space after the name's comma, in a row that is too wide or whose other commas have no space.
func (r *reader) joinSplitNames(t table) {
	meanings := r.vocabulary.meaningsOf(t.header)
	if count(meanings, meaning.isName) != 1 {
		return
	}
	column := slices.IndexFunc(meanings, meaning.isName)
	firstMended := 0
	for i := range t.body {
		row := &t.body[i]
		family, given := row.cell(ColumnNumber(column+1)), row.cell(ColumnNumber(column+2))
		isSpacedAlike := strings.Count(row.raw, ", ") >= len(row.cells)-1 && len(row.cells) <= t.header.width
		if isSpacedAlike || !holdsName(given) || !strings.Contains(row.raw, family+", "+given) {
			continue
		}
		row.cells = slices.Replace(row.cells, column, column+2, family+", "+given)
		if firstMended == 0 {
			firstMended = row.line
			r.doubt("On line %d, I took the comma in %s to be part of the name.",
				row.line, words.Quote(splitNameCell(row.cells[column]).name))
		}
	}
}
