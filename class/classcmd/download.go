package classcmd

import (
	"context"

	"recess/bot"
	"recess/internal/textfile"
)

// download gives the list as a CSV file, which can be imported again.
func (c command) download(ctx context.Context, req *bot.Request) (bot.Message, error) {
	s, err := c.selectStudents(ctx, req)
	if err != nil {
		return bot.Message{}, err
	}
	data, err := textfile.CSV(s.students.Table())
	if err != nil {
		return bot.Message{}, err
	}
	about := "The list of " + studentCount(len(s.students)) + ". It has their IDs and emails, so store it with care."
	return bot.Download(about, bot.File{Name: "class-list.csv", ContentType: textfile.CSVContentType, Data: data})
}
