package gradefile

import (
	"cmp"
	"regexp"
	"slices"

	"recess/class/homework"
	"recess/class/roster"
	"recess/internal/names"
)

var (
	// Canvas takes a heading with these words for one of its own totals, and skips the column.
	canvasTotal = regexp.MustCompile(`(?i)(Current|Final|Override) (Score|Points|Grade|Status)`)
	// Canvas takes a number in brackets for the id of an assignment, whose grades it would then overwrite.
	canvasAssignmentID = regexp.MustCompile(`\((\d+)\)$`)
)

// Canvas lays out the grades for Canvas's gradebook import.
func Canvas(book homework.Gradebook) Sheet {
	header := []string{"Student", "ID", "SIS User ID", "SIS Login ID", "Section"}
	possible := []string{"Points Possible", "", "", "", ""}
	for _, a := range book.Assignments {
		header = append(header, canvasHeading(a.Title))
		possible = append(possible, a.Points.String())
	}
	sheet := Sheet{
		Rows:       [][]string{header, possible},
		HowTo:      "There, open **Grades → Import**, and upload the file as it is.",
		HowToMatch: "They have a classmate's name, and no ID or login of their own.",
	}
	sheet.addStudents(book, canvasIdentifier(book.List), func(r homework.Record) string {
		if r.IsExcused {
			return "EX"
		}
		return gradeCell(r, book.At)
	})
	return sheet
}

// canvasHeading changes a title as little as it can, so that Canvas reads it as a plain title.
func canvasHeading(title string) string {
	return canvasAssignmentID.ReplaceAllString(canvasTotal.ReplaceAllString(title, "$1-$2"), "[$1]")
}

// canvasIdentifier returns what fills Canvas's five fixed columns. Canvas tries its own number, the SIS User ID,
// the login, and then the name, where the first of two namesakes gets both of their grades.
func canvasIdentifier(list roster.List) func(roster.Student) []string {
	numberOf := uniqueValues(list, canvasNumber)
	schoolIDOf := uniqueValues(list, func(s roster.Student) string {
		return cmp.Or(valueUnder(s, "SIS User ID"), s.Value(roster.StudentID))
	})
	loginOf := uniqueValues(list, func(s roster.Student) string {
		return cmp.Or(valueUnder(s, "SIS Login ID"), s.Value(roster.Login))
	})
	emailOf := uniqueValues(list, func(s roster.Student) string { return s.Value(roster.Email) })
	return func(s roster.Student) []string {
		number, schoolID, login := numberOf(s), schoolIDOf(s), loginOf(s)
		// An email matches only where it is the login, so it is worth offering, but not enough to tell namesakes apart.
		if s.Namesake != 0 && number+schoolID+login == "" {
			return nil
		}
		// A namesake's name has a number, so that it matches nobody if their identifiers do not.
		return []string{s.PublicName(), number, schoolID, cmp.Or(login, emailOf(s)), s.Section}
	}
}

// canvasNumber returns Canvas's own number for a student, if the class list is known to have it.
// Any other number in that column could be that of another student.
func canvasNumber(s roster.Student) string {
	if number := cmp.Or(valueUnder(s, "Canvas ID"), valueUnder(s, "Canvas User ID")); number != "" {
		return number
	}
	// Other files have a column ID too. Only Canvas's has SIS columns beside it.
	isSIS := func(id roster.Identifier) bool { return slices.Contains(headingWords(id), "sis") }
	for _, id := range s.Identifiers {
		if id.Kind == roster.GradebookID && names.Key(id.Heading) == "id" && slices.ContainsFunc(s.Identifiers, isSIS) {
			return id.Value
		}
	}
	return ""
}
