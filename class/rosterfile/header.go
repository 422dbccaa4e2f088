package rosterfile

import (
	"slices"
	"strings"

	"recess/internal/textfile"
	"recess/internal/words"
)

// header is the row that names the columns.
type header struct {
	row
	columns map[columnKind][]int
}

// parseHeader reads a row as a header, and reports whether it has a heading for names.
func parseHeader(r row) (h header, hasNames bool) {
	h = header{row: r, columns: map[columnKind][]int{}}
	for column, cell := range r.cells {
		if kind := classifyHeading(cell); kind != unknownColumn {
			h.columns[kind] = append(h.columns[kind], column)
		}
	}
	if !h.has(fullNameColumn) && !h.has(firstNameColumn) {
		h.columns[fullNameColumn] = h.columns[displayNameColumn]
	}
	isLabel := func(cell string) bool { return strings.HasSuffix(tidy(cell), ":") }
	if len(r.cells) == 2 && isLabel(r.cell(0)) && !isLabel(r.cell(1)) { // as in Name:,Winter Cup
		return h, false
	}
	return h, len(h.possibleNameColumns()) > 0
}

func (h header) has(kind columnKind) bool { return len(h.columns[kind]) > 0 }

func (h header) possibleNameColumns() []int {
	return slices.Concat(
		h.columns[fullNameColumn], h.columns[entrantColumn], h.columns[firstNameColumn], h.columns[lastNameColumn])
}

func (h header) isOneColumn() bool { return len(h.filledCells()) <= 1 }

func (h header) countKnownHeadings() int {
	known := 0
	for _, cell := range h.cells {
		if classifyHeading(cell) != unknownColumn {
			known++
		}
	}
	return known
}

// score is higher for a real header than for a title, or for the row of a student whose role is "Student".
func (h header) score() int {
	return h.countKnownHeadings() + min(len(h.filledCells()), 2)
}

// couldBeEntrant reports whether the header may as well be an entrant's row, given the rows above it.
// An entrant may be called Player, or have the role Student.
func (h header) couldBeEntrant(above []row) bool {
	if len(above) == 0 || !h.has(entrantColumn) || h.countKnownHeadings() > 1 {
		return false
	}
	previous := above[len(above)-1]
	if previous.line != h.line-1 { // a blank line sets a header apart
		return false
	}
	if h.isOneColumn() {
		return len(above) > 1
	}
	return len(previous.filledCells()) >= len(h.filledCells())
}

// findNameColumns returns the columns that make up a name, in order.
func (h header) findNameColumns() ([]int, error) {
	all := h.possibleNameColumns()
	full, first, last := h.columns[fullNameColumn], h.columns[firstNameColumn], h.columns[lastNameColumn]
	switch {
	case len(all) <= 1:
		return all, nil
	case len(all) == 2 && len(last) == 1 && len(first)+len(full) == 1: // beside Surname, Name is the first name
		return slices.Concat(first, full, last), nil
	case len(all) == 3 && len(full) == 1 && len(first) == 1 && len(last) == 1:
		return full, nil
	}
	slices.Sort(all)
	var quoted []string
	for _, column := range all[:min(len(all), 5)] {
		quoted = append(quoted, words.Quote(h.cells[column]))
	}
	return nil, textfile.Refuse(h.line,
		"the columns %s could each hold the names. Keep one, and rename or delete the rest", words.List(quoted))
}

// findSeedColumn returns the column of seeds, or -1 if there is none.
func (h header) findSeedColumn() (int, error) {
	switch columns := h.columns[seedColumn]; len(columns) {
	case 0:
		return -1, nil
	case 1:
		return columns[0], nil
	}
	return 0, textfile.Refuse(h.line, "there is more than one Seed column")
}
