package tournamentart

import (
	"image"

	"recess/internal/draw"
)

// surface is what a layout draws on: a PNG or an SVG.
type surface interface {
	fill(area image.Rectangle, colour draw.Colour)
	// link draws a thin line through some points, each of which is level with the last, or straight above or below it.
	link(points ...image.Point)
	tick(centre image.Point)
	write(l label)
	// title writes some phrases one after another at the top, and keeps each apart from its neighbours' direction.
	title(phrases ...string)
	// beginMatch says that all that is drawn until end is called belongs to a match.
	beginMatch(number int) (end func())
	textWidth(text string, size int) int
}

// label is one line of text, halfway up its box. It is cut if the box is too narrow.
type label struct {
	text   string
	box    image.Rectangle
	size   int
	colour draw.Colour
	align  alignment
	seed   int // whose name the text is, or 0
}

// alignment is where a label stands in its box. The value is how many halves of the spare room are on its left.
type alignment int

const (
	alignLeft alignment = iota
	alignCentre
	alignRight
)

// anchor returns the point at which the text starts, is centred or ends.
func (l label) anchor() image.Point {
	return image.Pt(l.box.Min.X+l.box.Dx()*int(l.align)/2, draw.Middle(l.box).Y)
}

const tickStroke = 3

func tickCorners(centre image.Point) [3]image.Point {
	return [3]image.Point{centre.Add(image.Pt(-8, 0)), centre.Add(image.Pt(-3, 6)), centre.Add(image.Pt(8, -7))}
}

// boxAt returns a rectangle from its top left corner and its size.
func boxAt(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// cutLeft takes a strip off the left of an area, and returns the strip.
func cutLeft(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	area.Min.X += width
	strip.Max.X = area.Min.X
	return strip
}

// cutRight takes a strip off the right of an area, and returns the strip.
func cutRight(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	area.Max.X -= width
	strip.Min.X = area.Max.X
	return strip
}

func titleBox() image.Rectangle { return image.Rect(margin, 8, pictureWidth-margin, titleSpace) }
