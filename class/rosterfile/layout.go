package rosterfile

import (
	"slices"
	"strings"

	"recess/class/roster"
	"recess/internal/textfile"
	"recess/internal/words"
)

// Layout says which columns are read. All the others are dropped.
type Layout struct {
	// Name has one column, or the given name's and then the family name's.
	Name               []ColumnNumber
	ID, Email, Section ColumnNumber
	// Others are the further identifiers that a gradebook matches on.
	Others []ColumnNumber

	seed  ColumnNumber
	roles []ColumnNumber
}

// Column returns the column that has a number, or the zero value if there is none.
func (r Reading) Column(number ColumnNumber) Column {
	if number < 1 || int(number) > len(r.Columns) {
		return Column{}
	}
	return r.Columns[number-1]
}

// columnsWhere lists the columns that hold something and pass a test.
func (r *reader) columnsWhere(passes func(Column) bool) (found []ColumnNumber) {
	for _, column := range r.Columns {
		if column.Content != Empty && passes(column) {
			found = append(found, column.Number)
		}
	}
	return found
}

// columnsMeaning lists the columns that are not empty and have one of some meanings, in the meanings' order.
func (r *reader) columnsMeaning(meanings ...meaning) (found []ColumnNumber) {
	for _, m := range meanings {
		found = append(found, r.columnsWhere(func(c Column) bool { return c.meaning == m })...)
	}
	return found
}

// hasHeading reports whether any column has a heading with some meaning, even an empty column.
func (r *reader) hasHeading(m meaning) bool {
	return slices.ContainsFunc(r.Columns, func(c Column) bool { return c.meaning == m })
}

func (r *reader) isFromCanvas() bool { return r.hasHeading(canvasID) || r.hasHeading(canvasLogin) }

func firstOf(columns []ColumnNumber) ColumnNumber {
	if len(columns) == 0 {
		return 0
	}
	return columns[0]
}

// chooseColumns fills in the Layout from the user's choices, the headings, and what the columns hold.
func (r *reader) chooseColumns(t table) error {
	r.Columns = r.describeColumns(t)
	r.chooseNameColumns(t)
	foundID, foundEmail := r.findIDColumn(), r.findEmailColumn()
	l := &r.Layout
	l.ID = r.chosenOr(r.choices.ID, foundID)
	l.Email = r.chosenOr(r.choices.Email, foundEmail)
	l.Section = r.chosenOr(r.choices.Section, firstOf(r.columnsMeaning(section, group)))
	for _, column := range r.columnsMeaning(canvasID, studentID, bareID, canvasLogin, login, gradebookID) {
		isTurnedOff := column == foundID && l.ID == 0 || column == foundEmail && l.Email == 0
		isUsed := column == l.ID || column == l.Email || column == l.Section || slices.Contains(l.Name, column)
		if !isTurnedOff && !isUsed && !r.isRowNumber(column) && len(l.Others) < roster.MaxIdentifiers-2 {
			l.Others = append(l.Others, column)
		}
	}
	l.roles = r.columnsMeaning(role)
	if r.purpose.IsForContest {
		if count(r.Columns, func(c Column) bool { return c.meaning == seed }) > 1 {
			return textfile.Refuse(t.header.line, "there is more than one Seed column")
		}
		l.seed = firstOf(r.columnsMeaning(seed))
	}
	return nil
}

// chosenOr returns the column that the user chose, or else the one that was found.
func (r *reader) chosenOr(chosen, found ColumnNumber) ColumnNumber {
	if chosen == 0 {
		return found
	}
	return r.Column(chosen).Number
}

// isRowNumber reports whether a column headed "ID" only counts the rows, as that of Microsoft Forms does.
// Anyone could link by such a number.
func (r *reader) isRowNumber(column ColumnNumber) bool {
	c := r.Column(column)
	countsFromOne := len(c.sample) > 1 && c.sample[0] == "1" && c.sample[1] == "2"
	return c.meaning == bareID && (countsFromOne || r.hasHeading(formDetail))
}

// findIDColumn finds the number that students know as their own.
func (r *reader) findIDColumn() ColumnNumber {
	isUsable := func(column ColumnNumber) bool {
		c := r.Column(column)
		// Beside its SIS columns, Canvas's "ID" is a number of its own, which students never see.
		isCanvasNumber := c.meaning != canvasID && r.isFromCanvas()
		return c.Content != Emails && !isCanvasNumber && !r.isRowNumber(column) && !r.isNameColumn(column)
	}
	known := r.columnsMeaning(canvasID, studentID, bareID)
	if i := slices.IndexFunc(known, isUsable); i >= 0 {
		return known[i]
	}
	likely := r.columnsWhere(func(c Column) bool {
		hasNoBetterUse := c.meaning == unknown || c.meaning.isName()
		isCodeForStudent := c.Content == Codes && (c.meaning == githubKey || c.meaning == personNoun)
		return hasNoBetterUse && (c.Content == IDs || isCodeForStudent) && c.IsDistinct && !r.isNameColumn(c.Number)
	})
	switch {
	case len(likely) == 0, r.purpose.IsForContest, r.choices.ID != 0: // a contest uses IDs only to tell people apart
	case len(likely) == 1:
		r.doubt("I took the IDs from %s, going by what it holds.", words.Quote(r.Column(likely[0]).Heading))
	default:
		r.ask(WhichIDColumn)
		return 0
	}
	return firstOf(likely)
}

func (r *reader) findEmailColumn() ColumnNumber {
	for _, column := range r.columnsMeaning(email, canvasLogin, login, canvasID, studentID, bareID) {
		c := r.Column(column)
		if c.Content == Emails || c.meaning == email && strings.Contains(strings.Join(c.sample, ""), "@") {
			return column
		}
	}
	return firstOf(r.columnsWhere(func(c Column) bool { return c.Content == Emails && c.IsDistinct }))
}

func (r *reader) isNameColumn(column ColumnNumber) bool {
	return slices.Contains(r.Layout.Name, column)
}

// kindOf says which kind of identifier a column of the Layout holds.
func (r *reader) kindOf(column ColumnNumber) roster.Kind {
	m := r.Column(column).meaning
	switch {
	case column == r.Layout.ID:
		return roster.StudentID
	case m == canvasLogin, m == login:
		return roster.Login
	case column == r.Layout.Email:
		return roster.Email
	}
	return roster.GradebookID
}
