package nonogramcmd

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"testing"

	"recess/games/nonogram"
	"recess/internal/draw"
)

// halfSolvedGame follows hints until half the black cells are filled, and then asks for one more hint.
func halfSolvedGame(tb testing.TB, side int) nonogram.Game {
	tb.Helper()
	puzzle, err := nonogram.Generate(nonogram.Size{Width: side, Height: side}, 1)
	if err != nil {
		tb.Fatal(err)
	}
	game, _ := nonogram.NewGame(puzzle).AskHint()
	for game.Black.Count() < puzzle.Goal.Count()/2 {
		game, _ = game.Play(game.Hint.Move)
		game, _ = game.AskHint()
	}
	return game
}

// decodedBoard is a board's layout, with the pixels that a viewer gets.
type decodedBoard struct {
	boardPicture
	image.Image
}

func drawAndDecode(t *testing.T, game nonogram.Game) decodedBoard {
	t.Helper()
	pool := new(draw.Pool)
	data, err := drawBoard(pool, game, noRow)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return decodedBoard{newBoardPicture(pool, game), picture}
}

func (d decodedBoard) countPixels(area image.Rectangle, colour draw.Colour) (pixels int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := d.At(x, y).RGBA(); draw.Colour(r>>8<<16|g>>8<<8|b>>8) == colour {
				pixels++
			}
		}
	}
	return pixels
}

func TestThePictureShowsMarksHintsFinishedCluesAndHeavyLines(t *testing.T) {
	game := halfSolvedGame(t, 15)
	d := drawAndDecode(t, game)
	for c := range game.Black.Cells() {
		inside := d.cellArea(c).Inset(d.cellSize / 4)
		filled := d.countPixels(inside, draw.Ink) > 0
		crossed := d.countPixels(inside, draw.Muted) > 0
		hinted := d.countPixels(inside, draw.Marker) > 0
		mark, isInHint := game.At(c), slices.Contains(game.Hint.Move.Cells(), c)
		if filled != (mark == nonogram.Fill) || crossed != (mark == nonogram.Cross) || hinted != isInHint {
			t.Errorf("%v has the mark %d, and is drawn as filled %v, crossed %v, hinted %v",
				c, mark, filled, crossed, hinted)
		}
	}
	finished := 0
	for line := range game.Puzzle.Clues.All() {
		// band holds the line's clue, and edge is a sliver across the grid line before the line.
		var band, edge image.Rectangle
		first := d.cellArea(line.Cell(0))
		if line.Axis == nonogram.Row {
			band = image.Rect(0, first.Min.Y, first.Min.X, first.Max.Y)
			edge = image.Rect(8, -2, 9, 3).Add(first.Min)
		} else {
			band = image.Rect(first.Min.X, 0, first.Max.X, first.Min.Y)
			edge = image.Rect(-2, 8, 3, 9).Add(first.Min)
		}
		if dark := d.countPixels(band, draw.Ink) > 0; dark == game.MatchesClue(line) {
			t.Errorf("%v is finished: %v, and its clue is dark: %v", line, game.MatchesClue(line), dark)
		} else if !dark {
			finished++
		}
		heavy := d.countPixels(edge, draw.Muted) >= 3
		underHint := d.countPixels(edge, draw.Marker) > 0
		if heavy != (line.Index%5 == 0) && !underHint {
			t.Errorf("the line before %v is heavy: %v", line, heavy)
		}
	}
	if finished == 0 || game.Crosses.Count() == 0 {
		t.Error("this game has no finished line, or no cross")
	}
}

func TestCluesAreLegibleOnAPhoneUpTo15(t *testing.T) {
	const phoneWidth, smallestLegible = 340, 11
	pool := new(draw.Pool)
	for seed := range uint64(100) {
		puzzle, err := nonogram.Generate(nonogram.Size{Width: 15, Height: 15}, seed)
		if err != nil {
			t.Fatal(err)
		}
		p := newBoardPicture(pool, nonogram.NewGame(puzzle))
		width := p.grid.Max.X + p.cellSize*5/4
		if shown := float64(p.clueFontSize()) * phoneWidth / float64(width); shown < smallestLegible {
			t.Errorf("seed %d has clues of %.1f pixels", seed, shown)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{5, 15, 30} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			pool, game := new(draw.Pool), halfSolvedGame(b, side)
			var picture []byte
			var err error
			for b.Loop() {
				if picture, err = drawBoard(pool, game, 0); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(picture))/1000, "kB")
		})
	}
}
