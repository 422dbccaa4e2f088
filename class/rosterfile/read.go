package rosterfile

import (
	"fmt"

	"recess/class/roster"
	"recess/internal/textfile"
	"recess/internal/words"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 5 << 20

// Source is a list as a user gave it.
type Source struct {
	Data []byte
	// IsTyped is set for text from a form, which is text whatever it looks like.
	IsTyped bool
}

// Purpose is what a list is read for.
type Purpose struct {
	// MaxNames is the most names that the list may have, up to roster.MaxStudents.
	MaxNames int
	// IsForContest is set if the names may be teams' or nicknames. A Seed column then gives their order.
	IsForContest bool
}

// Question is something that the user must choose before a Reading can be used.
type Question int

// The questions, in the order in which they are asked.
const (
	NoQuestion Question = iota
	WhichEncoding
	WhichNameColumn
	WhichIDColumn
)

// Entry is a person, and the line that they are on. In a workbook, a line is a row.
type Entry struct {
	roster.Person
	Line int
}

// Skip is a line that holds something, but no person.
type Skip struct {
	Line int
	// Text is what stands in the place of a name, without any ID or email. It may be empty.
	Text   string
	Reason string
}

// Reading is what a file gives, with the choices made so far.
type Reading struct {
	// Entries are in the file's order, or have the best seed first if IsSeeded.
	Entries  []Entry
	IsSeeded bool
	Skipped  []Skip

	Question Question
	// Doubts are sentences about what was judged by weak signs. Any words from the file are in curly quotes.
	Doubts []string

	// Encodings has a sample for each encoding that the file could be in. It is empty if the file is Unicode.
	Encodings []Sample
	// Sheets names the sheets of a workbook that hold something, and Sheet counts from 1 to the one that was read.
	Sheets  []string
	Sheet   int
	Columns []Column
	Layout  Layout
	// FirstRow is what the first row was taken for, if it could be either a heading or a person.
	FirstRow FirstRow
}

// IsPlain reports whether the reading is safe to use without a preview.
func (r Reading) IsPlain() bool {
	return r.Question == NoQuestion && len(r.Doubts) == 0 && len(r.Entries) > 0
}

// People returns the entries without their lines.
func (r Reading) People() []roster.Person {
	people := make([]roster.Person, len(r.Entries))
	for i, entry := range r.Entries {
		people[i] = entry.Person
	}
	return people
}

// reader holds what the steps of one reading share.
type reader struct {
	Reading
	purpose    Purpose
	choices    Choices
	vocabulary vocabulary
}

// Read reads a list. It fails with a *textfile.Error.
func Read(source Source, purpose Purpose, choices Choices) (Reading, error) {
	if len(source.Data) > MaxBytes {
		return Reading{}, textfile.Refuse(0, "it is over the limit of %d MiB", MaxBytes>>20)
	}
	vocabulary, err := loadVocabulary()
	if err != nil {
		return Reading{}, err
	}
	r := reader{purpose: purpose, choices: choices, vocabulary: vocabulary}
	rows, err := r.readRows(source)
	if err != nil {
		return Reading{}, err
	}
	t := r.findTable(rows)
	if len(t.body) == 0 && r.FirstRow == FirstRowUnset && len(r.Sheets) < 2 {
		return Reading{}, textfile.Refuse(0, "it has no names")
	}
	if err := r.chooseColumns(t); err != nil {
		return Reading{}, err
	}
	if err := r.readEntries(t); err != nil {
		return Reading{}, err
	}
	return r.Reading, nil
}

// ask sets the question, unless an earlier one waits.
func (r *reader) ask(question Question) {
	if r.Question == NoQuestion {
		r.Question = question
	}
}

// maxDoubts keeps a file with a fault on every line from burying the preview.
const maxDoubts = 4

// doubt adds a sentence to the doubts.
func (r *reader) doubt(format string, args ...any) {
	if len(r.Doubts) < maxDoubts {
		r.Doubts = append(r.Doubts, fmt.Sprintf(format, args...))
	}
}

func (r *reader) refuseTooMany(line int) error {
	return textfile.Refuse(line,
		"that makes more than %s, which is the limit", words.Count(r.purpose.MaxNames, "name", "names"))
}
