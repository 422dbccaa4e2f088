package rosterfile

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"
)

// row is a CSV record with something in it, and no empty cells at its end.
type row struct {
	line  int
	raw   string // the record's first line, as it is in the file
	cells []string
	// hasUnclosedQuote is set if a quote opens here and takes in the lines after it by mistake.
	hasUnclosedQuote bool
}

// cell returns the text in a column, or "" if the row has no such column.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filledCells() []string {
	var cells []string
	for _, cell := range r.cells {
		if tidy(cell) != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// parseRows yields the rows of a file, and leaves out the empty rows.
func parseRows(lines []string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		records := newCSVReader(strings.Join(lines, "\n"), separator)
		for {
			cells, err := records.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			r := row{cells: cells}
			if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
				r.line = parseErr.StartLine
				r.hasUnclosedQuote = parseErr.Line > parseErr.StartLine
				r.cells = splitWithStrayQuotes(lines[r.line-1], separator)
			} else {
				r.line, _ = records.FieldPos(0)
			}
			for len(r.cells) > 0 && tidy(r.cells[len(r.cells)-1]) == "" {
				r.cells = r.cells[:len(r.cells)-1]
			}
			r.raw = lines[r.line-1]
			if len(r.cells) == 0 && !r.hasUnclosedQuote {
				continue
			}
			if !yield(r) {
				return
			}
		}
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma = separator
	records.FieldsPerRecord = -1                 // rows may differ in length
	records.TrimLeadingSpace = separator != '\t' // trimming would remove tabs too
	return records
}

// splitWithStrayQuotes reads a line that is not strictly CSV. It reads that line
// alone, because a lazy reader would let one stray quote swallow the rest of the file.
func splitWithStrayQuotes(line string, separator rune) []string {
	pieces := strings.Split(line, string(separator))
	for i := range pieces {
		pieces[i] = strings.TrimRight(pieces[i], " ") // there may be spaces after a closing quote
	}
	reader := newCSVReader(strings.Join(pieces, string(separator)), separator)
	cells, err := reader.Read()
	if errors.Is(err, csv.ErrBareQuote) { // as in Dwayne "The Rock" Johnson
		reader = newCSVReader(line, separator)
		reader.LazyQuotes = true
		cells, err = reader.Read()
	}
	if err != nil { // as in "Ace" Ventura
		return pieces
	}
	return cells
}
