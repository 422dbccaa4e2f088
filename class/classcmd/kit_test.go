package classcmd_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"recess/bot"
	"recess/bot/bottest"
)

func want[T any](t testing.TB, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func fileOf(lines ...string) bot.File {
	return bot.File{Name: "class.csv", Data: []byte(strings.Join(lines, "\n"))}
}

// gradebook has four students, two of whom are namesakes, and a grade that must never be stored.
func gradebook() bot.File {
	return fileOf(
		"Student,ID,SIS User ID,SIS Login ID,Section,Essay",
		"    Points Possible,,,,,20",
		`"King, Ada",7001,0412001,ak@uni.example,Lab 1,17.125`,
		`"Núñez, Zoë",7002,K412002,zn@uni.example,Lab 2,17.125`,
		`"Park, Jun",7003,0412003,jp@uni.example,Lab 1,17.125`,
		`"Park, Jun",7004,0412004,jp2@uni.example,Lab 1 and Lab 2,17.125`,
	)
}

func numberedList(students int) bot.File {
	lines := []string{"Name,Student ID"}
	for n := range students {
		lines = append(lines, fmt.Sprintf("Ada King %d,%d", n, 412000+n))
	}
	return fileOf(lines...)
}

// save imports a file that needs no choices.
func save(ta bottest.Member, file bot.File) {
	ta.Press(ta.Type("/class import", file), "Save").Shows("Saved")
}

// newClass is a room with the gradebook imported.
func newClass(t *testing.T) *bottest.Room {
	room := bottest.New(t, bottest.Options{Students: 4})
	save(room.TA(), gradebook())
	return room
}

func join(student bottest.Member, typed string) bottest.View {
	return student.Submit(student.Type("/class join"), typed).IsPrivate()
}

// options lists a menu's options, each as its label and any description.
func options(view bottest.View, placeholder string) (all []string, values map[string]string) {
	values = map[string]string{}
	for _, component := range slices.Concat(view.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok && menu.Placeholder == placeholder {
			for _, option := range menu.Options {
				all = append(all, strings.TrimSpace(option.Label+" "+option.Description))
				values[option.Label] = option.Value
			}
		}
	}
	return all, values
}

// pick picks the option that has a label.
func pick(t *testing.T, member bottest.Member, view bottest.View, placeholder, label string) bottest.View {
	t.Helper()
	all, values := options(view, placeholder)
	if values[label] == "" {
		t.Fatalf("the menu %q has no %q among %q", placeholder, label, all)
	}
	return member.Select(view, placeholder, values[label])
}

// download returns the rows of the list's CSV file, with commas between the cells.
func download(t *testing.T, ta bottest.Member, options ...string) (rows []string) {
	t.Helper()
	file := ta.Press(ta.Type("/class list "+strings.Join(options, " ")), "Download").IsPrivate().Files[0]
	records, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file.Data), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records {
		rows = append(rows, strings.Join(record, ","))
	}
	return rows
}
