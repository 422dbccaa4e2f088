package roster

import (
	"slices"
	"strings"

	"recess/internal/names"
)

// sameTest reports whether a stored student and a file's row, which have some key in common, could be one person.
type sameTest func(old, row Person) bool

func haveSameName(old, row Person) bool {
	return old.Name == row.Name || looseKey(Name, old.Name) == looseKey(Name, row.Name)
}

// sharesNameWord allows for a new family name, or a given name that is shortened.
func sharesNameWord(old, row Person) bool {
	words := strings.Fields(names.Fold(old.Name))
	return slices.ContainsFunc(strings.Fields(names.Fold(row.Name)), func(word string) bool {
		return slices.Contains(words, word)
	})
}

// haveSameSureID reports whether both have one ID from one column, which is too long to be a row's number.
// Under two headings, the numbers may be alike only by chance.
func haveSameSureID(old, row Person) bool {
	const shortestSureID = 4
	id := row.Identifier(StudentID)
	isSure := len(id.Value) >= shortestSureID && strings.ContainsAny(id.Value, "0123456789")
	return isSure && old.Replaced(id).hasSameValue(id)
}

// disagree reports whether both have a kind of identifier, and the row's is none of the stored ones.
func disagree(kind Kind, old, row Person) bool {
	identifier := row.Identifier(kind)
	return identifier.Value != "" && old.Value(kind) != "" &&
		!slices.ContainsFunc(old.Identifiers, identifier.hasSameValue)
}

func haveNoOtherID(old, row Person) bool { return !disagree(StudentID, old, row) }

func haveNoOtherIdentifier(old, row Person) bool {
	return haveNoOtherID(old, row) && !disagree(Email, old, row) && !disagree(Login, old, row)
}

func haveNoOtherIDFromSameColumn(old, row Person) bool {
	id := row.Identifier(StudentID)
	stored := old.Replaced(id)
	return stored.Value == "" || stored.hasSameValue(id)
}
