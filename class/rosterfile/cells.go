package rosterfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

const quoteIt = "Put quotation marks round a name with a comma"

// nameIn returns "" for a row that is no entrant.
func (t table) nameIn(r row) (string, error) {
	switch {
	case t.header.isOneColumn():
		return t.onlyName(r)
	case len(r.cells) > t.width():
		return "", textfile.Refuse(r.line, "it has %d cells, and the header has %d. %s", len(r.cells), t.width(), quoteIt)
	case t.spills(r):
		return "", textfile.Refuse(r.line, "the name may go on after %s. %s", quote(r.cell(t.nameColumns[0])), quoteIt)
	}
	parts := make([]string, len(t.nameColumns))
	for i, column := range t.nameColumns {
		parts[i] = r.cell(column)
	}
	if name := words.Join(" ", parts...); !isSummary(name) {
		return name, nil
	}
	return "", nil
}

// width counts the header's empty cells at the end too, since a spreadsheet saves columns that have no heading.
func (t table) width() int {
	raw := strings.TrimRight(t.header.raw, ` "`)
	return len(t.header.cells) + len(raw) - len(strings.TrimRight(raw, string(t.separator)))
}

// spills notices Lovelace, Ada without its quotes, by a space after that comma where others have none.
func (t table) spills(r row) bool {
	name, next := r.cell(t.nameColumns[0]), r.cell(t.nameColumns[0]+1)
	return t.separator == ',' && len(t.nameColumns) == 1 && name != "" && !isData(next) &&
		strings.Contains(r.raw, name+", "+next) && strings.Count(r.raw, ", ") < len(r.cells)-1
}

// isSummary tells the rows that a gradebook has among its students. The last two are Canvas's.
func isSummary(name string) bool {
	key := names.Key(name)
	return strings.HasPrefix(key, "total") && strings.Contains(key, ":") ||
		slices.Contains([]string{"total", "totals", "average", "mean", "median", "points possible", "student, test"}, key)
}

// onlyName reads a row of a single column. There, Lovelace, Ada needs no quotes.
func (t table) onlyName(r row) (string, error) {
	cells := r.filled()
	joined := strings.Join(cells, ", ")
	if len(cells) == 1 || len(cells) == 2 && t.separator == ',' && strings.Contains(r.raw, joined) && !slices.ContainsFunc(cells, isData) {
		return joined, nil
	}
	return "", textfile.Refuse(r.line, "it has %d cells, and no heading says which holds the name. Add a header with a Name column, or put quotation marks round the whole name", len(cells))
}

// isData tells a number, an id or an address from half of a name, which may end in a digit or two.
func isData(cell string) bool {
	digits := 0
	for _, r := range cell {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits > 3 || strings.Contains(cell, "@") || !strings.ContainsFunc(cell, unicode.IsLetter)
}

// seedIn returns 0 for an empty cell.
func seedIn(r row, column int) (int, error) {
	cell := tidy(r.cell(column))
	if cell == "" {
		return 0, nil
	}
	// A spreadsheet may write 3 as 3.0 or 3,00. But 1,000 could be a thousand.
	whole, fraction, _ := strings.Cut(strings.Replace(strings.TrimPrefix(names.Key(cell), "#"), ",", ".", 1), ".")
	seed, err := strconv.Atoi(whole)
	if err != nil || seed < 1 || !slices.Contains([]string{"", "0", "00"}, fraction) {
		return 0, textfile.Refuse(r.line, "the seed %s is not a whole number from 1 up, in plain digits", quote(cell))
	}
	return seed, nil
}
