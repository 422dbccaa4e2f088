package rosterfile

import (
	"slices"
	"strings"
	"unicode"

	"recess/internal/names"
)

// columnKind is what a column holds, going by its heading.
type columnKind int

const (
	unknownColumn columnKind = iota
	fullNameColumn
	entrantColumn // a student, a player or a team
	firstNameColumn
	lastNameColumn
	displayNameColumn // used only if there is no column of full names or first names
	seedColumn
	detailColumn // such as Email, which marks a row as a header but is not read
)

const maxHeadingBytes = 40

func classifyHeading(heading string) columnKind {
	// A lone bracket comes from "Name (Last, First)", split at its comma.
	hasLoneBracket := strings.Count(heading, "(") != strings.Count(heading, ")")
	if len(heading) > maxHeadingBytes || hasLoneBracket {
		return unknownColumn
	}
	heading, _, _ = strings.Cut(names.Key(heading), "(")
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("_-:.,", r) }
	parts := strings.FieldsFunc(heading, isSeparator)
	switch strings.Join(parts, "") {
	case "name", "names", "fullname", "studentname", "studentnames", "lastfirst":
		return fullNameColumn
	case "student", "students", "player", "players", "team", "teams", "entrant", "entrants",
		"participant", "participants", "playername", "teamname", "studentlist", "classlist", "roster":
		return entrantColumn
	case "first", "firstname", "firstnames", "givenname", "givennames", "forename", "forenames":
		return firstNameColumn
	case "last", "lastname", "familyname", "surname":
		return lastNameColumn
	case "seed", "seeds", "seeding", "seed#", "seedno", "seednumber":
		return seedColumn
	case "id", "studentid", "email", "emailaddress", "username", "section":
		return detailColumn
	}
	qualifiers := []string{"display", "preferred", "sortable", "legal", "short", "your"}
	if len(parts) > 1 && slices.Contains(qualifiers, parts[0]) && parts[len(parts)-1] == "name" {
		return displayNameColumn
	}
	return unknownColumn
}
