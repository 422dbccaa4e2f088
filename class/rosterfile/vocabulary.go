package rosterfile

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"recess/internal/names"
)

//go:embed vocabulary.csv
var vocabularyFile string

// meaning is what a word stands for. The values are those in the first column of vocabulary.csv.
type meaning string

// The meanings of headings.
const (
	unknown     meaning = ""
	fullName    meaning = "full name"
	bareName    meaning = "name" // the given name beside a family name, and the family name beside a given name
	personNoun  meaning = "person"
	teamName    meaning = "team"
	displayName meaning = "display name"
	givenName   meaning = "given name"
	nickname    meaning = "preferred given name"
	familyName  meaning = "family name"
	secondName  meaning = "second family name"

	studentID   meaning = "student id"
	bareID      meaning = "id"
	canvasID    meaning = "canvas student id"
	canvasLogin meaning = "canvas login"
	gradebookID meaning = "gradebook id"
	login       meaning = "login"
	email       meaning = "email"

	section meaning = "section"
	group   meaning = "group"
	role    meaning = "role"
	seed    meaning = "seed"

	githubKey    meaning = "github identifier"
	githubDetail meaning = "github"
	formDetail   meaning = "form"
	otherDetail  meaning = "other"
)

// The meanings of other words.
const (
	filler      meaning = "filler"
	staffRole   meaning = "staff role"
	studentRole meaning = "student role"
	leftRole    meaning = "left"
	noSection   meaning = "no section"
	rowLabel    meaning = "label"
	testStudent meaning = "test student"
)

func (m meaning) isName() bool {
	return slices.Contains([]meaning{
		fullName, bareName, personNoun, teamName, displayName, givenName, nickname, familyName, githubKey,
	}, m)
}

func (m meaning) isOfHeading() bool {
	return !slices.Contains([]meaning{filler, staffRole, studentRole, leftRole, noSection, rowLabel, testStudent}, m)
}

// vocabulary has the meanings of each phrase, by the phrase's words without spaces.
type vocabulary map[string][]meaning

func loadVocabulary() (vocabulary, error) {
	file := csv.NewReader(strings.NewReader(vocabularyFile))
	file.Comment, file.FieldsPerRecord = '#', -1
	records, err := file.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("read the vocabulary: %w", err)
	}
	v := vocabulary{}
	for _, record := range records {
		for _, phrase := range record[2:] {
			key := strings.Join(wordsOf(phrase), "")
			v[key] = append(v[key], meaning(record[0]))
		}
	}
	return v, nil
}

// wordsOf splits text into words without capitals, accents or punctuation. A number sign becomes the word "no".
func wordsOf(text string) []string {
	const maxPhraseBytes = 120
	if len(text) > maxPhraseBytes {
		return nil
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "#", " no "), "°", "o ")
	return strings.FieldsFunc(names.Fold(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
}

// is reports whether the whole of some text has a meaning.
func (v vocabulary) is(text string, m meaning) bool {
	return slices.Contains(v[strings.Join(wordsOf(text), "")], m)
}

// mentions reports whether some text, or any of its words, has a meaning.
func (v vocabulary) mentions(text string, m meaning) bool {
	hasMeaning := func(word string) bool { return slices.Contains(v[word], m) }
	words := wordsOf(text)
	return hasMeaning(strings.Join(words, "")) || slices.ContainsFunc(words, hasMeaning)
}

// meaningOf says what a heading stands for. It ignores a remark in brackets, and the filler of a form's question.
func (v vocabulary) meaningOf(heading string) meaning {
	// A lone bracket comes from "Name (Last, First)", split at its comma.
	if strings.Count(heading, "(") != strings.Count(heading, ")") {
		return unknown
	}
	heading, _, _ = strings.Cut(heading, "(")
	words := wordsOf(heading)
	withoutFiller := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.Contains(v[word], filler)
	})
	for _, m := range slices.Concat(v[strings.Join(words, "")], v[strings.Join(withoutFiller, "")]) {
		if m.isOfHeading() {
			return m
		}
	}
	return unknown
}

// meaningOfColumn is meaningOf for a cell that is known to be a heading. A form numbers a repeated one, as in "Name2".
func (v vocabulary) meaningOfColumn(heading string) meaning {
	unnumbered := v.meaningOf(strings.TrimRight(heading, "12"))
	if unnumbered == bareName || unnumbered == email {
		return unnumbered
	}
	return v.meaningOf(heading)
}

// namesSection reports whether some text is such as "Section 2" or "Lab B".
func (v vocabulary) namesSection(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	return v.is(first, section) || v.is(first, group)
}

// meaningsOf returns what each cell of a row would mean as a heading.
func (v vocabulary) meaningsOf(r row) []meaning {
	meanings := make([]meaning, len(r.cells))
	for i, cell := range r.cells {
		meanings[i] = v.meaningOf(cell)
	}
	return meanings
}

// countKnownHeadings is 0 for a row that cannot be a header, because it has someone's details or is a labelled value.
func (v vocabulary) countKnownHeadings(r row) int {
	filled := r.filledCells()
	isLabelledValue := len(filled) > 1 && strings.HasSuffix(filled[0], ":") && !strings.HasSuffix(filled[1], ":")
	if isLabelledValue || slices.ContainsFunc(filled, isIdentifier) {
		return 0
	}
	return count(v.meaningsOf(r), func(m meaning) bool { return m != unknown })
}
