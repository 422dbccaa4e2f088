package nimcmd_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"recess/bot/bottest"
)

func play(student bottest.Member, moves ...string) bottest.View {
	game := student.Type("/nim")
	for _, stones := range moves {
		game = student.Press(game, "Take "+stones)
	}
	return game
}

func TestTheBotWinsAfterOneMistake(t *testing.T) {
	room := newRoom(t)
	play(room.Student(1), "2", "1", "1").Shows("I win!")
	if rows := room.Rows("nim_wins"); rows != 0 {
		t.Errorf("a loss stored %d rows", rows)
	}
}

func TestAWinShowsOnTheWebsiteUntilItIsDeleted(t *testing.T) {
	room := newRoom(t)
	student := room.Student(1)
	play(student, "1", "1", "1", "1").Shows("You win!")

	browser := student.SignUp("ada", "correct horse battery")
	browser.Get("/").Shows("See your wins")
	browser.Get("/servers/" + bottest.Server + "/nim").Shows("You have won 1 game here")

	student.Press(student.Type("/privacy delete"), "Delete")
	if rows := room.Rows("nim_wins"); rows != 0 {
		t.Errorf("%d rows are left", rows)
	}
}

// In the guide, each block of code follows a link to the file that it quotes.
func TestTheGuideQuotesThisCodeExactly(t *testing.T) {
	guide, err := os.ReadFile("../../add-a-game.md")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(guide), "\r\n", "\n")
	quotations := regexp.MustCompile("(?s)\\]\\(nim/([^)]+)\\):\n\n```\\w+\n(.*?)```").FindAllStringSubmatch(text, -1)
	if blocks := strings.Count(text, "```") / 2; blocks == 0 || len(quotations) != blocks {
		t.Fatalf("%d of the guide's %d blocks of code follow a link to their file", len(quotations), blocks)
	}
	for _, quotation := range quotations {
		file, code := quotation[1], quotation[2]
		source, err := os.ReadFile("../" + file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(strings.ReplaceAll(string(source), "\r\n", "\n"), code) {
			t.Errorf("%s does not have this code from the guide:\n%s", file, code)
		}
	}
}
