package nonogramcmd

import (
	"slices"
	"strings"
	"testing"

	"recess/bot"
	"recess/games/nonogram"
	"recess/games/nonogram/nonograms"
	"recess/internal/draw"
)

// blackSquare returns an unplayed board whose goal is all black.
func blackSquare(t *testing.T, side int) nonograms.Board {
	t.Helper()
	picture, err := nonogram.ReadGrid(slices.Repeat([]string{strings.Repeat("1", side)}, side)...)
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
	c := command{painter: &painter{pool: new(draw.Pool)}}
	c.painter.drawingFor.Store("ada", true)
	for _, test := range []struct {
		user           string
		side, pictures int
	}{{"ada", 31, 0}, {"ada", 30, 1}, {"bob", 31, 1}, {"bob", 31, 1}} {
		message, err := c.boardView(t.Context(), &bot.Request{UserID: test.user}, blackSquare(t, test.side))
		if err != nil {
			t.Fatalf("%+v: %v", test, err)
		}
		pointsToShow := strings.Contains(message.Content, "/nonogram show")
		if len(message.Files) != test.pictures || pointsToShow != (test.pictures == 0) {
			t.Errorf("%+v: got %d pictures and %q", test, len(message.Files), message.Content)
		}
	}
}
