package rosterfile

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"
)

// row is a record with something in it, and no empty cells at its end.
type row struct {
	line  int
	raw   string // its first line
	cells []string
	// unclosed is set if a quote opens here and takes in the lines after it by mistake.
	unclosed bool
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() (cells []string) {
	for _, cell := range r.cells {
		if tidy(cell) != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func rows(lines []string, separator rune) iter.Seq[row] {
	return func(yield func(row) bool) {
		records := newReader(strings.Join(lines, "\n"), separator)
		for {
			cells, err := records.Read()
			if errors.Is(err, io.EOF) {
				return
			}
			r := row{cells: cells}
			if broken, ok := errors.AsType[*csv.ParseError](err); ok {
				r.line, r.unclosed = broken.StartLine, broken.Line > broken.StartLine
				r.cells = withStrayQuotes(lines[r.line-1], separator)
			} else {
				r.line, _ = records.FieldPos(0)
			}
			for len(r.cells) > 0 && tidy(r.cells[len(r.cells)-1]) == "" {
				r.cells = r.cells[:len(r.cells)-1]
			}
			r.raw = lines[r.line-1]
			if (len(r.cells) > 0 || r.unclosed) && !yield(r) {
				return
			}
		}
	}
}

func newReader(text string, separator rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.FieldsPerRecord = separator, -1
	records.TrimLeadingSpace = separator != '\t' // it would trim tabs too
	return records
}

// withStrayQuotes reads a line that is not strictly CSV. It reads that line
// alone, because a lazy reader would let one stray quote swallow the rest of the file.
func withStrayQuotes(line string, separator rune) []string {
	pieces := strings.Split(line, string(separator))
	for i := range pieces {
		pieces[i] = strings.TrimRight(pieces[i], " ") // there may be spaces after a closing quote
	}
	alone := newReader(strings.Join(pieces, string(separator)), separator)
	cells, err := alone.Read()
	if errors.Is(err, csv.ErrBareQuote) { // as in Dwayne "The Rock" Johnson
		alone = newReader(line, separator)
		alone.LazyQuotes = true
		cells, err = alone.Read()
	}
	if err != nil { // as in "Ace" Ventura
		return pieces
	}
	return cells
}
