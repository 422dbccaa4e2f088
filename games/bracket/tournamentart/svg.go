package tournamentart

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"recess/games/bracket/tournaments"
	"recess/internal/draw"
)

// SVG draws a whole tournament with every name in full, in the reader's own fonts.
func SVG(t tournaments.Tournament) []byte {
	body := new(svgSurface)
	size := whole(t.Bracket).layout.draw(sheet{surface: body, Tournament: t, inFull: true}, "")
	size.X = max(size.X, body.titleWidth+2*margin)
	return body.document(size)
}

// svgSurface is a surface that writes SVG elements. It cuts no text, because its layouts are drawn in full.
type svgSurface struct {
	bytes.Buffer
	titleWidth int
}

// document wraps what has been drawn in an svg element, on a sheet of paper.
func (v *svgSurface) document(size image.Point) []byte {
	head := new(svgSurface)
	fmt.Fprintf(head, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" `+
		`font-family="Arial,Helvetica,sans-serif" font-size="%d" fill="%s">`+"\n",
		size.X*3/4, size.Y*3/4, size.X, size.Y, textSize, draw.Ink.Hex())
	head.fill(image.Rectangle{Max: size}, draw.Paper)
	return slices.Concat(head.Bytes(), v.Bytes(), []byte("</svg>\n"))
}

func (v *svgSurface) fill(area image.Rectangle, colour draw.Colour) {
	fmt.Fprintf(v, `<path d="M%d %dh%dv%dH%dz" fill="#%06x"/>`,
		area.Min.X, area.Min.Y, area.Dx(), area.Dy(), area.Min.X, colour)
}

func (v *svgSurface) link(points ...image.Point) { v.stroke(points, thin, draw.Muted) }

func (v *svgSurface) tick(centre image.Point) {
	corners := tickCorners(centre)
	v.stroke(corners[:], tickStroke, draw.Accent)
}

func (v *svgSurface) stroke(points []image.Point, thickness int, colour draw.Colour) {
	v.WriteString(`<path d="M`)
	for _, p := range points {
		fmt.Fprintf(v, " %d %d", p.X, p.Y)
	}
	fmt.Fprintf(v, `" fill="none" stroke="#%06x" stroke-width="%d"/>`, colour, thickness)
}

func (v *svgSurface) write(l label) {
	v.WriteString("<text")
	if l.seed != noSeed {
		fmt.Fprintf(v, ` data-seed="%d"`, l.seed)
	}
	anchor := l.anchor()
	fmt.Fprintf(v, ` x="%d" y="%d"`, anchor.X, anchor.Y+l.size*7/20)
	if l.colour != draw.Ink {
		fmt.Fprintf(v, ` fill="#%06x"`, l.colour)
	}
	if l.size != textSize {
		fmt.Fprintf(v, ` font-size="%d"`, l.size)
	}
	if l.align != alignLeft {
		fmt.Fprintf(v, ` text-anchor="%s"`, []string{alignCentre: "middle", alignRight: "end"}[l.align])
	}
	v.WriteByte('>')
	_ = xml.EscapeText(v, []byte(l.text)) // a buffer cannot fail
	v.WriteString("</text>\n")
}

func (v *svgSurface) title(phrases ...string) {
	const isolate, endIsolate = "\u2068", "\u2069"
	text := isolate + strings.Join(phrases, endIsolate+isolate) + endIsolate
	v.titleWidth = v.textWidth(text, titleSize)
	v.write(label{text: text, box: titleBox(), size: titleSize, colour: draw.Ink})
}

func (v *svgSurface) beginMatch(number int) (end func()) {
	fmt.Fprintf(v, `<g data-match="%d">`, number)
	return func() { v.WriteString("</g>") }
}

// textWidth is a generous guess, since the font is not known. A Chinese character counts twice.
func (*svgSurface) textWidth(text string, size int) int {
	return uniseg.StringWidth(text) * size * 2 / 3
}
