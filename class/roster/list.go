package roster

import (
	"slices"

	"recess/internal/names"
)

// MaxStudents is the most students that a list can have.
const MaxStudents = 5000

// List is students in the order of their numbers.
type List []Student

func (l List) filter(keep func(Student) bool) List {
	var kept List
	for _, student := range l {
		if keep(student) {
			kept = append(kept, student)
		}
	}
	return kept
}

// Unlinked returns the students who have no member.
func (l List) Unlinked() List { return l.filter(func(s Student) bool { return !s.IsLinked() }) }

// Lacking returns the students who have no value of a kind, and so cannot link by it.
func (l List) Lacking(kind Kind) List {
	return l.filter(func(s Student) bool { return s.Value(kind) == "" })
}

// LinkBy says what a student must type to link: the hardest thing to guess that at least half of the list has.
func (l List) LinkBy() Kind {
	for _, kind := range []Kind{StudentID, Email, Login} {
		if 2*len(l.Lacking(kind)) <= len(l) {
			return kind
		}
	}
	return Name
}

// WithNumber finds the student who has a number.
func (l List) WithNumber(number int) (student Student, found bool) {
	i, found := slices.BinarySearchFunc(l, number, func(s Student, number int) int { return s.Number - number })
	if !found {
		return Student{}, false
	}
	return l[i], true
}

// Find returns the students whom a TA may mean by an identifier, a name or whole words of a name.
func (l List) Find(typed string) List {
	if found := l.withIdentifier(typed); len(found) > 0 {
		return found
	}
	if found := names.Find(l, typed, plainName, names.SameName); len(found) > 0 {
		return found
	}
	return names.Find(l, typed, Student.PublicName, names.SameName, names.AllWords)
}

// Like returns the students to suggest for the start of a name, or for a whole identifier.
func (l List) Like(typed string) List {
	if found := l.withIdentifier(typed); len(found) > 0 {
		return found
	}
	return names.Suggest(l, typed, Student.PublicName, names.WordStarts, names.Substring)
}

func plainName(s Student) string { return s.Name }

func (l List) withIdentifier(typed string) List {
	for _, kind := range []Kind{StudentID, Email, Login} {
		key := looseKey(kind, typed)
		found := l.filter(func(s Student) bool { return key != "" && looseKey(kind, s.Value(kind)) == key })
		if len(found) > 0 {
			return keepExactMatches(found, kind, typed)
		}
	}
	return nil
}

// withDerivedFields returns a copy of the list, with the fields that depend on the other students worked out afresh.
func (l List) withDerivedFields() List {
	derived, linkBy := slices.Clone(l), l.LinkBy()
	all := make([]string, len(l))
	for i, student := range l {
		all[i] = student.Name
	}
	for i, namesake := range countNamesakes(all) {
		derived[i].Namesake = namesake
		derived[i].linkKey = looseKey(linkBy, l[i].Value(linkBy))
	}
	return derived
}

// NumberNamesakes returns names as they are shown in public, with a number after each that is there more than once.
func NumberNamesakes(all []string) []string {
	numbered := make([]string, len(all))
	for i, namesake := range countNamesakes(all) {
		numbered[i] = numberedName(all[i], namesake)
	}
	return numbered
}

// countNamesakes numbers the names that are alike from 1, and gives 0 to a name that is there only once.
func countNamesakes(all []string) []int {
	keys, numbers := make([]string, len(all)), make([]int, len(all))
	seen := map[string]int{}
	for i, name := range all {
		keys[i] = names.Key(name)
		seen[keys[i]]++
		numbers[i] = seen[keys[i]]
	}
	for i, key := range keys {
		if seen[key] == 1 {
			numbers[i] = 0
		}
	}
	return numbers
}
