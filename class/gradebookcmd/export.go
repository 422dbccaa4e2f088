package gradebookcmd

import (
	"context"
	"database/sql"
	"strings"

	"recess/bot"
	"recess/bot/spec"
	"recess/bot/ui"
	"recess/class/gradefile"
	"recess/class/homework"
	"recess/class/roster"
	"recess/internal/store"
	"recess/internal/textfile"
	"recess/internal/words"
)

// The choices of the option format.
const (
	plainFormat  = "plain"
	canvasFormat = "canvas"
	moodleFormat = "moodle"
)

func (c command) export(ctx context.Context, req *bot.Request) (bot.Message, error) {
	var book homework.Gradebook
	err := store.InReport(ctx, c.db, func(tx *sql.Tx) (err error) {
		book, err = c.readForFile(ctx, tx, req.GuildID)
		return err
	})
	if err != nil {
		return bot.Message{}, err
	}
	if len(book.Assignments) == 0 {
		return bot.Message{}, noHomeworkError(req)
	}
	switch format := req.Text(formatOption); format {
	case canvasFormat:
		return exportForCourseSite(req, book, "Canvas", gradefile.Canvas(book))
	case moodleFormat:
		return exportForCourseSite(req, book, "Moodle", gradefile.Moodle(book))
	}
	return exportPlain(req, book)
}

func csvFile(book homework.Gradebook, format string, rows [][]string) (bot.File, error) {
	data, err := textfile.CSV(rows)
	filename := "grades-" + format + "-" + book.Zone.Date(book.At) + ".csv"
	return bot.File{Name: filename, ContentType: textfile.CSVContentType, Data: data}, err
}

// archive is the plain export, for /mod reset-term to hand over before it deletes the grades.
func (c command) archive(ctx context.Context, tx *sql.Tx, guildID string) ([]bot.File, error) {
	book, err := c.readForFile(ctx, tx, guildID)
	if err != nil {
		return nil, err
	}
	if len(book.Assignments) == 0 {
		return nil, nil
	}
	file, err := csvFile(book, plainFormat, gradefile.Plain(book))
	if err != nil {
		return nil, err
	}
	message, err := bot.Download("", file)
	return message.Files, err
}

func exportPlain(req *bot.Request, book homework.Gradebook) (bot.Message, error) {
	file, err := csvFile(book, plainFormat, gradefile.Plain(book))
	if err != nil {
		return bot.Message{}, err
	}
	about := "The grades of " + words.Count(len(book.Rows), "student", "students") + " in " +
		words.Count(len(book.Assignments), "assignment", "assignments") + ". Store the file with care."
	return downloadWithNames(about, file, []namedGroup{{
		heading:  "Not linked to the class list, so in the last rows, under their Discord names",
		advice:   linkAdvice(req, book),
		students: studentsOf(book.Unlinked()),
	}})
}

func exportForCourseSite(
	req *bot.Request, book homework.Gradebook, site string, sheet gradefile.Sheet,
) (bot.Message, error) {
	file, err := csvFile(book, strings.ToLower(site), sheet.Rows)
	if err != nil {
		return bot.Message{}, err
	}
	about := "The grades of " + words.Count(sheet.Students, "student", "students") + ", for " + site + ". " +
		sheet.HowTo
	if sheet.Students == 0 {
		about = "There is nothing to import yet, because this file for " + site + " has no student."
	}
	if sheet.Ungraded > 0 {
		about += "\nIt has no row for " + words.Count(sheet.Ungraded, "student", "students") + " with no grade so far."
	}
	return downloadWithNames(about, file, []namedGroup{{
		heading:  "Work that is not in the file, because these members are not linked",
		advice:   linkAdvice(req, book),
		students: studentsOf(book.Unlinked()),
	}, {
		heading: "Left out, because " + site + " can't match them",
		advice: sheet.HowToMatch + " Add that with " + req.Mention("class import") +
			", or enter their grades yourself.",
		students: sheet.Unmatched,
	}, {
		heading:  "Excused from something, which this format can't say",
		advice:   "Those cells are empty. Exclude them in " + site + ".",
		students: sheet.Excused,
	}, {
		heading:  "Work deleted by the student",
		advice:   "Those cells are empty, which may clear a grade that you imported before. Check them afterwards.",
		students: sheet.Deleted,
	}})
}

func linkAdvice(req *bot.Request, book homework.Gradebook) string {
	if len(book.List) == 0 {
		return "Add the class list with " + req.Mention("class import") + ", and have them use " +
			req.Mention("class join") + ". Then export again."
	}
	return "Those who are in the class can use " + req.Mention("class join") + ", or you can use " +
		req.Mention("class link") + ". **Until then, their places on the list get 0 after a deadline.**"
}

func studentsOf(rows []homework.Row) (students roster.List) {
	for _, row := range rows {
		students = append(students, row.Student)
	}
	return students
}

// namedGroup is some students whom a TA must know about before using an export.
type namedGroup struct {
	heading, advice string
	students        roster.List
}

// downloadWithNames replies with a file, and names the students of each group.
// If they do not all fit in the message, a second file names every one.
func downloadWithNames(about string, file bot.File, groups []namedGroup) (bot.Message, error) {
	const lengthForEach = 600
	var paragraphs, fullList []string
	isCut := false
	for _, group := range groups {
		if len(group.students) == 0 {
			continue
		}
		var names []string
		fullList = append(fullList, group.heading+":")
		for _, student := range group.students {
			names = append(names, plainName(student))
			fullList = append(fullList, "  "+nameAsText(student))
		}
		isCut = isCut || countThatFit(names, lengthForEach) < len(names)
		paragraphs = append(paragraphs,
			"⚠️ **"+group.heading+":** "+listThatFits(names, lengthForEach)+".\n"+group.advice)
	}
	message, err := bot.Download(about, file)
	if err != nil {
		return bot.Message{}, err
	}
	if isCut {
		paragraphs = append(paragraphs, "The file `to-check.txt` names them all.")
		message.Files = append(message.Files, ui.TextFile("to-check.txt", fullList...))
	}
	if len(paragraphs) > 0 {
		message.Embeds = append(message.Embeds, bot.Card("", paragraphs...))
	}
	return message, nil
}

// plainName formats a student for a long list. A mention can show as a bare number, so a username goes with it.
func plainName(student roster.Student) string {
	if student.IsOnList() {
		return bot.Escape(ui.ShortenName(student.PublicName()))
	}
	return ui.Mention(student.UserID) + " (" + bot.Escape(student.Username) + ")"
}

func nameAsText(student roster.Student) string {
	if student.IsOnList() {
		return student.PublicName()
	}
	return student.Username + " " + ui.Mention(student.UserID)
}

// listThatFits lists as many names as fit in a length, and counts the rest.
func listThatFits(names []string, length int) string {
	return words.ShortList(names, countThatFit(names, length), strings.TrimSpace)
}

func countThatFit(names []string, length int) int {
	for i, name := range names {
		length -= spec.Length(name) + len(", ")
		if length < 0 {
			return i
		}
	}
	return len(names)
}
