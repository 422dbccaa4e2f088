package bracketcmd

import (
	"image"
	"strconv"
	"sync"

	"recess/games/bracket"
	"recess/internal/draw"
)

// A larger tree than this cannot be read on a phone.
const maxDrawn = 64

// pictures holds the PNG of each size that has one, drawn when it is first needed.
type pictures map[int]func() ([]byte, error)

func newPictures(studio *draw.Studio) pictures {
	p := pictures{}
	for size := bracket.MinSize; size <= maxDrawn; size *= 2 {
		p[size] = sync.OnceValues(func() ([]byte, error) { return drawTree(studio, size) })
	}
	return p
}

// The picture is twice the 400 pixels that a chat shows, so that it stays sharp.
const (
	pictureWidth = 800
	margin       = 20
	captionSpace = 56
	stroke       = 2
	winnerStroke = 5
)

// tree lays a bracket out in two halves that face each other, with the champion between them.
type tree struct {
	*draw.Canvas
	size      int
	rowHeight int
	box       image.Point
	fontSize  int
}

func drawTree(studio *draw.Studio, size int) ([]byte, error) {
	seeds, err := bracket.Order(size)
	if err != nil {
		return nil, err
	}
	t := tree{size: size, rowHeight: 64, box: image.Pt(60, 46), fontSize: 32}
	if size > 16 {
		t = tree{size: size, rowHeight: 34, box: image.Pt(44, 30), fontSize: 25}
	}
	t.Canvas = studio.Canvas(pictureWidth, captionSpace+size/2*t.rowHeight+2*margin)
	t.Text("If every favourite wins", image.Pt(pictureWidth/2, margin+captionSpace/3), 26, draw.Muted)

	for round := 0; len(seeds) > 1; round++ {
		winners := bracket.Favourites(seeds)
		for _, won := range []bool{false, true} { // a winner's line goes on top
			for i, seed := range seeds {
				if won == (seed == winners[i/2]) {
					t.link(t.centre(round, i), t.centre(round+1, i/2), won)
					t.seed(t.centre(round, i), seed, won)
				}
			}
		}
		seeds = winners
	}
	champion := t.centre(bracket.Rounds(size), 0)
	t.Fill(t.around(champion).Inset(-3), draw.Accent)
	t.Text(strconv.Itoa(seeds[0]), champion, t.fontSize, draw.Paper)
	return t.PNG()
}

// centre finds the place of the index-th player who is left after some rounds.
func (t tree) centre(round, index int) image.Point {
	edge := margin + t.box.X/2
	x := edge + round*(pictureWidth/2-edge)/bracket.Rounds(t.size)
	perSide := max(t.size>>round/2, 1)
	if index >= perSide {
		x = pictureWidth - x
	}
	share := t.size / 2 * t.rowHeight / perSide
	return image.Pt(x, margin+captionSpace+index%perSide*share+share/2)
}

// link enters the next box from above or below, or from the side where rows are
// too close for that. A winner's is thicker as well as coloured.
func (t tree) link(from, to image.Point, won bool) {
	colour, thickness := draw.Rule, stroke
	if won {
		colour, thickness = draw.Accent, winnerStroke
	}
	turn := to.X
	if max(from.Y-to.Y, to.Y-from.Y) < t.box.Y {
		turn = (from.X + to.X) / 2
	}
	t.Line(from, image.Pt(turn, from.Y), thickness, colour)
	t.Line(image.Pt(turn, from.Y), image.Pt(turn, to.Y), thickness, colour)
	t.Line(image.Pt(turn, to.Y), to, thickness, colour)
}

func (t tree) seed(at image.Point, seed int, won bool) {
	border, fill := draw.Rule, draw.Paper
	if won {
		border, fill = draw.Accent, draw.Tint
	}
	t.Fill(t.around(at), border)
	t.Fill(t.around(at).Inset(stroke), fill)
	t.Text(strconv.Itoa(seed), at, t.fontSize, draw.Ink)
}

func (t tree) around(centre image.Point) image.Rectangle {
	return image.Rectangle{Min: centre.Sub(t.box.Div(2)), Max: centre.Add(t.box.Div(2))}
}
