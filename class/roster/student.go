package roster

import (
	"fmt"
	"strings"
)

// Kind is a way to tell a student from the others. Its values are stored, so they must not change.
type Kind string

// The kinds. Only the first four are kinds of Identifier.
const (
	// StudentID is the number that a student knows as their own.
	StudentID Kind = "id"
	Email     Kind = "email"
	// Login is a username on a course site.
	Login Kind = "login"
	// GradebookID is any other number that a gradebook matches on, such as Canvas's own. It links nobody.
	GradebookID Kind = "gradebook"
	Name        Kind = "name"
)

// Identifier is a value that a gradebook matches on. It is only for its owner, and for TAs who may see records.
type Identifier struct {
	Kind Kind `json:"kind"`
	// Heading is the column that the value came from. Canvas's "ID" and "SIS User ID" are different numbers.
	Heading string `json:"heading"`
	Value   string `json:"value"`
}

// Person is all that is kept of a row in a file.
type Person struct {
	Name, Section string
	// Identifiers start with those of the latest import.
	Identifiers []Identifier
}

// Identifier returns the person's first identifier of a kind, or the zero value if they have none.
// A login that is an email address counts as an email too.
func (p Person) Identifier(kind Kind) Identifier {
	for _, identifier := range p.Identifiers {
		if identifier.Kind == kind {
			return identifier
		}
	}
	if kind == Email {
		if login := p.Identifier(Login); strings.Contains(login.Value, "@") {
			return login
		}
	}
	return Identifier{}
}

// Value returns the person's name, or the value of their first identifier of a kind.
func (p Person) Value(kind Kind) string {
	if kind == Name {
		return p.Name
	}
	return p.Identifier(kind).Value
}

// Student is a place on a class list.
type Student struct {
	Person
	Number int
	// Namesake counts from 1 among the students who have this name. It is 0 if nobody else has.
	Namesake int
	// UserID and Username are the linked member's, or empty.
	UserID, Username string

	linkKey string
}

// IsLinked reports whether a member holds the place.
func (s Student) IsLinked() bool { return s.UserID != "" }

// IsOnList reports whether the student has a place. A member who is not linked can stand in as a Student without one.
func (s Student) IsOnList() bool { return s.Number != 0 }

// PublicName is the student's name, with a number if a classmate has the same name.
func (s Student) PublicName() string { return numberedName(s.Name, s.Namesake) }

func numberedName(name string, namesake int) string {
	if namesake == 0 {
		return name
	}
	return fmt.Sprintf("%s (%d)", name, namesake)
}
