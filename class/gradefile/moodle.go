package gradefile

import (
	"cmp"
	"fmt"

	"recess/class/homework"
	"recess/class/roster"
)

// moodleMost is the highest grade that Moodle imports, unless a site has raised its limit.
const moodleMost = 100 * homework.Point

// moodleKey is a column that Moodle can match students on. Its heading is Moodle's own name for the field.
type moodleKey struct {
	heading string
	valueOf func(roster.Student) string
}

// Moodle lays out the grades for Moodle's CSV import. Moodle matches the whole file on one column, and one student
// whom it cannot find stops the import. So the column is the one that most students have, and the rest are left out.
func Moodle(book homework.Gradebook) Sheet {
	key := bestMoodleKey(book.List)
	header := []string{key.heading, "Full name"}
	sheet := Sheet{
		HowTo: fmt.Sprintf("There, open **Grades → Import → CSV file**, and upload it. Set both **Map from** and "+
			"**Map to** to **%s**, and map each assignment to a grade item with the same maximum.", key.heading),
		HowToMatch: "Moodle never matches by name, and they have no " + key.heading + " of their own.",
	}
	for _, a := range book.Assignments {
		heading := a.Title
		if a.Points > moodleMost {
			heading += " (out of 100)"
		}
		header = append(header, heading)
	}
	sheet.Rows = [][]string{header}
	identify := func(s roster.Student) []string {
		if value := key.valueOf(s); value != "" {
			return []string{value, s.Name}
		}
		return nil
	}
	sheet.addStudents(book, identify, func(r homework.Record) string {
		scaled := *r.Assignment
		scaled.Points = min(scaled.Points, moodleMost)
		r.Assignment = &scaled
		return gradeCell(r, book.At)
	})
	return sheet
}

// bestMoodleKey picks the column that the most students have. Of equals, it prefers one with Moodle's own heading,
// since that came from Moodle. After that, an email is likelier to be in Moodle than an ID number, which is optional.
func bestMoodleKey(list roster.List) (best moodleKey) {
	bestFilled, bestNative := -1, 0
	for _, field := range []struct {
		heading string
		kind    roster.Kind
	}{{"Email address", roster.Email}, {"ID number", roster.StudentID}, {"Username", roster.Login}} {
		valueOf := uniqueValues(list, func(s roster.Student) string {
			return cmp.Or(valueUnder(s, field.heading), s.Value(field.kind))
		})
		var filled, native int
		for _, student := range list {
			if valueOf(student) != "" {
				filled++
			}
			if valueUnder(student, field.heading) != "" {
				native++
			}
		}
		if filled > bestFilled || filled == bestFilled && native > bestNative {
			best, bestFilled, bestNative = moodleKey{field.heading, valueOf}, filled, native
		}
	}
	return best
}
