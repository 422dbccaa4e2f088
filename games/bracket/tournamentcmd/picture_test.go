package tournamentcmd_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"recess/bot/bottest"
	"recess/games/bracket"
)

// pictureOf checks that a message has a picture, and returns the start of its description.
func pictureOf(t *testing.T, view bottest.View) (subject string) {
	t.Helper()
	if len(view.Files) == 0 {
		t.Fatalf("no picture goes with %q", view.Text())
	}
	picture, err := png.DecodeConfig(bytes.NewReader(view.Files[0].Data))
	want(t, err, nil)
	want(t, picture.Width, 800)
	subject, _, _ = strings.Cut(view.Files[0].Description, ", ")
	return subject
}

func menusOf(view bottest.View) (menus []discordgo.SelectMenu) {
	for _, row := range view.Rows {
		if menu, isMenu := row[0].(discordgo.SelectMenu); isMenu {
			menus = append(menus, menu)
		}
	}
	return menus
}

func TestEachFormatHasAPictureOnTheBoardAResultAnUndoAndMyMatch(t *testing.T) {
	for _, format := range bracket.Formats() {
		room := bottest.New(t, bottest.Options{})
		board := startWithRoster(room, rosterOf("P1", "P2", "P3", "P4", "Student 1"), "format:"+string(format))
		want(t, len(board.Files), 1)
		subject := "The bracket"
		if format.IsLeague() {
			subject = "The table"
		}
		result, undo := reportWins(room, "P4"), room.TA().Type("/tournament undo")
		for _, view := range []bottest.View{board, result, undo, room.Student(1).Press(board, "My match")} {
			want(t, pictureOf(t, view), subject)
		}
		want(t, bytes.Equal(result.Files[0].Data, undo.Files[0].Data), false)
	}
}

func TestTheMenusOfTheLargestBoardsReachTheLastPart(t *testing.T) {
	for format, lastPart := range map[bracket.Format]string{
		bracket.Double:     "Losers' later rounds (2 of 2)",
		bracket.RoundRobin: "Standings 17–32 of 32",
		bracket.Swiss:      "Standings 993–1,024 of 1,024",
	} {
		room := bottest.New(t, bottest.Options{})
		board := startWithRoster(room, numberedRoster(format.MaxEntrants()), fmt.Sprint("format:", format))
		want(t, board.Files[1].ContentType, "image/svg+xml")
		menus := menusOf(board)
		menu := menus[len(menus)-1]
		own := room.Student(1).Select(board, menu.Placeholder, menu.Options[len(menu.Options)-1].Value).IsPrivate()
		want(t, pictureOf(t, own), lastPart)
		want(t, pictureOf(t, room.Student(1).Press(own, "Refresh")), lastPart)
	}
}

func TestAResultShowsThePartWhereItHappened(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	startWithRoster(room, numberedRoster(64), "format:double")
	want(t, pictureOf(t, reportWins(room, "P64", "P33")), "Part of the winners' bracket")
	want(t, pictureOf(t, reportWins(room, "P32")), "Part of the losers' bracket")
}

func TestALateEntrantSeesTheirRowOfTheStandings(t *testing.T) {
	room := bottest.New(t, bottest.Options{})
	board := startWithRoster(room, numberedRoster(40), "format:swiss")
	want(t, pictureOf(t, reportWins(room, "P40")), "Standings 1–7 of 40")
	room.Student(1).Press(board, "Join")
	want(t, pictureOf(t, room.Student(1).Type("/tournament next")), "Standings 35–41 of 41")
}
