package bracketcmd

import (
	"image"
	"strconv"
	"sync"

	"recess/games/bracket"
	"recess/internal/draw"
)

// maxDrawn is the largest bracket that gets a picture. A larger tree cannot be read on a phone.
const maxDrawn = 64

// pictureCache holds a PNG for each size up to maxDrawn. Each PNG is drawn when it is first needed.
type pictureCache map[int]func() ([]byte, error)

func newPictureCache(pool *draw.Pool) pictureCache {
	pictures := pictureCache{}
	for size := bracket.MinSize; size <= maxDrawn; size *= 2 {
		pictures[size] = sync.OnceValues(func() ([]byte, error) { return drawTree(pool, size) })
	}
	return pictures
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
	box       image.Point // the width and height of a seed's box
	fontSize  int
}

// drawTree draws a PNG of the bracket in which every favourite wins.
func drawTree(pool *draw.Pool, size int) ([]byte, error) {
	seeds, err := bracket.Order(size)
	if err != nil {
		return nil, err
	}
	t := tree{size: size, rowHeight: 64, box: image.Pt(60, 46), fontSize: 32}
	if size > 16 {
		t = tree{size: size, rowHeight: 34, box: image.Pt(44, 30), fontSize: 25}
	}
	done := pool.WaitForTurn()
	defer done()
	t.Canvas = pool.Canvas(pictureWidth, captionSpace+size/2*t.rowHeight+2*margin)
	t.Text("If every favourite wins", image.Pt(pictureWidth/2, margin+captionSpace/3), 26, draw.Muted)

	for round := 0; len(seeds) > 1; round++ {
		winners := bracket.Favourites(seeds)
		// The losers come first, so that the winners' lines go on top.
		for i, seed := range seeds {
			if seed != winners[i/2] {
				t.drawPlayer(round, i, seed, false)
			}
		}
		for i, seed := range seeds {
			if seed == winners[i/2] {
				t.drawPlayer(round, i, seed, true)
			}
		}
		seeds = winners
	}
	champion := t.centre(bracket.Rounds(size), 0)
	t.Fill(t.boxAt(champion).Inset(-3), draw.Accent)
	t.Text(strconv.Itoa(seeds[0]), champion, t.fontSize, draw.Paper)
	return t.PNG()
}

// drawPlayer draws a player's box in one round, and the line from the box to the next round.
func (t tree) drawPlayer(round, index, seed int, won bool) {
	at := t.centre(round, index)
	t.drawLink(at, t.centre(round+1, index/2), won)
	t.drawBox(at, seed, won)
}

// centre returns the middle of a player's box. The index counts the players who are left after some rounds.
func (t tree) centre(round, index int) image.Point {
	edge := margin + t.box.X/2
	x := edge + round*(pictureWidth/2-edge)/bracket.Rounds(t.size)
	perSide := max(t.size>>round/2, 1)
	if index >= perSide {
		x = pictureWidth - x
	}
	spacing := t.size / 2 * t.rowHeight / perSide
	return image.Pt(x, margin+captionSpace+index%perSide*spacing+spacing/2)
}

// drawLink joins two boxes. The line enters the second box from above or below, or from the side if the rows are
// too close for that. A winner's line is thicker as well as coloured.
func (t tree) drawLink(from, to image.Point, won bool) {
	colour, thickness := draw.Rule, stroke
	if won {
		colour, thickness = draw.Accent, winnerStroke
	}
	cornerX := to.X
	if max(from.Y-to.Y, to.Y-from.Y) < t.box.Y {
		cornerX = (from.X + to.X) / 2
	}
	t.Line(from, image.Pt(cornerX, from.Y), thickness, colour)
	t.Line(image.Pt(cornerX, from.Y), image.Pt(cornerX, to.Y), thickness, colour)
	t.Line(image.Pt(cornerX, to.Y), to, thickness, colour)
}

func (t tree) drawBox(at image.Point, seed int, won bool) {
	border, fill := draw.Rule, draw.Paper
	if won {
		border, fill = draw.Accent, draw.Tint
	}
	t.Fill(t.boxAt(at), border)
	t.Fill(t.boxAt(at).Inset(stroke), fill)
	t.Text(strconv.Itoa(seed), at, t.fontSize, draw.Ink)
}

func (t tree) boxAt(centre image.Point) image.Rectangle {
	return image.Rectangle{Min: centre.Sub(t.box.Div(2)), Max: centre.Add(t.box.Div(2))}
}
