package rosterfile

import "fmt"

// Choices are what a user has picked in a preview. Read works out whatever is left at zero.
type Choices struct {
	SavedAs Encoding
	// Sheet counts from 1 in Reading.Sheets.
	Sheet    int
	FirstRow FirstRow
	// Name is the column of full names, or of given names if FamilyName is chosen too.
	Name, FamilyName   ColumnNumber
	ID, Email, Section ColumnNumber
}

// ColumnNumber counts a table's columns from 1. Zero stands for no column.
type ColumnNumber int

// NoColumn is the choice of no column at all, as opposed to no choice.
const NoColumn ColumnNumber = -1

// FirstRow is what the first row of a list is.
type FirstRow int

// The kinds of first row.
const (
	FirstRowUnset FirstRow = iota
	FirstRowIsHeading
	FirstRowIsPerson
)

// choicesFormat is short enough for a button's id.
const choicesFormat = "%d.%d.%d.%d.%d.%d.%d.%d"

// String writes the choices for ParseChoices to read.
func (c Choices) String() string {
	return fmt.Sprintf(choicesFormat, c.SavedAs, c.Sheet, c.FirstRow, c.Name, c.FamilyName, c.ID, c.Email, c.Section)
}

// ParseChoices reads what Choices.String wrote.
func ParseChoices(text string) (c Choices, err error) {
	_, err = fmt.Sscanf(text, choicesFormat,
		&c.SavedAs, &c.Sheet, &c.FirstRow, &c.Name, &c.FamilyName, &c.ID, &c.Email, &c.Section)
	return c, err
}
