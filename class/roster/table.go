package roster

import "slices"

// Table lays the list out for a spreadsheet: a row of headings, and then a row for each student.
// It has a column for each heading that an identifier came from, so it can be imported again.
func (l List) Table() [][]string {
	var columns []Identifier
	header := []string{"Name"}
	columnOf := func(identifier Identifier) int {
		identifier.Value = ""
		return slices.Index(columns, identifier)
	}
	for _, student := range l {
		for _, identifier := range student.Identifiers {
			if columnOf(identifier) < 0 {
				columns = append(columns, Identifier{Kind: identifier.Kind, Heading: identifier.Heading})
				header = append(header, identifier.Heading)
			}
		}
	}
	rows := [][]string{append(header, "Section", "Discord username", "Discord id")}
	for _, student := range l {
		values, member := make([]string, len(columns)), ""
		for _, identifier := range student.Identifiers {
			values[columnOf(identifier)] = identifier.Value
		}
		if student.IsLinked() {
			member = "<@" + student.UserID + ">" // Excel would round a bare id to 15 digits
		}
		row := append([]string{student.Name}, values...)
		rows = append(rows, append(row, student.Section, student.Username, member))
	}
	return rows
}
