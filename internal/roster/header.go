package roster

import (
	"slices"
	"strings"
	"unicode"

	"recess/internal/names"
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
	seed
	detail // marks a row as a header, but is not read
)

func roleOf(heading string) role {
	if len(heading) > names.MaxLength {
		return other
	}
	key := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("_-:.()", r) {
			return -1
		}
		return r
	}, names.Key(heading))
	switch strings.TrimSuffix(key, "s") {
	case "name", "fullname", "studentname":
		return fullName
	case "student", "player", "team", "entrant", "participant", "playername", "teamname":
		return entrant
	case "first", "firstname", "givenname", "forename":
		return firstName
	case "last", "lastname", "familyname", "surname":
		return lastName
	case "seed", "seeding", "seed#", "seedno", "seednumber":
		return seed
	case "id", "studentid", "email", "emailaddres", "username", "section":
		return detail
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
	return h, len(h.naming()) > 0
}

func (h header) naming() []int {
	return slices.Concat(h.columns[fullName], h.columns[entrant], h.columns[firstName], h.columns[lastName])
}

// likeness tells a header from a title, or from a student whose role is "Student".
func (h header) likeness() int { return len(h.columns) + min(len(h.filled()), 2) }

// nameColumns returns the columns that make up a name, in order.
func (h header) nameColumns() ([]int, error) {
	all, full, first, last := h.naming(), h.columns[fullName], h.columns[firstName], h.columns[lastName]
	switch {
	case len(all) == 1:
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
	return nil, refuse(h.line, "the columns %s could each hold the names. Keep one, and rename or delete the rest", words.List(quoted))
}

// seedColumn is -1 if there is none.
func (h header) seedColumn() (int, error) {
	switch columns := h.columns[seed]; len(columns) {
	case 0:
		return -1, nil
	case 1:
		return columns[0], nil
	}
	return 0, refuse(h.line, "there is more than one Seed column")
}
