package rosterfile

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"recess/class/roster"
	"recess/internal/textfile"
	"recess/internal/words"
)

const (
	// topRows is how many rows at the top of a file are searched for its layout and its headings.
	topRows = 40
	// maxRows leaves room for a list that has each student twice, and for rows that are no students.
	maxRows = 3 * roster.MaxStudents
	// maxColumns is how many columns are looked at. Every gradebook puts its students' details before their grades.
	maxColumns = 60
	// maxCellBytes is far more than any name or identifier takes. The rest of an essay is not looked at.
	maxCellBytes = 2048
)

// row is a line of a file with something in it.
type row struct {
	line int
	// cells are tidy, and there are no empty cells at their end.
	cells []string
	// width counts the cells that the line has in a text file, empty ones too.
	width int
	// raw is the line as it is in a text file with commas between its cells.
	raw string
	// hasLineBreak lists the columns whose cell runs over more than one line.
	hasLineBreak []ColumnNumber
}

func newRow(line int, cells []string) row {
	r := row{line: line, width: len(cells)}
	cells = cells[:min(len(cells), maxColumns)]
	for len(cells) > 0 && tidy(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	r.cells = make([]string, len(cells))
	for i, cell := range cells {
		if len(cell) > maxCellBytes {
			cell = strings.ToValidUTF8(cell[:maxCellBytes], "")
		}
		r.cells[i] = tidy(cell)
		if strings.Contains(strings.TrimSpace(cell), "\n") {
			r.hasLineBreak = append(r.hasLineBreak, ColumnNumber(i+1))
		}
	}
	return r
}

// cell returns the text in a column, or "" if the row has no such column.
func (r row) cell(column ColumnNumber) string {
	if column < 1 || int(column) > len(r.cells) {
		return ""
	}
	return r.cells[column-1]
}

// join returns the text in some columns, with spaces between.
func (r row) join(columns []ColumnNumber) string {
	parts := make([]string, len(columns))
	for i, column := range columns {
		parts[i] = r.cell(column)
	}
	return words.Join(" ", parts...)
}

func (r row) filledCells() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) hasSeveralCells() bool { return len(r.filledCells()) > 1 }

// appendRow adds a row unless it is empty. It refuses one row too many, so that a huge file is not read to its end.
func appendRow(rows []row, r row) ([]row, error) {
	if len(r.cells) == 0 {
		return rows, nil
	}
	if len(rows) == maxRows {
		return nil, refuseTooManyRows()
	}
	return append(rows, r), nil
}

func refuseTooManyRows() error {
	return textfile.Refuse(0, "it has over %s rows, and the limit is %s students",
		words.Commas(maxRows), words.Commas(roster.MaxStudents))
}

// tidy evens out what looks the same in a spreadsheet: kinds and runs of spaces, and the two ways to spell an accent.
func tidy(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' }) { // most cells are like this
		return text
	}
	const invisible = "\ufeff\u200b\x1a" // a second byte order mark, a zero-width space and DOS's end of file
	text = strings.Join(strings.Fields(text), " ")
	return norm.NFC.String(strings.Trim(text, " "+invisible))
}

// most reports whether more than half of some things pass a test.
func most[T any](things []T, passes func(T) bool) bool { return 2*count(things, passes) > len(things) }

func count[T any](things []T, passes func(T) bool) (n int) {
	for _, thing := range things {
		if passes(thing) {
			n++
		}
	}
	return n
}

// top returns the first few of some things.
func top[T any](things []T) []T { return things[:min(len(things), topRows)] }
