package rosterfile

import (
	"slices"
	"strings"

	"recess/internal/words"
)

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
