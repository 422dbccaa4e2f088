package tournamentart

import (
	"image"

	"recess/games/bracket/tournaments"

	"recess/internal/draw"
)

const pictureWidth = 800

func pictureTree(t tournaments.Tournament, part Part) tree {
	cardWidth := 236
	if part.Rounds < fewRounds {
		cardWidth = 360
	}
	return newTree(t, part, pictureWidth, cardWidth)
}

// PNG draws a part of the tree as a PNG.
func PNG(pool *draw.Pool, t tournaments.Tournament, part Part) ([]byte, error) {
	tree := pictureTree(t, part)
	done := pool.WaitForTurn()
	defer done()
	canvas := pool.Canvas(pictureWidth, tree.height())
	tree.surface = pngSurface{pool: pool, canvas: canvas}
	tree.draw()
	return canvas.PNG()
}

// pngSurface is a surface that draws on a canvas.
type pngSurface struct {
	pool   *draw.Pool
	canvas *draw.Canvas
}

func (r pngSurface) fill(area image.Rectangle, colour draw.Colour) { r.canvas.Fill(area, colour) }

func (r pngSurface) text(text string, start image.Point, size, width int, colour draw.Colour) {
	text = r.pool.Truncate(r.pool.ReplaceMissingCharacters(text), size, width)
	r.canvas.Text(text, start.Add(image.Pt(r.pool.TextWidth(text, size)/2, 0)), size, colour)
}

func (r pngSurface) tick(centre image.Point, colour draw.Colour) {
	corners := tickCorners(centre)
	r.canvas.Stroke(draw.SpotAt(corners[0]), draw.SpotAt(corners[1]), tickStroke, colour)
	r.canvas.Stroke(draw.SpotAt(corners[1]), draw.SpotAt(corners[2]), tickStroke, colour)
}

func (r pngSurface) name(_ int, name string, start image.Point, size, width int, colour draw.Colour) {
	r.text(name, start, size, width, colour)
}

func (pngSurface) match(int) (end func()) { return func() {} }

const tickStroke = 3

func tickCorners(centre image.Point) [3]image.Point {
	return [3]image.Point{centre.Add(image.Pt(-8, 0)), centre.Add(image.Pt(-3, 6)), centre.Add(image.Pt(8, -7))}
}
