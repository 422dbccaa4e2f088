package rosterfile_test

import (
	"fmt"
	"strings"
	"testing"

	"recess/class/roster"
	"recess/class/rosterfile"
	"recess/internal/words"
)

func forClass() rosterfile.Purpose { return rosterfile.Purpose{MaxNames: roster.MaxStudents} }

func forContest() rosterfile.Purpose { return rosterfile.Purpose{MaxNames: 1024, IsForContest: true} }

func read(file string, purpose rosterfile.Purpose, choices rosterfile.Choices) (rosterfile.Reading, error) {
	return rosterfile.Read(rosterfile.Source{Data: []byte(file)}, purpose, choices)
}

// describe writes each person as name/ID/email/section, then the skipped lines, and then any question or doubt.
func describe(r rosterfile.Reading, err error) string {
	if err != nil {
		return err.Error()
	}
	var people, skipped []string
	for _, e := range r.Entries {
		people = append(people, words.Join("/", e.Name, e.Value(roster.StudentID), e.Value(roster.Email), e.Section))
	}
	for _, skip := range r.Skipped {
		skipped = append(skipped, fmt.Sprint("-", skip.Line))
	}
	var mark string
	switch {
	case r.Question != rosterfile.NoQuestion:
		mark = "ASKS " + []string{"", "encoding", "name", "ID"}[r.Question]
	case len(r.Doubts) > 0:
		mark = "DOUBTS"
	}
	return words.Join(" ", strings.Join(people, "|"), strings.Join(skipped, " "), mark)
}

// example is a file, and what describe should say of it.
type example struct{ file, want string }

func checkExamples(t *testing.T, purpose rosterfile.Purpose, examples []example) {
	t.Helper()
	for _, e := range examples {
		reading, err := read(e.file, purpose, rosterfile.Choices{})
		if got := describe(reading, err); got != e.want {
			t.Errorf("%q:\n got %s %q\nwant %s", e.file, got, reading.Doubts, e.want)
		}
	}
}

func lines(all ...string) string { return strings.Join(all, "\n") + "\n" }
