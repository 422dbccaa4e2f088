package rosterfile

import (
	"cmp"
	"slices"
	"strings"

	"recess/class/roster"
	"recess/internal/names"
	"recess/internal/textfile"
	"recess/internal/words"
)

// rowJudge tells the students in a table from its other rows, partly by how a row differs from the rest.
// Where it judges by weak signs, it adds a doubt to the reading.
type rowJudge struct {
	*reader
	table table
	all   []candidate
	// roleColumns are the columns of roles that count. In a contest, a Designer or a Guest may be an entrant.
	roleColumns   []ColumnNumber
	listsStudents map[ColumnNumber]bool
	// What most rows have.
	haveIdentifiers, haveMarks, havePlainNames, haveFullNames bool
}

func newRowJudge(r *reader, t table, all []candidate) rowJudge {
	j := rowJudge{
		listsStudents: map[ColumnNumber]bool{},
		reader:        r, table: t, all: all,
		haveIdentifiers: 2*count(all, func(c candidate) bool { return len(c.Identifiers) > 0 }) >= len(all),
		haveMarks:       most(all, func(c candidate) bool { return c.hasMark }),
		havePlainNames:  most(all, func(c candidate) bool { return !hasDigit(c.Name) }),
		haveFullNames:   most(all, func(c candidate) bool { return countWords(c.Name) > 1 }),
	}
	for _, column := range r.Layout.roles {
		j.listsStudents[column] = slices.ContainsFunc(r.Column(column).sample, func(value string) bool {
			return r.vocabulary.mentions(value, studentRole)
		})
		if j.listsStudents[column] || !r.purpose.IsForContest {
			j.roleColumns = append(j.roleColumns, column)
		}
	}
	return j
}

// whyNoStudent says what a row is if it is not a student's, and is otherwise empty.
func (j rowJudge) whyNoStudent(i int) string {
	c := j.all[i]
	switch {
	case j.repeatsHeader(i):
		return "the headings again"
	case c.Name == "" && len(c.Identifiers) > 0:
		j.doubt("Line %d has an ID or an email, but no name.", c.line)
		return "no name"
	case c.Name == "", !hasLetter(c.Name) && !j.purpose.IsForContest:
		return "no name"
	case j.vocabulary.mentions(c.Name, testStudent):
		return "a test student"
	case len(c.Identifiers) > 0:
		return j.whyByRole(c)
	case j.isLabel(c):
		return "a gradebook's own row"
	case j.isHeading(i):
		if j.purpose.IsForContest { // nobody checks a contest's list unless there is a doubt
			j.doubt("I took line %d, %s, for a heading.", c.line, words.Quote(c.Name))
		}
		return "a heading"
	case j.haveIdentifiers && !j.table.isList && len(j.Doubts) < maxDoubts && j.isAtEdge(i):
		j.doubt("I took line %d, %s, for a person, though it has no ID or email.", c.line, words.Quote(c.Name))
	}
	return j.whyByRole(c)
}

// isAtEdge reports whether a row is above or below all the rows that have identifiers, as a gradebook's own rows are.
func (j rowJudge) isAtEdge(i int) bool {
	hasIdentifiers := func(c candidate) bool { return len(c.Identifiers) > 0 }
	return !slices.ContainsFunc(j.all[:i], hasIdentifiers) || !slices.ContainsFunc(j.all[i:], hasIdentifiers)
}

// repeatsHeader reports whether a row is the header again, as it is where two lists were joined.
func (j rowJudge) repeatsHeader(i int) bool {
	mayBeEntrant := j.table.isList && j.purpose.IsForContest
	return i < len(j.all) && !mayBeEntrant && slices.Equal(j.all[i].cells, j.table.header.cells)
}

// isLabel reports whether a row with no identifier holds points, dates or averages.
// A contest's entrant may be called Median, or Total Recall 2.
func (j rowJudge) isLabel(c candidate) bool {
	beforeColon, _, hasColon := strings.Cut(c.Name, ":")
	firstWord, _, _ := strings.Cut(beforeColon, " ")
	switch {
	case hasColon && j.vocabulary.is(firstWord, rowLabel):
		return true
	case j.vocabulary.is(c.Name, rowLabel):
		return !j.purpose.IsForContest || !j.table.isList || countWords(c.Name) > 1
	}
	isOdd := !j.purpose.IsForContest && (hasColon || hasDigit(c.Name) && j.havePlainNames)
	return (isOdd || j.haveIdentifiers) && j.vocabulary.mentions(c.Name, rowLabel)
}

// isHeading reports whether a row with no identifier is a heading or a note among the students.
func (j rowJudge) isHeading(i int) bool {
	c := j.all[i]
	isMarkdown := strings.HasPrefix(c.Name, "#") && (j.haveMarks || !j.purpose.IsForContest)
	if isListHeading(c.Name) || isMarkdown || j.repeatsHeader(i+1) && !c.hasSeveralCells() && !j.table.isList {
		return true
	}
	if j.haveMarks {
		isSetApart := i == 0 || j.all[i-1].line < c.line-1
		return !c.hasMark && (isSetApart && i+1 < len(j.all) && j.all[i+1].hasMark || j.vocabulary.namesSection(c.Name))
	}
	if j.haveIdentifiers {
		isOdd := strings.Contains(c.Name, ":") || hasDigit(c.Name) && j.havePlainNames
		isLoneWord := countWords(c.Name) == 1 && j.haveFullNames && !c.hasSeveralCells()
		return isOdd || isLoneWord || j.vocabulary.namesSection(c.Name)
	}
	// A contest may have a team called Group B, unless the list starts under such a heading.
	startsUnderSection := len(j.table.above) > 0 && j.vocabulary.namesSection(j.table.above[0].cell(1))
	return (!j.purpose.IsForContest || startsUnderSection) && !c.hasSeveralCells() && j.vocabulary.namesSection(c.Name)
}

// whyByRole says what a row's role or status makes it if that is not a student, and is otherwise empty.
func (j rowJudge) whyByRole(c candidate) string {
	for _, column := range j.roleColumns {
		value := c.cell(column)
		switch {
		case j.vocabulary.mentions(value, staffRole):
			return "staff, listed as " + words.Quote(splitNameCell(value).name)
		case j.vocabulary.mentions(value, leftRole):
			return "listed as " + words.Quote(splitNameCell(value).name)
		case value != "" && !j.vocabulary.mentions(value, studentRole) && j.listsStudents[column]:
			j.doubt("I took line %d for a student, though it is listed as %s.",
				c.line, words.Quote(splitNameCell(value).name))
		}
	}
	return ""
}

// whyUnreadable says what is wrong with a student's row, and is otherwise empty.
// A student who is left out is always a doubt.
func (r *reader) whyUnreadable(t table, c candidate) string {
	reason := cmp.Or(whyBadName(c.Name), r.whyBadCells(t, c))
	if reason != "" {
		r.doubt("I left out line %d: %s.", c.line, reason)
	}
	return reason
}

func whyBadName(name string) string {
	if textfile.HasLostCharacter(name) {
		return "a character was lost when the file was saved. Type it again, and save as CSV UTF-8"
	}
	if _, err := names.CleanFull(name); err != nil {
		return "its name won't do. " + strings.TrimSuffix(err.Error(), ".")
	}
	return ""
}

func (r *reader) whyBadCells(t table, c candidate) string {
	switch {
	case slices.ContainsFunc(c.hasLineBreak, r.isNameColumn) && c.raw != "":
		return "its name runs over more than one line. Look for a stray quotation mark"
	case c.raw != "" && t.header.width > 0 && len(c.cells) > t.header.width:
		return "it has more cells than there are headings. Put quotation marks round a cell with a comma"
	case isRounded(c.Value(roster.StudentID)) && !r.purpose.IsForContest:
		return "a spreadsheet has rounded its ID. Export the list again, and don't open it before you attach it"
	}
	return ""
}

// skipLaterTables returns a table's body up to any other header, below which the columns mean something else.
func (r *reader) skipLaterTables(t table) []row {
	end := slices.IndexFunc(t.body, func(row row) bool {
		return r.vocabulary.meaningOf(row.cell(r.Layout.Name[0])).isName() &&
			r.vocabulary.countKnownHeadings(row) > 1 && !slices.Equal(row.cells, t.header.cells)
	})
	if end < 0 {
		return t.body
	}
	r.doubt("A table with other headings starts on line %d. I read only the first.", t.body[end].line)
	for _, row := range t.body[end:] {
		r.Skipped = append(r.Skipped, Skip{Line: row.line, Text: row.describe(), Reason: "in another table"})
	}
	return t.body[:end]
}
