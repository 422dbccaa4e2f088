package classcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"recess/class/roster"
	"recess/class/rosterpreview"
	"recess/internal/names"
	"recess/internal/words"
)

// linkingPart says what students will type to link, and who could not.
func linkingPart(list roster.List) rosterpreview.Part {
	linkBy := list.LinkBy()
	lines := []string{"Students will link by typing their " + nounFor(linkBy) + "."}
	if linkBy != roster.StudentID {
		lines[0] += " Classmates can guess that, so a list with IDs is safer."
	}
	if lacking := list.Unlinked().Lacking(linkBy); len(lacking) > 0 {
		lines = append(lines, fmt.Sprintf("You must link those who have no %s yourself: %s.",
			nounFor(linkBy), words.ShortList(lacking, 3, roster.Student.PublicName)))
	}
	return rosterpreview.Part{Title: "Linking", Lines: lines}
}

// changeParts lists who is new, changed and missing, compared with the list as it is.
func changeParts(changes roster.Changes) []rosterpreview.Part {
	if len(changes.New)+len(changes.Changed)+len(changes.Missing) == 0 {
		const same = "The class list has exactly these students."
		return []rosterpreview.Part{{Title: "No changes", Lines: []string{same}}}
	}
	added := rosterpreview.Part{Title: words.Commas(len(changes.New)) + " new"}
	for _, person := range changes.New {
		added.Lines = append(added.Lines, personLine(person.Name, person))
	}
	changed := rosterpreview.Part{Title: words.Commas(len(changes.Changed)) + " changed"}
	var toCheck, routine []string
	for _, change := range changes.Changed {
		if change.IsNewName() {
			toCheck = append(toCheck, "⚠️ "+changeLine(change)+". Check that this is one person")
		} else {
			routine = append(routine, changeLine(change))
		}
	}
	changed.Lines = slices.Concat(toCheck, routine)
	isNew := map[string]bool{}
	for _, person := range changes.New {
		isNew[names.Key(person.Name)] = true
	}
	missing := rosterpreview.Part{Title: words.Commas(len(changes.Missing)) + " missing from this file"}
	for _, student := range changes.Missing {
		line := personLine(student.PublicName(), student.Person)
		if student.IsLinked() {
			line += " · linked"
		}
		if isNew[names.Key(student.Name)] {
			line = "⚠️ " + line + ". If the new one is the same person, drop this one and link them again"
		}
		missing.Lines = append(missing.Lines, line)
	}
	return []rosterpreview.Part{added, changed, missing}
}

// personLine gives a name with enough detail for a TA to tell namesakes apart.
func personLine(name string, person roster.Person) string {
	return words.Join(" · ", name, bestIdentifier(person), person.Section)
}

func bestIdentifier(person roster.Person) string {
	return cmp.Or(person.Value(roster.StudentID), person.Value(roster.Email), person.Value(roster.Login))
}

// changeLine says what changes for a student, as in "Ada King: section A → B".
func changeLine(change roster.Change) string {
	before, after := change.Before, change.After
	var details []string
	describe := func(what, old, now string) {
		switch old {
		case now:
		case "":
			details = append(details, what+" "+now+" added")
		default:
			details = append(details, what+" "+old+" → "+now)
		}
	}
	describe("name", before.Name, after.Name)
	describe("section", before.Section, after.Section)
	for _, identifier := range after.Identifiers {
		if !slices.Contains(before.Identifiers, identifier) {
			describe(identifier.Heading, before.Replaced(identifier).Value, identifier.Value)
		}
	}
	return before.PublicName() + ": " + strings.Join(details, ", ")
}

// nounFor names what a student types to link.
func nounFor(kind roster.Kind) string {
	switch kind {
	case roster.StudentID:
		return "student ID"
	case roster.Email:
		return "email address"
	case roster.Login:
		return "course username"
	}
	return "full name"
}
