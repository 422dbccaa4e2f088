package nonogramcmd

import (
	"strings"
	"testing"

	"recess/bot"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/draw"
)

func blackSquare(t *testing.T, side int) nonograms.Board {
	t.Helper()
	picture, err := nonogram.ReadGrid(strings.Fields(strings.Repeat(strings.Repeat("1", side)+" ", side))...)
	if err != nil {
		t.Fatal(err)
	}
	puzzle, err := nonogram.Solve(picture.Clues(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return nonograms.Board{Game: nonogram.NewGame(puzzle)}
}

func TestAPlayerHasOneLargeBoardDrawnAtATime(t *testing.T) {
	c := command{painter: &painter{studio: new(draw.Studio)}}
	c.painter.drawingFor.Store("ada", true)
	for _, test := range []struct {
		user           string
		side, pictures int
	}{{"ada", 31, 0}, {"ada", 30, 1}, {"bob", 31, 1}, {"bob", 31, 1}} {
		message, err := c.boardView(t.Context(), &bot.Request{UserID: test.user}, blackSquare(t, test.side))
		if err != nil || len(message.Files) != test.pictures || strings.Contains(message.Content, "/nonogram show") != (test.pictures == 0) {
			t.Errorf("%+v: got %d pictures, %q and %v", test, len(message.Files), message.Content, err)
		}
	}
}
