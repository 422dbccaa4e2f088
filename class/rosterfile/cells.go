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

const commaAdvice = "Put quotation marks round a name with a comma"

// readName returns the name in a row, or "" if the row has no entrant.
func (t table) readName(r row) (string, error) {
	switch {
	case t.header.isOneColumn():
		return t.readListName(r)
	case len(r.cells) > t.width():
		return "", textfile.Refuse(r.line,
			"it has %d cells, and the header has %d. %s", len(r.cells), t.width(), commaAdvice)
	case t.hasSplitName(r):
		return "", textfile.Refuse(r.line,
			"the name may go on after %s. %s", words.Quote(r.cell(t.nameColumns[0])), commaAdvice)
	}
	parts := make([]string, len(t.nameColumns))
	for i, column := range t.nameColumns {
		parts[i] = r.cell(column)
	}
	name := words.Join(" ", parts...)
	if isGradebookLabel(name) {
		return "", nil
	}
	return name, nil
}

// width counts the header's cells. Empty cells at its end count too, since a column may have no heading.
func (t table) width() int {
	raw := strings.TrimRight(t.header.raw, ` "`)
	emptyAtEnd := len(raw) - len(strings.TrimRight(raw, string(t.separator)))
	return len(t.header.cells) + emptyAtEnd
}

// hasSplitName reports whether a name such as Lovelace, Ada lacks its quotes, and so fills two cells.
// The sign is a space after the name's comma, when some other comma in the row has no space.
func (t table) hasSplitName(r row) bool {
	if t.separator != ',' || len(t.nameColumns) != 1 {
		return false
	}
	name := r.cell(t.nameColumns[0])
	next := r.cell(t.nameColumns[0] + 1)
	if name == "" || isNumberOrEmail(next) {
		return false
	}
	everyCommaHasSpace := strings.Count(r.raw, ", ") >= len(r.cells)-1
	return strings.Contains(r.raw, name+", "+next) && !everyCommaHasSpace
}

// isGradebookLabel reports whether a name belongs to a row that a gradebook adds among its students.
func isGradebookLabel(name string) bool {
	key := names.Key(name)
	switch key {
	case "total", "totals", "average", "mean", "median":
		return true
	case "points possible", "student, test": // Canvas adds these
		return true
	}
	return strings.HasPrefix(key, "total") && strings.Contains(key, ":")
}

// readListName returns the name in a row of a single column, where Lovelace, Ada needs no quotes.
func (t table) readListName(r row) (string, error) {
	cells := r.filledCells()
	name := strings.Join(cells, ", ")
	if len(cells) == 1 {
		return name, nil
	}
	hasOneComma := len(cells) == 2 && t.separator == ',' && strings.Contains(r.raw, name)
	if hasOneComma && !slices.ContainsFunc(cells, isNumberOrEmail) {
		return name, nil
	}
	return "", textfile.Refuse(r.line, "it has %d cells, and no heading says which holds the name. "+
		"Add a header with a Name column, or put quotation marks round the whole name", len(cells))
}

// isNumberOrEmail reports whether a cell holds a number, an id or an email address, and so is not
// half of a name. A name may have up to three digits.
func isNumberOrEmail(cell string) bool {
	digits := 0
	for _, r := range cell {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits > 3 || strings.Contains(cell, "@") || !strings.ContainsFunc(cell, unicode.IsLetter)
}

// readSeed returns the seed in a row, or noSeed if its cell is empty.
func (t table) readSeed(r row) (int, error) {
	cell := tidy(r.cell(t.seedColumn))
	if cell == "" {
		return noSeed, nil
	}
	seed, ok := parseSeed(cell)
	if !ok {
		return 0, textfile.Refuse(r.line,
			"the seed %s is not a whole number from 1 up, in plain digits", words.Quote(cell))
	}
	return seed, nil
}

// parseSeed accepts 3 as #3, 3.0 or 3,00. It refuses 1,000, which could be one or a thousand.
func parseSeed(cell string) (seed int, ok bool) {
	number := strings.TrimPrefix(names.Key(cell), "#")
	whole, fraction, _ := strings.Cut(strings.Replace(number, ",", ".", 1), ".")
	seed, err := strconv.Atoi(whole)
	if err != nil {
		return 0, false
	}
	return seed, seed >= 1 && slices.Contains([]string{"", "0", "00"}, fraction)
}
