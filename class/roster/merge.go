package roster

import (
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"slices"

	"recess/internal/names"
)

// Changes is what importing some people would do to a list.
type Changes struct {
	// New are the people who are not on the list yet.
	New []Person
	// Changed are the students whose name, section or identifiers differ in the file.
	Changed []Change
	// Missing are the students who are not in the file.
	Missing List
	// matched are the students who are in the file, changed or not, as they will be.
	matched List
}

// Change is a student before and after an import.
type Change struct{ Before, After Student }

// IsNewName reports whether the student's name has no word left of the old one, and so may be someone else's.
func (c Change) IsNewName() bool { return !sharesNameWord(c.Before.Person, c.After.Person) }

// Merge works out what importing some people would do to a list. Every student keeps their number and their member.
func Merge(list List, people []Person) Changes {
	var changes Changes
	isMatched := map[int]bool{}
	for i, before := range match(list, people) {
		if before == nil {
			changes.New = append(changes.New, people[i])
			continue
		}
		after := *before
		after.Person = before.updatedWith(people[i])
		isMatched[after.Number] = true
		changes.matched = append(changes.matched, after)
		if after.differsFrom(before.Person) {
			changes.Changed = append(changes.Changed, Change{Before: *before, After: after})
		}
	}
	changes.Missing = list.filter(func(s Student) bool { return !isMatched[s.Number] })
	return changes
}

// MissingChecksum stands for exactly the students who are missing. Store.ImportAndDrop takes it as consent.
func (c Changes) MissingChecksum() uint32 {
	var numbers []byte
	for _, student := range c.Missing {
		numbers = binary.AppendVarint(numbers, int64(student.Number))
	}
	return crc32.ChecksumIEEE(numbers)
}

// Result returns the list as it would be, with the missing students kept.
func (c Changes) Result() List {
	kept := slices.Concat(c.matched, c.Missing)
	lastNumber := 0
	for _, student := range kept {
		lastNumber = max(lastNumber, student.Number)
	}
	return c.withNewStudents(kept, lastNumber)
}

// withNewStudents sorts some students, and adds the new people after them, numbered on from lastNumber.
func (c Changes) withNewStudents(kept List, lastNumber int) List {
	list := slices.SortedFunc(slices.Values(kept), func(a, b Student) int { return a.Number - b.Number })
	for i, person := range c.New {
		list = append(list, Student{Person: person, Number: lastNumber + i + 1})
	}
	return list
}

// updatedWith returns a person as a new file has them. What that file leaves out stays, so that a list can hold
// the identifiers of two gradebooks.
func (p Person) updatedWith(row Person) Person {
	if p.equals(row) {
		return p
	}
	updated := Person{Name: row.Name, Section: cmp.Or(row.Section, p.Section)}
	updated.Identifiers = slices.Clone(row.Identifiers)
	for _, old := range p.Identifiers {
		i := slices.IndexFunc(row.Identifiers, old.isReplacedBy)
		switch {
		case i < 0:
			updated.Identifiers = append(updated.Identifiers, old)
		case old.hasSameValue(row.Identifiers[i]) && len(old.Value) > len(row.Identifiers[i].Value):
			updated.Identifiers[i].Value = old.Value // a spreadsheet has dropped the leading zeros
		}
	}
	updated.Identifiers = updated.Identifiers[:min(len(updated.Identifiers), MaxIdentifiers)]
	return updated
}

// MaxIdentifiers is the most identifiers that a student keeps. The oldest go first.
const MaxIdentifiers = 10

// Replaced returns the person's identifier that a newer one takes the place of, or the zero value if there is none.
func (p Person) Replaced(newer Identifier) Identifier {
	for _, identifier := range p.Identifiers {
		if identifier.isReplacedBy(newer) {
			return identifier
		}
	}
	return Identifier{}
}

// isReplacedBy reports whether a newer identifier comes from the same column.
// A registrar's "ID" does not replace Canvas's "ID", which is of another kind.
func (id Identifier) isReplacedBy(newer Identifier) bool {
	return names.Key(id.Heading) == names.Key(newer.Heading) && (id.Kind == newer.Kind || id.hasSameValue(newer))
}

func (id Identifier) hasSameValue(other Identifier) bool {
	return looseKey(id.Kind, id.Value) == looseKey(id.Kind, other.Value)
}

// differsFrom is like the opposite of equals, but ignores the order of the identifiers.
func (p Person) differsFrom(before Person) bool {
	isNew := func(id Identifier) bool { return !slices.Contains(before.Identifiers, id) }
	return p.Name != before.Name || p.Section != before.Section || slices.ContainsFunc(p.Identifiers, isNew)
}
