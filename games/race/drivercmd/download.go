package drivercmd

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"recess/bot"
	"recess/class/roster"
	"recess/games/race/drivers"
	"recess/internal/textfile"
	"recess/internal/words"
)

// requireRecords has the gradebook's rule. A student helper with Manage Messages may be a classmate.
func (c command) requireRecords(ctx context.Context, req *bot.Request) error {
	denied := bot.UserError("Only TAs can download the programs. That needs Manage Server, or the role that an " +
		"admin has set with `/mod role`. " + req.Mention("driver edit") + " shows your own.")
	return c.staff.RequireRecords(ctx, req, denied)
}

// download answers with a zip that has a folder for each student, and a list of them.
func (c command) download(ctx context.Context, req *bot.Request) (bot.Message, error) {
	authors, err := c.drivers.Authors(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	if len(authors) == 0 {
		return bot.Message{}, bot.UserError("Nobody in this server has saved a program yet.")
	}
	list, err := roster.Load(ctx, c.db.Reports, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	handedIn, err := c.handedIn(ctx, req.GuildID)
	if err != nil {
		return bot.Message{}, err
	}
	index, err := textfile.CSV(indexRows(authors, list))
	if err != nil {
		return bot.Message{}, err
	}
	files := []bot.File{{Name: "students.csv", Data: index}}
	for _, a := range authors {
		own := append([]bot.File{programFile("saved", a.Saved), programFile("league", a.Entry)}, handedIn[a.UserID]...)
		for _, file := range own {
			if len(file.Data) > 0 {
				files = append(files, bot.File{Name: folderOf(a) + "/" + file.Name, Data: file.Data})
			}
		}
	}
	about := "The programs of " + words.Count(len(authors), "student", "students") + ". Each folder has the saved " +
		"program, any league entry, and any homework that passed. `students.csv` says whose it is."
	archive, err := bot.Zip("drivers.zip", files...)
	if err != nil {
		return bot.Message{}, err
	}
	return bot.Download(about, archive)
}

// handedIn returns the programs that have passed homework, by their authors' ids.
func (c command) handedIn(ctx context.Context, guildID string) (map[string][]bot.File, error) {
	assignments, err := c.homework.Assignments(ctx, guildID)
	if err != nil {
		return nil, err
	}
	files := map[string][]bot.File{}
	for i, a := range assignments {
		if a.Task != name {
			continue
		}
		states, err := c.homework.States(ctx, a.ID)
		if err != nil {
			return nil, err
		}
		for userID, state := range states {
			var h drivers.HandIn
			if err := json.Unmarshal([]byte(state), &h); err != nil {
				return nil, fmt.Errorf("decode driver homework: %w", err)
			}
			files[userID] = append(files[userID], programFile(fmt.Sprint("homework ", i+1, " ", a.Title), h.Source))
		}
	}
	return files, nil
}

func indexRows(authors []drivers.Author, list roster.List) [][]string {
	students := map[string]roster.Student{}
	for _, student := range list {
		students[student.UserID] = student
	}
	rows := [][]string{{"Folder", "Name", "Section", "Discord username", "League turns", "League steps"}}
	for _, a := range authors {
		var turns, steps string
		if a.Entry != "" {
			turns, steps = strconv.Itoa(a.Turns), strconv.Itoa(a.Steps)
		}
		student := students[a.UserID]
		rows = append(rows, []string{folderOf(a), student.Name, student.Section, a.Username, turns, steps})
	}
	return rows
}

func programFile(title, source string) bot.File {
	return bot.File{Name: fileName(title) + ".py", Data: []byte(source)}
}

func folderOf(a drivers.Author) string {
	return fileName(cmp.Or(a.Username, "member") + " " + a.UserID)
}

var notInFileName = regexp.MustCompile(`[^\pL\pN_]+`)

// fileName keeps only what is safe in a path on any system.
func fileName(text string) string {
	return strings.Trim(notInFileName.ReplaceAllString(fmt.Sprintf("%.60s", text), "-"), "-")
}
