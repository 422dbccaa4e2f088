package classcmd

import (
	"context"
	"slices"

	"recess/bot"
	"recess/bot/ui"
	"recess/class/roster"
	"recess/internal/textfile"
)

// download gives the list as a CSV file, which can be imported again.
func (c command) download(ctx context.Context, req *bot.Request) (bot.Message, error) {
	s, err := c.selectStudents(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	data, err := textfile.CSV(tableOf(s.students))
	if err != nil {
		return bot.Message{}, err
	}
	about := "The list of " + studentCount(len(s.students)) + ". It has their IDs and emails, so store it with care."
	return bot.Download(about, bot.File{Name: "class-list.csv", ContentType: textfile.CSVContentType, Data: data})
}

// tableOf has a column for each heading that an identifier came from.
func tableOf(list roster.List) [][]string {
	var columns []roster.Identifier
	header := []string{"Name"}
	columnOf := func(identifier roster.Identifier) int {
		identifier.Value = ""
		return slices.Index(columns, identifier)
	}
	for _, student := range list {
		for _, identifier := range student.Identifiers {
			if columnOf(identifier) < 0 {
				columns = append(columns, roster.Identifier{Kind: identifier.Kind, Heading: identifier.Heading})
				header = append(header, identifier.Heading)
			}
		}
	}
	rows := [][]string{append(header, "Section", "Discord username", "Discord id")}
	for _, student := range list {
		values, member := make([]string, len(columns)), ""
		for _, identifier := range student.Identifiers {
			values[columnOf(identifier)] = identifier.Value
		}
		if student.IsLinked() {
			member = ui.Mention(student.UserID) // Excel would round a bare id to 15 digits
		}
		row := append([]string{student.Name}, values...)
		rows = append(rows, append(row, student.Section, student.Username, member))
	}
	return rows
}
