package rosterfile

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"recess/internal/textfile"
)

// splitAt reads text as CSV with any separator, up to a number of rows.
func splitAt(text string, separator rune, limit int) (rows []row, err error) {
	records := newCSVReader(text, separator)
	for len(rows) < limit {
		start := records.InputOffset()
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		raw, _, _ := strings.Cut(strings.TrimLeft(text[start:records.InputOffset()], "\n"), "\n")
		var line int
		if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
			line = parseErr.StartLine
			if parseErr.Line > line {
				return rows, textfile.Refuse(line, "a quotation mark opens here, and is not closed")
			}
			cells = splitWithStrayQuotes(raw, separator)
		} else {
			line, _ = records.FieldPos(0)
		}
		if isDecoration(raw) {
			continue
		}
		next := newRow(line, cells)
		if separator == ',' {
			next.raw = raw
		}
		if rows, err = appendRow(rows, next); err != nil {
			return nil, err
		}
	}
	return rows, nil
}

func newCSVReader(text string, separator rune) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma = separator
	records.FieldsPerRecord = -1                 // rows may differ in length
	records.TrimLeadingSpace = separator != '\t' // trimming would remove tabs too
	records.ReuseRecord = true
	return records
}

// splitWithStrayQuotes reads a line that is not strictly CSV. It reads that line
// alone, because a lazy reader would let one stray quote swallow the rest of the file.
func splitWithStrayQuotes(line string, separator rune) []string {
	pieces := strings.Split(line, string(separator))
	for i := range pieces {
		pieces[i] = strings.TrimRight(pieces[i], " ") // there may be spaces after a closing quote
	}
	cells, err := newCSVReader(strings.Join(pieces, string(separator)), separator).Read()
	if errors.Is(err, csv.ErrBareQuote) { // as in Dwayne "The Rock" Johnson
		reader := newCSVReader(line, separator)
		reader.LazyQuotes = true
		cells, err = reader.Read()
	}
	if err != nil { // as in "Ace" Ventura
		return pieces
	}
	return cells
}

// isDecoration reports whether a line is a table's rule, such as |---|:-:|, or the ``` round a list from a chat.
func isDecoration(line string) bool {
	isRule := strings.Trim(line, "-=+|: \t─━═┌┬┐├┼┤└┴┘") == "" && (len(line) > 2 || line == "")
	return isRule || strings.HasPrefix(line, "```")
}
