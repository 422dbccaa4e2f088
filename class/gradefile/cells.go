package gradefile

import (
	"strings"
	"time"

	"recess/class/homework"
	"recess/class/roster"
	"recess/internal/names"
)

// gradeCell is empty for a student who has no grade.
func gradeCell(r homework.Record, now time.Time) string {
	score, isGraded := r.Grade(now)
	if !isGraded {
		return ""
	}
	return score.String()
}

// valueUnder returns the identifier that a student's row had under a heading, or "".
func valueUnder(s roster.Student, heading string) string {
	for _, id := range s.Identifiers {
		if strings.EqualFold(id.Heading, heading) {
			return id.Value
		}
	}
	return ""
}

// headingWords splits the heading that an identifier came from into words without capitals or punctuation.
func headingWords(id roster.Identifier) []string { return strings.Fields(names.Fold(id.Heading)) }
