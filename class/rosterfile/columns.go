package rosterfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"recess/internal/names"
)

// Content is what most of a column's cells look like.
type Content int

// The kinds of content.
const (
	Empty Content = iota
	// Words could be names or sections.
	Words
	Emails
	// IDs are long numbers, perhaps with a few letters.
	IDs
	// Codes are any other cells, such as logins, grades and dates.
	Codes
)

// Column is a column of a table.
type Column struct {
	Number ColumnNumber
	// Heading is "Column 2" or the like if the table gives none.
	Heading string
	// Example is a cell of the column. For a contest, one in a column of Words has no ID or email.
	Example string
	Content Content
	// IsDistinct is set if few of the cells are repeated.
	IsDistinct bool

	meaning meaning
	// sample has the first cells that are not empty.
	sample []string
	// isFull is set if most rows have something in the column.
	isFull bool
}

// describeColumns works out what each column of a table holds.
func (r *reader) describeColumns(t table) []Column {
	const sampleSize, maxHeadingRunes = 200, 100
	width := len(t.header.cells)
	for _, row := range t.body {
		width = max(width, len(row.cells))
	}
	columns := make([]Column, width)
	for i := range columns {
		c := Column{Number: ColumnNumber(i + 1), Heading: fmt.Sprint("Column ", i+1)}
		if heading := t.header.cell(c.Number); heading != "" {
			c.Heading, c.meaning = cut(heading, maxHeadingRunes), r.vocabulary.meaningOfColumn(heading)
		}
		filled := 0
		for _, row := range t.body {
			cell := row.cell(c.Number)
			if cell == "" || cell == "-" || cell == t.header.cell(c.Number) {
				continue
			}
			if filled++; len(c.sample) < sampleSize {
				c.sample = append(c.sample, cell)
			}
		}
		c.isFull = 2*filled > len(t.body)
		c.Content, c.Example = judgeContent(c.sample)
		c.IsDistinct = 3*len(slices.Compact(slices.Sorted(slices.Values(c.sample)))) > 2*len(c.sample)
		columns[i] = c
	}
	return columns
}

// takeExamples replaces the columns' examples with the cells of a row that is known to be a person's.
func (r *reader) takeExamples(person row) {
	for i, column := range r.Columns {
		cell := person.cell(column.Number)
		if r.purpose.IsForContest {
			cell = splitNameCell(cell).name
		}
		r.Columns[i].Example = cmp.Or(cell, column.Example)
	}
}

// judgeContent says what most of some cells look like, and gives one such cell.
func judgeContent(cells []string) (content Content, example string) {
	cells = top(cells)
	if len(cells) == 0 {
		return Empty, ""
	}
	isPlainID := func(cell string) bool { return isID(cell) && !looksLikeDateOrGrade(cell) || isRounded(cell) }
	switch {
	case most(cells, isEmail):
		return Emails, cells[slices.IndexFunc(cells, isEmail)]
	case most(cells, isPlainID):
		return IDs, cells[slices.IndexFunc(cells, isPlainID)]
	case most(cells, holdsName):
		return Words, splitNameCell(cells[slices.IndexFunc(cells, holdsName)]).name
	}
	return Codes, cells[0]
}

// looksLikeDateOrGrade tells 2026-09-10 and 100.00 from an ID such as 123-45-6789 or 21-104-567.
func looksLikeDateOrGrade(cell string) bool {
	parts := strings.FieldsFunc(cleanIdentifier(cell), func(r rune) bool { return strings.ContainsRune("-/.", r) })
	isShort := func(part string) bool { return len(part) <= 2 }
	return len(parts) == 3 && count(parts, isShort) >= 2 || len(parts) == 2 && strings.Contains(cell, ".")
}

// hasFullNames reports whether most of a column's cells have several words.
func (c Column) hasFullNames() bool {
	return most(c.sample, func(cell string) bool { return countWords(strings.ReplaceAll(cell, ",", " ")) > 1 })
}

// cut makes text safe to store, and no longer than some characters.
func cut(text string, maxRunes int) string {
	text = names.OneLine(text)
	if len(text) <= maxRunes {
		return text
	}
	runes := []rune(text)
	return string(runes[:min(len(runes), maxRunes)])
}

// HasKnownHeading reports whether the reader knows the column's heading, which then is surely nobody's details.
func (c Column) HasKnownHeading() bool { return c.meaning != unknown }

// CouldBeHalfOfName reports whether a column could hold given names, or family names.
func (c Column) CouldBeHalfOfName() bool {
	return c.Content == Words && (c.meaning == unknown || c.meaning.isName())
}
