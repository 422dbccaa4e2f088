package nonogramcmd_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot"
	"recess/bot/bottest"
	"recess/games/nonogram"
	"recess/games/nonogram/nonfile"
)

// seedOne is the black cells of the 5×5 with seed 1.
const seedOne = "B1 A2 B2 A3 A4 B4 C4 E4 A5 B5 D5 E5"

func newRoom(t *testing.T) (*bottest.Room, bottest.Member) {
	t.Helper()
	room := bottest.New(t, bottest.Options{})
	return room, room.Student(1)
}

func exported(t *testing.T, student bottest.Member) nonfile.File {
	t.Helper()
	file, err := nonfile.Parse(student.Type("/nonogram export").IsPrivate().Files[0].Data)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// solution works a student's puzzle out from its export, and lists the black cells.
func solution(t *testing.T, student bottest.Member) nonogram.Cells {
	t.Helper()
	puzzle, err := nonogram.Search(t.Context(), exported(t, student).Clues, nil)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(slices.Collect(puzzle.Goal.Cells()), func(c nonogram.Cell) bool { return !puzzle.Goal.Has(c) })
}

func solve(t *testing.T, student bottest.Member) bottest.View {
	t.Helper()
	return student.Type("/nonogram move cells:" + solution(t, student).String()).Shows("Solved")
}

// followHints does just what each hint's last line says.
func followHints(t *testing.T, student bottest.Member) (view bottest.View, hints []string) {
	t.Helper()
	hint := regexp.MustCompile("💡 (.*)\n\\*\\*(\\w+)\\*\\* `(.*)`")
	for view = student.Type("/nonogram show"); !strings.Contains(view.Text(), "Solved"); {
		said := hint.FindStringSubmatch(student.Type("/nonogram hint").Shows("💡").Text())
		if hints = append(hints, said[1]); len(hints) > 200 {
			t.Fatalf("the hints go round in a circle: %s", said[0])
		}
		view = student.Type("/nonogram move cells:" + said[3] + " mark:" + said[2])
	}
	return view, hints
}

func gridOf(student bottest.Member) string {
	grid, _, _ := strings.Cut(student.Type("/nonogram show text:true").Code(), "\n\n")
	return grid
}

// ticked lists the options that each select shows as chosen.
func ticked(view bottest.View) string {
	var menus []string
	for _, component := range slices.Concat(view.Rows...) {
		if menu, ok := component.(discordgo.SelectMenu); ok {
			var values []string
			for _, option := range menu.Options {
				if option.Default {
					values = append(values, option.Value)
				}
			}
			menus = append(menus, strings.Join(values, " "))
		}
	}
	return strings.Join(menus, "|")
}

func nonFile(text string) bot.File { return bot.File{Name: "puzzle.non", Data: []byte(text)} }

func pictured(t *testing.T, credits nonfile.Credits, rows ...string) bot.File {
	t.Helper()
	picture, err := nonogram.ReadGrid(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return nonFile(string(nonfile.File{Credits: credits, Clues: picture.Clues()}.Bytes()))
}

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("got\n%v\nwant\n%v", got, wanted)
	}
}
