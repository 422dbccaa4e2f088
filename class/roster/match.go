package roster

import (
	"slices"
	"strings"

	"recess/internal/names"
)

// match finds the student, or nil, whom each person in a file is. It goes from the surest sign to the weakest,
// and leaves a person unmatched rather than give them another student's member and results.
func match(list List, people []Person) []*Student {
	m := matcher{list: list, people: people, found: make([]*Student, len(people)), isTaken: map[int]bool{}}
	m.matchBy(identifierKeys(StudentID, ExactKey), hasPlausibleID)
	m.matchBy(identifierKeys(StudentID, func(id string) string { return looseKey(StudentID, id) }), hasPlausibleID)
	m.matchBy(identifierKeys(GradebookID, ExactKey), sharesNameWord)
	m.matchBy(func(p Person) []string { return []string{ExactKey(p.Value(Email))} }, hasNoOtherIDOrSharesName)
	m.matchBy(identifierKeys(Login, ExactKey), hasNoOtherIDOrSharesName)
	for _, key := range []func(Person) string{
		func(p Person) string { return names.Key(p.Name) + "\n" + names.Key(p.Section) },
		func(p Person) string { return names.Key(p.Name) },
		func(p Person) string { return looseKey(Name, p.Name) },
	} {
		m.matchBy(func(p Person) []string { return []string{key(p)} }, hasNoOtherID)
	}
	m.matchNamesakes()
	return m.found
}

// matcher holds the matches that have been made so far.
type matcher struct {
	list    List
	people  []Person
	found   []*Student   // for each person
	isTaken map[int]bool // by the student's number
}

func (m matcher) pair(person int, student *Student) {
	m.found[person], m.isTaken[student.Number] = student, true
}

// group is the unmatched students and people who have one key.
type group struct {
	students []*Student
	people   []int
}

// groupBy groups the unmatched students and people by their keys, in the order of the people.
func (m matcher) groupBy(keysOf func(Person) []string) []*group {
	if len(m.isTaken) == min(len(m.list), len(m.people)) {
		return nil
	}
	var groups []*group
	byKey := map[string]*group{}
	for i, person := range m.people {
		if m.found[i] != nil {
			continue
		}
		for _, key := range keysOf(person) {
			if byKey[key] == nil {
				byKey[key] = &group{}
				groups = append(groups, byKey[key])
			}
			byKey[key].people = append(byKey[key].people, i)
		}
	}
	for i, student := range m.list {
		if m.isTaken[student.Number] {
			continue
		}
		for _, key := range keysOf(student.Person) {
			if g := byKey[key]; g != nil && key != "" {
				g.students = append(g.students, &m.list[i])
			}
		}
	}
	return groups
}

// matchBy pairs a person with a student if only those two have some key, and they could be the same.
func (m matcher) matchBy(keysOf func(Person) []string, couldBeSame func(old, row Person) bool) {
	for _, g := range m.groupBy(keysOf) {
		if len(g.people) != 1 || len(g.students) != 1 {
			continue
		}
		person, student := g.people[0], g.students[0]
		isFree := m.found[person] == nil && !m.isTaken[student.Number]
		if isFree && couldBeSame(student.Person, m.people[person]) {
			m.pair(person, student)
		}
	}
}

// matchNamesakes pairs, in order, those whom nothing but their order tells apart. The linked students come first,
// so that they are not the ones to go missing. But a linked student never gets an identifier by such a guess.
func (m matcher) matchNamesakes() {
	for _, g := range m.groupBy(func(p Person) []string { return []string{names.Key(p.Name)} }) {
		slices.SortStableFunc(g.students, linkedFirst)
		for _, student := range g.students {
			if len(g.people) == 0 {
				break
			}
			row := m.people[g.people[0]]
			isHarmless := len(row.Identifiers) == 0 || !student.IsLinked() && len(student.Identifiers) == 0
			if isHarmless {
				m.pair(g.people[0], student)
				g.people = g.people[1:]
			}
		}
	}
}

// identifierKeys returns a function that lists a person's distinct keys for one kind of identifier.
func identifierKeys(kind Kind, keyOf func(string) string) func(Person) []string {
	return func(p Person) (keys []string) {
		for _, identifier := range p.Identifiers {
			if identifier.Kind != kind {
				continue
			}
			if key := keyOf(identifier.Value); !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
		return keys
	}
}

// hasPlausibleID is for two people with one ID. Under two headings, the numbers may be alike only by chance.
func hasPlausibleID(old, row Person) bool {
	return slices.ContainsFunc(old.Identifiers, row.Identifier(StudentID).isSameAs) || sharesNameWord(old, row)
}

func (id Identifier) isSameAs(other Identifier) bool {
	return id.isReplacedBy(other) && id.hasSameValue(other)
}

// hasNoOtherID reports whether a row lacks an ID that contradicts the stored ID from the same column.
func hasNoOtherID(old, row Person) bool {
	id := row.Identifier(StudentID)
	return !slices.ContainsFunc(old.Identifiers, func(stored Identifier) bool {
		return stored.isReplacedBy(id) && !stored.hasSameValue(id)
	})
}

// hasNoOtherIDOrSharesName is for two people with one email or login. If their names agree, the ID was corrected.
func hasNoOtherIDOrSharesName(old, row Person) bool {
	return hasNoOtherID(old, row) || sharesNameWord(old, row)
}

func sharesNameWord(a, b Person) bool {
	words := strings.Fields(names.Fold(a.Name))
	return slices.ContainsFunc(strings.Fields(names.Fold(b.Name)), func(word string) bool {
		return slices.Contains(words, word)
	})
}

func linkedFirst(a, b *Student) int {
	switch {
	case a.IsLinked() == b.IsLinked():
		return 0
	case a.IsLinked():
		return -1
	}
	return 1
}
