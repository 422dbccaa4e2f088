package guesscmd

import (
	"image"
	"slices"
	"strconv"

	"recess/internal/draw"
)

const histogramDescription = "A histogram of the room's numbers. The text gives the commonest."

// Sizes in pixels. The picture is large enough for a projector, and its text for a phone at a third of that.
const (
	plotLeft, plotTop     = 110, 60
	plotWidth, plotHeight = 1024, 560 // the width divides by any count of numbers
	axisRoom, axisText    = 70, 40
	maxLabels             = 8
)

// drawHistogram draws a column for each number, as tall as its count, and names the first of the tallest.
// At least one count must be over 0.
func drawHistogram(pool *draw.Pool, counts []int) ([]byte, error) {
	done := pool.WaitForTurn()
	defer done()
	const right, bottom = plotLeft + plotWidth, plotTop + plotHeight
	c := pool.Canvas(right+axisText, bottom+axisRoom)
	most := slices.Max(counts)
	heightOf := func(count int) int { return count * plotHeight / most }

	for _, count := range []int{0, most / 2, most} {
		y := bottom - heightOf(count)
		c.Fill(image.Rect(plotLeft, y, right, y+2), draw.Rule)
		c.Text(strconv.Itoa(count), image.Pt(plotLeft/2, y), axisText, draw.Muted)
	}
	width := plotWidth / len(counts)
	for number, count := range counts {
		left, gap := plotLeft+number*width, width/8
		middle, colour := left+width/2, draw.Accent
		if number == slices.Index(counts, most) {
			colour = draw.Marker
			c.Text(strconv.Itoa(number), image.Pt(middle, plotTop/2), axisText, colour)
		}
		c.Fill(image.Rect(left+gap, bottom-heightOf(count), left+width-gap, bottom), colour)
		if number%(len(counts)/maxLabels) == 0 {
			c.Fill(image.Rect(middle-1, bottom, middle+2, bottom+12), draw.Ink)
			c.Text(strconv.Itoa(number), image.Pt(middle, bottom+axisText), axisText, draw.Ink)
		}
	}
	return c.PNG()
}
