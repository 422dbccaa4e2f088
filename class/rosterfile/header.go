package rosterfile

import (
	"cmp"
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

// findTableHeader takes the row with the best headings, or else judges the first row that is as full as the rest.
func (r *reader) findTableHeader(rows []row) table {
	first := findFirstFullRow(rows)
	best, bestScore := 0, 0
	for i, row := range top(rows) {
		known := r.vocabulary.countKnownHeadings(row)
		// One known word may be a title's label, or the role of a student.
		startsTable := i == first || i > first && rows[i-1].line < row.line-1 && row.hasSeveralCells()
		if known == 0 || known == 1 && !startsTable {
			continue
		}
		if score := known + r.bonusForNames(row); score > bestScore || score == 1 && bestScore == 1 {
			best, bestScore = i, score
		}
	}
	if bestScore > 0 {
		return r.joinSubheadings(rows, best)
	}
	for first > 0 && slices.ContainsFunc(rows[first-1].cells, isIdentifier) { // a student with some empty cells
		first--
	}
	if r.isUnknownHeader(rows[first], rows[first+1:]) {
		return splitAtHeader(rows, first)
	}
	return table{above: rows[:first], body: rows[first:]}
}

// findFirstFullRow skips the titles above a table, which have fewer cells than its usual row.
func findFirstFullRow(rows []row) int {
	var filled []int
	for _, row := range rows {
		if len(filled) < topRows && row.hasSeveralCells() {
			filled = append(filled, len(row.filledCells()))
		}
	}
	usual := slices.Sorted(slices.Values(filled))[len(filled)/2]
	return slices.IndexFunc(rows, func(r row) bool { return 3*len(r.filledCells()) > 2*usual })
}

// bonusForNames favours a header that plainly has names over the header of a summary above it.
func (r *reader) bonusForNames(header row) int {
	const bonus = 3
	isPlainName := func(m meaning) bool { return m == fullName || m == bareName || m == givenName || m == familyName }
	if slices.ContainsFunc(r.vocabulary.meaningsOf(header), isPlainName) {
		return bonus
	}
	return 0
}

// joinSubheadings splits rows at a header. Where "Name" spans "First" and "Last" below it, the header is both rows.
func (r *reader) joinSubheadings(rows []row, header int) table {
	for upper := max(header-1, 0); upper <= header && upper+1 < len(rows); upper++ {
		above, below := r.vocabulary.meaningsOf(rows[upper]), r.vocabulary.meaningsOf(rows[upper+1])
		spanned := slices.IndexFunc(below, func(m meaning) bool { return m == givenName || m == familyName })
		if spanned < 0 || spanned >= len(above) || !above[spanned].isName() || slices.Equal(above, below) {
			continue
		}
		t := splitAtHeader(rows, upper+1)
		t.above, t.header.cells = rows[:upper], make([]string, max(len(above), len(below)))
		t.header.width = max(rows[upper].width, rows[upper+1].width)
		for i := range t.header.cells {
			t.header.cells[i] = cmp.Or(rows[upper+1].cell(ColumnNumber(i+1)), rows[upper].cell(ColumnNumber(i+1)))
		}
		return t
	}
	return splitAtHeader(rows, header)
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
	mentionsSection := func(cell string) bool {
		return r.vocabulary.mentions(cell, section) || r.vocabulary.mentions(cell, group)
	}
	isSetApart := below[0].line > first.line+1 && below[1].line == below[0].line+1
	return isSetApart ||
		isOddOneOut(func(cell string) bool { return countWords(nameIn(cell)) == 1 }) ||
		isOddOneOut(func(cell string) bool { return hasDigit(nameIn(cell)) }) ||
		isOddOneOut(func(cell string) bool { return nameIn(cell) == removeListMarks(cell) }) ||
		isOddOneOut(func(cell string) bool { return !hasListMark(cell) }) ||
		isOddOneOut(func(cell string) bool { return !strings.Contains(cell, ",") }) ||
		isOddOneOut(func(cell string) bool { return r.vocabulary.mentions(cell, personNoun) }) ||
		mentionsSection(text) && !most(below, func(r row) bool { return mentionsSection(r.cell(1)) })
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
