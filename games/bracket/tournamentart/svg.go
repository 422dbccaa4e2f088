package tournamentart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"

	"recess/games/bracket/tournaments"

	"github.com/rivo/uniseg"

	"recess/internal/draw"
)

// SVG draws the whole tree with every name in full, in the reader's own fonts.
func SVG(t tournaments.Tournament) []byte {
	longest := 0
	for _, e := range t.Entrants {
		longest = max(longest, textWidth(e.Name, textSize))
	}
	tree := newTree(t, Whole(t), 0, 0)
	tree.cardWidth = tree.seedWidth + max(longest, 140) + tickSpace + 12
	title := textWidth("Champion: #1024  · "+t.Name, titleSize) + longest*titleSize/textSize
	tree.width = 2*margin + max(tree.part.Rounds*(tree.cardWidth+columnGap)-columnGap, title, pictureWidth)

	file := new(svgSurface)
	fmt.Fprintf(file, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" `+
		`font-family="Arial,Helvetica,sans-serif" font-size="%d">`+"\n",
		tree.width*3/4, tree.height()*3/4, tree.width, tree.height(), textSize)
	file.fill(image.Rect(0, 0, tree.width, tree.height()), draw.Paper)
	tree.surface = file
	tree.draw()
	file.WriteString("</svg>\n")
	return file.Bytes()
}

// textWidth is a generous guess at a text's width, since the font is not known. A Chinese character
// counts twice.
func textWidth(text string, size int) int { return uniseg.StringWidth(text) * size * 2 / 3 }

// svgSurface is a surface that writes SVG elements.
type svgSurface struct{ bytes.Buffer }

func (v *svgSurface) fill(area image.Rectangle, colour draw.Colour) {
	fmt.Fprintf(v, `<path d="M%d %dh%dv%dH%dz" fill="#%06x"/>`,
		area.Min.X, area.Min.Y, area.Dx(), area.Dy(), area.Min.X, colour)
}

// text ignores the width, because an SVG's cards are made wide enough for every name.
func (v *svgSurface) text(text string, start image.Point, size, _ int, colour draw.Colour) {
	v.WriteString("<text")
	v.finishText(text, start, size, colour)
}

func (v *svgSurface) name(seed int, name string, start image.Point, size, _ int, colour draw.Colour) {
	fmt.Fprintf(v, `<text data-seed="%d"`, seed)
	v.finishText(name, start, size, colour)
}

func (v *svgSurface) match(number int) (end func()) {
	fmt.Fprintf(v, `<g data-match="%d">`, number)
	return func() { v.WriteString("</g>") }
}

func (v *svgSurface) finishText(text string, start image.Point, size int, colour draw.Colour) {
	fmt.Fprintf(v, ` x="%d" y="%d" fill="#%06x"`, start.X, start.Y+size*7/20, colour)
	if size != textSize {
		fmt.Fprintf(v, ` font-size="%d"`, size)
	}
	v.WriteByte('>')
	_ = xml.EscapeText(v, []byte(text)) // a buffer cannot fail
	v.WriteString("</text>\n")
}

func (v *svgSurface) tick(centre image.Point, colour draw.Colour) {
	c := tickCorners(centre)
	fmt.Fprintf(v, `<path d="M%d %dL%d %d %d %d" fill="none" stroke="#%06x" stroke-width="%d"/>`,
		c[0].X, c[0].Y, c[1].X, c[1].Y, c[2].X, c[2].Y, colour, tickStroke)
}
