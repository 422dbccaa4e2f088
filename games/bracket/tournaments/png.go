package tournaments

import (
	"image"

	"recess/internal/draw"
)

const pictureWidth = 800

func (t Tournament) pictureTree(part Part) tree {
	cardWidth := 236
	if part.Rounds < fewRounds {
		cardWidth = 360
	}
	return newTree(t, part, pictureWidth, cardWidth)
}

// Picture draws a part of the tree as a PNG.
func (s *Store) Picture(t Tournament, part Part) ([]byte, error) {
	tree := t.pictureTree(part)
	done := s.pool.WaitForTurn()
	defer done()
	canvas := s.pool.Canvas(pictureWidth, tree.height())
	tree.surface = pngSurface{pool: s.pool, canvas: canvas}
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

const tickStroke = 3

func tickCorners(centre image.Point) [3]image.Point {
	return [3]image.Point{centre.Add(image.Pt(-8, 0)), centre.Add(image.Pt(-3, 6)), centre.Add(image.Pt(8, -7))}
}
