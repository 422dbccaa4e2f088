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

// seedOneSolution lists the black cells of the 5×5 with seed 1.
const seedOneSolution = "B1 A2 B2 A3 A4 B4 C4 E4 A5 B5 D5 E5"

func newRoom(t *testing.T) (*bottest.Room, bottest.Member) {
	t.Helper()
	room := bottest.New(t, bottest.Options{})
	return room, room.Student(1)
}

// exportPuzzle downloads and parses a student's puzzle.
func exportPuzzle(t *testing.T, student bottest.Member) nonfile.File {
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
	puzzle, err := nonogram.Search(t.Context(), exportPuzzle(t, student).Clues, nil)
	if err != nil {
		t.Fatal(err)
	}
	isWhite := func(c nonogram.Cell) bool { return !puzzle.Goal.Has(c) }
	return slices.DeleteFunc(slices.Collect(puzzle.Goal.Cells()), isWhite)
}

func solve(t *testing.T, student bottest.Member) bottest.View {
	t.Helper()
	return student.Type("/nonogram move cells:" + solution(t, student).String()).Shows("Solved")
}

// followHints solves a puzzle by making the move in each hint. It returns the last board and the hints' reasons.
func followHints(t *testing.T, student bottest.Member) (view bottest.View, hints []string) {
	t.Helper()
	hint := regexp.MustCompile("💡 (.*)\n\\*\\*(\\w+)\\*\\* `(.*)`")
	for view = student.Type("/nonogram show"); !strings.Contains(view.Text(), "Solved"); {
		match := hint.FindStringSubmatch(student.Type("/nonogram hint").Shows("💡").Text())
		reason, mark, cells := match[1], match[2], match[3]
		hints = append(hints, reason)
		if len(hints) > 200 {
			t.Fatalf("the hints go round in a circle: %s", match[0])
		}
		view = student.Type("/nonogram move cells:" + cells + " mark:" + mark)
	}
	return view, hints
}

// gridText returns a student's marks as text, without the clues.
func gridText(student bottest.Member) string {
	grid, _, _ := strings.Cut(student.Type("/nonogram show text:true").Code(), "\n\n")
	return grid
}

// tickedOptions lists the options that each select shows as chosen.
func tickedOptions(view bottest.View) string {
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

// puzzleFile makes a .non file whose solution is some rows of 0s and 1s.
func puzzleFile(t *testing.T, credits nonfile.Credits, rows ...string) bot.File {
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
