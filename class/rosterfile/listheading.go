package rosterfile

import "strings"

// findListHeading finds the heading of a single column.
func (r *reader) findListHeading(rows []row) table {
	t := table{body: rows}
	if i := r.findHeadingForNames(rows); i >= 0 {
		t = splitAtHeader(rows, i)
	} else if len(rows) > 1 && r.looksLikeTitle(rows[0], rows[1:]) && r.judgeFirstRow(rows[0], true) {
		t = table{above: rows[:1], body: rows[1:]}
	}
	t.isList = true
	return t
}

// findHeadingForNames returns the index of a known heading near the top of a list, or -1.
// An entrant may be called Player, so such a word must stand where a heading would.
func (r *reader) findHeadingForNames(rows []row) int {
	const maxTitles = 3
	meaningAt := func(i int) meaning { return r.vocabulary.meaningOf(rows[i].cell(1)) }
	isPlainName := func(i int) bool { return i < len(rows) && (meaningAt(i) == fullName || meaningAt(i) == bareName) }
	for i := range min(len(rows), maxTitles+1) {
		switch {
		case !meaningAt(i).isName(), isPlainName(i + 1): // "Class list" and then "Name" are a title and a heading
		case i == 0, isPlainName(i), isAfterBlankLine(rows, i), i == 1 && r.looksLikeTitle(rows[0], rows[2:]):
			return i
		}
	}
	return -1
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
