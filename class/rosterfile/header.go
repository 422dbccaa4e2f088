package rosterfile

import (
	"slices"
	"strings"
	"unicode"

	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// role is what a column holds, going by its heading.
type role int

const (
	other role = iota
	fullName
	entrant // a student, a player or a team, who may go by something other than their name
	firstName
	lastName
	someName // such as "Display name", which counts only where nothing plainer does
	seed
	detail // marks a row as a header, but is not read
)

const longestHeading = 40

func roleOf(heading string) role {
	// A lone bracket is from "Name (Last, First)", split at its comma.
	if len(heading) > longestHeading || strings.Count(heading, "(") != strings.Count(heading, ")") {
		return other
	}
	heading, _, _ = strings.Cut(names.Key(heading), "(")
	parts := strings.FieldsFunc(heading, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("_-:.,", r) })
	switch strings.Join(parts, "") {
	case "name", "names", "fullname", "studentname", "studentnames", "lastfirst":
		return fullName
	case "student", "students", "player", "players", "team", "teams", "entrant", "entrants", "participant", "participants",
		"playername", "teamname", "studentlist", "classlist", "roster":
		return entrant
	case "first", "firstname", "firstnames", "givenname", "givennames", "forename", "forenames":
		return firstName
	case "last", "lastname", "familyname", "surname":
		return lastName
	case "seed", "seeds", "seeding", "seed#", "seedno", "seednumber":
		return seed
	case "id", "studentid", "email", "emailaddress", "username", "section":
		return detail
	}
	if len(parts) > 1 && parts[len(parts)-1] == "name" && slices.Contains([]string{"display", "preferred", "sortable", "legal", "short", "your"}, parts[0]) {
		return someName
	}
	return other
}

// header is the row that names the columns.
type header struct {
	row
	columns map[role][]int
}

func asHeader(r row) (h header, hasNames bool) {
	h = header{row: r, columns: map[role][]int{}}
	for column, cell := range r.cells {
		if is := roleOf(cell); is != other {
			h.columns[is] = append(h.columns[is], column)
		}
	}
	if len(h.columns[fullName])+len(h.columns[firstName]) == 0 {
		h.columns[fullName] = h.columns[someName]
	}
	isLabel := func(cell string) bool { return strings.HasSuffix(tidy(cell), ":") }
	if isLabel(r.cell(0)) && len(r.cells) == 2 && !isLabel(r.cell(1)) { // as in Name:,Winter Cup
		return h, false
	}
	return h, len(h.naming()) > 0
}

func (h header) naming() []int {
	return slices.Concat(h.columns[fullName], h.columns[entrant], h.columns[firstName], h.columns[lastName])
}

func (h header) isOneColumn() bool { return len(h.filled()) <= 1 }

// likeness tells a header from a title, or from a student whose role is "Student".
func (h header) likeness() int {
	known := 0
	for _, cell := range h.cells {
		if roleOf(cell) != other {
			known++
		}
	}
	return known + min(len(h.filled()), 2)
}

// doubtful reports whether a header may as well be an entrant's row, given those above it: one called Player, or one whose role is Student.
func (h header) doubtful(above []row) bool {
	if len(above) == 0 || len(h.columns[entrant]) == 0 || h.likeness() > min(len(h.filled()), 2)+1 {
		return false
	}
	last := above[len(above)-1]
	if h.isOneColumn() {
		return len(above) > 1 && last.line == h.line-1
	}
	return len(last.filled()) >= len(h.filled()) && last.line == h.line-1
}

// nameColumns returns the columns that make up a name, in order.
func (h header) nameColumns() ([]int, error) {
	all, full, first, last := h.naming(), h.columns[fullName], h.columns[firstName], h.columns[lastName]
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
		quoted = append(quoted, quote(h.cells[column]))
	}
	return nil, textfile.Refuse(h.line, "the columns %s could each hold the names. Keep one, and rename or delete the rest", words.List(quoted))
}

// seedColumn is -1 if there is none.
func (h header) seedColumn() (int, error) {
	switch columns := h.columns[seed]; len(columns) {
	case 0:
		return -1, nil
	case 1:
		return columns[0], nil
	}
	return 0, textfile.Refuse(h.line, "there is more than one Seed column")
}
