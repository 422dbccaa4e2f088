package roster

import (
	"slices"

	"recess/internal/names"
)

// match finds the student, or nil, whom each person in a file is. It goes from the surest sign to the weakest,
// and leaves a person unmatched rather than give them another student's member and results.
func match(list List, people []Person) []*Student {
	m := matcher{list: list, people: people, found: make([]*Student, len(people)), isTaken: map[int]bool{}}
	byExactID := identifierKeys(StudentID, ExactKey)
	byLooseID := identifierKeys(StudentID, func(id string) string { return looseKey(StudentID, id) })
	byEmail := func(p Person) []string { return []string{ExactKey(p.Value(Email))} }
	byName := func(p Person) []string { return []string{names.Key(p.Name)} }
	byLooseName := func(p Person) []string { return []string{looseKey(Name, p.Name)} }
	byNameAndSection := func(p Person) []string { return []string{names.Key(p.Name) + "\n" + names.Key(p.Section)} }

	// An identifier that the name bears out.
	m.matchBy(byExactID, haveSameName)
	m.matchBy(byEmail, haveSameName)
	m.matchBy(byLooseID, sharesNameWord)
	m.matchBy(identifierKeys(GradebookID, ExactKey), sharesNameWord)
	m.matchBy(byEmail, sharesNameWord)
	m.matchBy(identifierKeys(Login, ExactKey), sharesNameWord)
	// A name whose ID is now someone else's, because two IDs were swapped or the rows were numbered afresh.
	m.matchBy(byName, m.newMovedIDTest())
	// An identifier alone, after a change of name.
	m.matchBy(byLooseID, haveSameSureID)
	m.matchBy(byEmail, haveNoOtherID)
	m.matchBy(identifierKeys(Login, ExactKey), haveNoOtherID)
	// A name that no identifier speaks against.
	m.matchBy(byNameAndSection, haveNoOtherIdentifier)
	m.matchBy(byName, haveNoOtherIdentifier)
	m.matchBy(byLooseName, haveNoOtherIdentifier)
	m.matchNamesakes()

	// One name with another identifier is a namesake's, unless the rest of the file explains the difference.
	if isWholeClass := 2*len(m.isTaken) > len(list); isWholeClass {
		m.matchBy(byNameAndSection, haveNoOtherID) // a new email
	}
	fromAnotherSystem := m.findPairs(byName, haveNoOtherIDFromSameColumn)
	if len(fromAnotherSystem) > 1 && 2*len(fromAnotherSystem) > len(people) {
		m.matchBy(byName, haveNoOtherIDFromSameColumn)
	}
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

// findPairs lists the groups of just one person and one student who could be the same.
func (m matcher) findPairs(keysOf func(Person) []string, couldBeSame sameTest) []*group {
	return slices.DeleteFunc(m.groupBy(keysOf), func(g *group) bool {
		return len(g.people) != 1 || len(g.students) != 1 || !couldBeSame(g.students[0].Person, m.people[g.people[0]])
	})
}

// matchBy pairs a person with a student if only those two have some key, and they could be the same.
func (m matcher) matchBy(keysOf func(Person) []string, couldBeSame sameTest) {
	for _, g := range m.findPairs(keysOf, couldBeSame) {
		person, student := g.people[0], g.students[0]
		if m.found[person] == nil && !m.isTaken[student.Number] { // either may have had a second key
			m.pair(person, student)
		}
	}
}

// newMovedIDTest returns a test of whether a student's stored ID is on an unmatched row with another name.
func (m matcher) newMovedIDTest() sameTest {
	holders := map[string]Person{}
	for i, person := range m.people {
		if id := person.Value(StudentID); id != "" && m.found[i] == nil {
			holders[ExactKey(id)] = person
		}
	}
	return func(old, _ Person) bool {
		holder, isHeld := holders[ExactKey(old.Value(StudentID))]
		return isHeld && !haveSameName(old, holder)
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

func linkedFirst(a, b *Student) int {
	switch {
	case a.IsLinked() == b.IsLinked():
		return 0
	case a.IsLinked():
		return -1
	}
	return 1
}
