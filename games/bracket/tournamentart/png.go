package tournamentart

import (
	"image"

	"recess/games/bracket/tournaments"
	"recess/internal/draw"
)

// PNG draws a part of a tournament.
func PNG(pool *draw.Pool, t tournaments.Tournament, part Part) ([]byte, error) {
	done := pool.WaitForTurn()
	defer done()
	picture := &pngSurface{pool: pool}
	size := part.layout.draw(sheet{surface: picture, Tournament: t}, part.Name)
	canvas := pool.Canvas(size.X, size.Y)
	for _, paint := range picture.strokes {
		paint(canvas)
	}
	return canvas.PNG()
}

// pngSurface is a surface that saves its strokes up, because the canvas's height is known only at the end.
type pngSurface struct {
	pool    *draw.Pool
	strokes []func(*draw.Canvas)
}

func (p *pngSurface) add(stroke func(*draw.Canvas)) { p.strokes = append(p.strokes, stroke) }

func (p *pngSurface) fill(area image.Rectangle, colour draw.Colour) {
	p.add(func(c *draw.Canvas) { c.Fill(area, colour) })
}

func (p *pngSurface) link(points ...image.Point) {
	for i, to := range points[1:] {
		p.add(func(c *draw.Canvas) { c.Line(points[i], to, thin, draw.Muted) })
	}
}

func (p *pngSurface) tick(centre image.Point) {
	corners := tickCorners(centre)
	for i, to := range corners[1:] {
		p.add(func(c *draw.Canvas) { c.Stroke(draw.SpotAt(corners[i]), draw.SpotAt(to), tickStroke, draw.Accent) })
	}
}

func (p *pngSurface) write(l label) { p.writeAndMeasure(l) }

func (p *pngSurface) writeAndMeasure(l label) (width int) {
	text := p.pool.Truncate(p.pool.ReplaceMissingCharacters(l.text), l.size, l.box.Dx())
	width = p.textWidth(text, l.size)
	centre := l.anchor().Add(image.Pt(width/2-width*int(l.align)/2, 0))
	p.add(func(c *draw.Canvas) { c.Text(text, centre, l.size, l.colour) })
	return width
}

// title leaves out the phrases that there is next to no room for.
func (p *pngSurface) title(phrases ...string) {
	box := titleBox()
	for _, phrase := range phrases {
		if box.Dx() > 2*titleSize {
			cutLeft(&box, p.writeAndMeasure(label{text: phrase, box: box, size: titleSize, colour: draw.Ink}))
		}
	}
}

func (*pngSurface) beginMatch(int) (end func()) { return func() {} }

func (p *pngSurface) textWidth(text string, size int) int { return p.pool.TextWidth(text, size) }
