package races

import (
	"image"
	"strconv"

	"recess/games/race"
	"recess/internal/draw"
)

// Sizes in pixels. The picture is about twice as wide as Discord shows it.
const (
	cellSize = 20
	// The margins hold the coordinates, and a landing point that is just off the grid.
	marginLeft, marginTop, marginFar = 30, 24, 18

	pictureWidth  = marginLeft + race.Width*cellSize + marginFar
	pictureHeight = marginTop + race.Height*cellSize + marginFar

	labelEvery, labelSize = 5, 18
)

const (
	grass        draw.Colour = 0xbfe0b5
	grassLine    draw.Colour = 0xb0d6a5
	kerb         draw.Colour = 0x3f5f45
	sand         draw.Colour = 0xf5deaa
	stone        draw.Colour = 0xc9a45c
	signpostGrey draw.Colour = 0xb4bcc8
)

// squareOf returns the pixels that a point's surface covers. A path that touches a wall's square crashes.
func squareOf(p race.Point) image.Rectangle {
	return image.Rect(0, 0, cellSize, cellSize).Add(image.Pt(marginLeft+p.X*cellSize, marginTop+p.Y*cellSize))
}

func pixelOf(p race.Point) image.Point { return draw.Middle(squareOf(p)) }

func spotOf(p race.Point) draw.Spot { return draw.SpotAt(pixelOf(p)) }

func drawBackground(pool *draw.Pool, track *race.Track) *draw.Canvas {
	c := pool.Canvas(pictureWidth, pictureHeight)
	c.Fill(image.Rect(0, 0, pictureWidth, pictureHeight), grass)
	drawAxes(c)
	for p := range track.Points() {
		c.Fill(squareOf(p).Inset(-3), kerb)
	}
	for p := range track.Points() {
		drawSurface(c, p, track.At(p))
	}
	for _, post := range Signposts(track) {
		drawArrow(c, spotOf(post.At), post.Angle)
	}
	return c
}

func drawAxes(c *draw.Canvas) {
	for x := 0; x < race.Width; x += labelEvery {
		at := pixelOf(race.Point{X: x})
		c.Line(image.Pt(at.X, marginTop), image.Pt(at.X, pictureHeight), 2, grassLine)
		c.Text(strconv.Itoa(x), image.Pt(at.X, marginTop/2-1), labelSize, draw.Ink)
	}
	for y := 0; y < race.Height; y += labelEvery {
		at := pixelOf(race.Point{Y: y})
		c.Line(image.Pt(marginLeft, at.Y), image.Pt(pictureWidth, at.Y), 2, grassLine)
		c.Text(strconv.Itoa(y), image.Pt(marginLeft/2-1, at.Y), labelSize, draw.Ink)
	}
}

func drawSurface(c *draw.Canvas, p race.Point, surface race.Surface) {
	area := squareOf(p)
	patch := func(x, y, side int, colour draw.Colour) {
		c.Fill(image.Rect(x, y, x+side, y+side).Add(area.Min), colour)
	}
	c.Fill(area, draw.Paper)
	switch surface {
	case race.Line:
		const check = cellSize / 4
		for row := range 4 {
			patch(check+row%2*check, row*check, check, draw.Ink)
		}
	case race.Gravel: // the stones make gravel recognisable without its colour
		c.Fill(area, sand)
		patch(2, 3, 2, stone)
		patch(15, 1, 2, stone)
		patch(4, 15, 2, stone)
		patch(16, 13, 2, stone)
		patch(cellSize/2-2, cellSize/2-2, 4, draw.Muted)
	default:
		patch(cellSize/2-2, cellSize/2-2, 4, draw.Rule)
	}
}
