package races

import (
	"image"
	"strconv"

	"recess/games/race"
	"recess/games/race/raceart"
	"recess/internal/draw"
)

// Sizes in pixels. The picture is about twice as wide as Discord shows it.
const (
	cellSize = 20
	// The margins hold the coordinates, and a landing point that is just off the grid.
	marginLeft, marginTop, marginFar = 30, 24, 18

	pictureWidth  = marginLeft + race.Width*cellSize + marginFar
	pictureHeight = marginTop + race.Height*cellSize + marginFar

	labelSize = 18
)

// pixelOf returns where a point is in the picture.
func pixelOf(p race.Point) image.Point {
	return image.Pt(marginLeft+cellSize/2, marginTop+cellSize/2).Add(image.Pt(p.X, p.Y).Mul(cellSize))
}

func spotOf(p race.Point) draw.Spot { return draw.SpotAt(pixelOf(p)) }

func drawBackground(pool *draw.Pool, track *race.Track) *draw.Canvas {
	c := pool.Canvas(pictureWidth, pictureHeight)
	c.Paint(raceart.Track(track), draw.Placement{At: spotOf(race.Point{}), Scale: cellSize})
	for x := 0; x < race.Width; x += raceart.MownEvery {
		c.Text(strconv.Itoa(x), image.Pt(pixelOf(race.Point{X: x}).X, marginTop/2-1), labelSize, draw.Ink)
	}
	for y := 0; y < race.Height; y += raceart.MownEvery {
		c.Text(strconv.Itoa(y), image.Pt(marginLeft/2-1, pixelOf(race.Point{Y: y}).Y), labelSize, draw.Ink)
	}
	return c
}
