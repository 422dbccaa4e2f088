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

// halfPlayed follows hints until half the black cells are filled, and leaves one open.
func halfPlayed(tb testing.TB, side int) nonogram.Game {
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

// drawn is a board as a viewer gets it.
type drawn struct {
	sheet
	image.Image
}

func drawnBoard(t *testing.T, game nonogram.Game) drawn {
	t.Helper()
	studio := new(draw.Studio)
	data, err := drawBoard(studio, game, noRow)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return drawn{newSheet(studio, game), picture}
}

func (d drawn) count(area image.Rectangle, colour draw.Colour) (pixels int) {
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
	game := halfPlayed(t, 15)
	d, finished := drawnBoard(t, game), 0
	for c := range game.Black.Cells() {
		inside := d.area(c).Inset(d.cell / 4)
		filled, crossed, hinted := d.count(inside, draw.Ink) > 0, d.count(inside, draw.Muted) > 0, d.count(inside, draw.Marker) > 0
		if filled != (game.At(c) == nonogram.Fill) || crossed != (game.At(c) == nonogram.Cross) || hinted != slices.Contains(game.Hint.Move.Cells(), c) {
			t.Errorf("%v has the mark %d, and is drawn as filled %v, crossed %v, hinted %v", c, game.At(c), filled, crossed, hinted)
		}
	}
	for line := range game.Puzzle.Clues.All() {
		band, edge := d.area(line.Cell(0)), d.area(line.Cell(0))
		if line.Axis == nonogram.Row {
			band.Min.X, band.Max.X, edge = 0, band.Min.X, image.Rect(edge.Min.X+8, edge.Min.Y-2, edge.Min.X+9, edge.Min.Y+3)
		} else {
			band.Min.Y, band.Max.Y, edge = 0, band.Min.Y, image.Rect(edge.Min.X-2, edge.Min.Y+8, edge.Min.X+3, edge.Min.Y+9)
		}
		if dark := d.count(band, draw.Ink) > 0; dark == game.Meets(line) {
			t.Errorf("%v is finished: %v, and its clue is dark: %v", line, game.Meets(line), dark)
		} else if !dark {
			finished++
		}
		if heavy := d.count(edge, draw.Muted) >= 3; heavy != (line.Index%5 == 0) && d.count(edge, draw.Marker) == 0 {
			t.Errorf("the line before %v is heavy: %v", line, heavy)
		}
	}
	if finished == 0 || game.Crosses.Count() == 0 {
		t.Error("this game has no finished line, or no cross")
	}
}

func TestCluesAreLegibleOnAPhoneUpTo15(t *testing.T) {
	const phoneWidth, smallestLegible = 340, 11
	studio := new(draw.Studio)
	for seed := range uint64(100) {
		puzzle, err := nonogram.Generate(nonogram.Size{Width: 15, Height: 15}, seed)
		if err != nil {
			t.Fatal(err)
		}
		s := newSheet(studio, nonogram.NewGame(puzzle))
		if shown := float64(s.clueSize()) * phoneWidth / float64(s.grid.Max.X+s.cell*5/4); shown < smallestLegible {
			t.Errorf("seed %d has clues of %.1f pixels", seed, shown)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, side := range []int{5, 15, 30} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			studio, game := new(draw.Studio), halfPlayed(b, side)
			var picture []byte
			var err error
			for b.Loop() {
				if picture, err = drawBoard(studio, game, 0); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(picture))/1000, "kB")
		})
	}
}
