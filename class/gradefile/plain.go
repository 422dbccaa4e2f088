package gradefile

import (
	"fmt"
	"slices"
	"time"

	"recess/class/homework"
	"recess/class/roster"
)

// timeLayout has the offset, so that a time is clear even in the hour that a change of the clocks repeats.
const timeLayout = "2006-01-02 15:04:05Z07:00"

// Plain lays out everything: a row for each student and each unlinked member, and four columns for each assignment.
func Plain(book homework.Gradebook) [][]string {
	students := make(roster.List, len(book.Rows))
	for i, row := range book.Rows {
		students[i] = row.Student
	}
	rows := students.Table()
	for _, a := range book.Assignments {
		rows[0] = append(rows[0],
			a.Title+": status", fmt.Sprintf("%s: score (out of %v)", a.Title, a.Points),
			a.Title+": time", a.Title+": late score")
	}
	for i, row := range book.Rows {
		rows[i+1] = slices.Grow(rows[i+1], len(rows[0])-len(rows[i+1]))
		for _, record := range row.Records {
			rows[i+1] = append(rows[i+1],
				string(record.Status()), gradeCell(record, book.At),
				timeCell(record, book.Zone.Location()), lateScoreCell(record))
		}
	}
	return rows
}

func timeCell(r homework.Record, zone *time.Location) string {
	mark, found := r.Counted()
	if !found {
		return ""
	}
	return mark.Time().In(zone).Format(timeLayout)
}

func lateScoreCell(r homework.Record) string {
	score, hasLateWork := r.LateScore()
	if !hasLateWork {
		return ""
	}
	return score.String()
}
