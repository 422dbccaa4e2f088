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
		score := r.scoreHeader(row)
		// One known word may be a title's label, or the role of a student. It counts only where a table starts.
		startsTable := i == first || i > first && isAfterBlankLine(rows, i)
		if score > max(bestScore, 1) || score == 1 && bestScore <= 1 && startsTable {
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

// scoreHeader counts a row's known headings. A plain heading for names counts for more, so that the list's header
// beats that of a summary above it.
func (r *reader) scoreHeader(header row) int {
	const bonus = 3
	known := r.vocabulary.countKnownHeadings(header)
	if known == 0 || !header.hasSeveralCells() {
		return 0
	}
	isPlainName := func(m meaning) bool { return m == fullName || m == bareName || m == givenName || m == familyName }
	if slices.ContainsFunc(r.vocabulary.meaningsOf(header), isPlainName) {
		return known + bonus
	}
	return known
}

func isAfterBlankLine(rows []row, i int) bool { return i > 0 && rows[i-1].line < rows[i].line-1 }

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
