// Package gradefile lays a gradebook out as a table: a plain one with everything, or one that Canvas or Moodle imports.
// docs/file-formats.md describes the three, and why each is as it is.
package gradefile

import (
	"slices"

	"recess/class/homework"
	"recess/class/roster"
)

// Sheet is a table for a course site, with what a TA must know before importing it.
// It has no row for a member who is not linked.
type Sheet struct {
	Rows [][]string
	// HowTo says how to import the table, and HowToMatch what the site needs to match a student.
	HowTo, HowToMatch string

	// Students counts the students who have a row, and Ungraded those who have none because they have no grade.
	Students, Ungraded int
	// Unmatched are the students who have a grade but no row, because the site could not tell who they are.
	Unmatched roster.List
	// Excused are the students with an excuse that the format cannot hold.
	Excused roster.List
	// Deleted are the students who lack a grade because they deleted their work.
	Deleted roster.List
}

// addStudents adds a row for each student on the list who has a grade. A student with none is left out, since neither
// site promises that an empty cell leaves an earlier grade alone.
//
// identify returns the first cells of a row, or nil if the site could not match the student.
func (s *Sheet) addStudents(
	book homework.Gradebook, identify func(roster.Student) []string, cell func(homework.Record) string,
) {
	for _, row := range book.Rows {
		if !row.IsOnList() {
			continue
		}
		grades := make([]string, len(row.Records))
		var hasGrade, hasHiddenExcuse, hasDeleted bool
		for i, record := range row.Records {
			grades[i] = cell(record)
			hasGrade = hasGrade || grades[i] != ""
			hasHiddenExcuse = hasHiddenExcuse || record.IsExcused && grades[i] == ""
			hasDeleted = hasDeleted || record.Status() == homework.Deleted && record.IsGradeDeleted
		}
		if hasHiddenExcuse {
			s.Excused = append(s.Excused, row.Student)
		}
		if hasDeleted {
			s.Deleted = append(s.Deleted, row.Student)
		}
		switch identity := identify(row.Student); {
		case !hasGrade:
			s.Ungraded++
		case identity == nil:
			s.Unmatched = append(s.Unmatched, row.Student)
		default:
			s.Rows = append(s.Rows, slices.Concat(identity, grades))
			s.Students++
		}
	}
}

// uniqueValues returns a function that gives a student's value, or "" if a classmate has the same one.
// A site would give both of their grades to one of them.
func uniqueValues(list roster.List, valueOf func(roster.Student) string) func(roster.Student) string {
	holders := map[string]int{}
	for _, student := range list {
		holders[roster.ExactKey(valueOf(student))]++
	}
	return func(student roster.Student) string {
		if value := valueOf(student); holders[roster.ExactKey(value)] == 1 {
			return value
		}
		return ""
	}
}
