package tournamentart

import (
	"image"

	"recess/internal/draw"
)

const (
	legendLine = 30
	legendGap  = 9
)

// The marks that a legend explains. The first two stand for drawings.
const (
	openMark      = "open"
	tickMark      = "tick"
	forfeitMark   = "FF"
	withdrawnMark = "WD"
)

// key is one item of a legend. It may have no mark.
type key struct{ mark, meaning string }

// drawLegend draws some lines of keys under a layout, and returns the picture's height.
func (s sheet) drawLegend(top int, lines ...[]key) (height int) {
	const betweenKeys = 26
	for i, keys := range lines {
		area := boxAt(margin, top+legendGap+i*legendLine, pictureWidth-2*margin, legendLine)
		for _, k := range keys {
			s.drawKeyMark(k.mark, &area)
			s.note(k.meaning, cutLeft(&area, s.textWidth(k.meaning, smallSize)), alignLeft)
			cutLeft(&area, betweenKeys)
		}
	}
	return top + len(lines)*legendLine + 2*legendGap
}

// drawKeyMark draws a mark at the left of an area, and takes its room from the area.
func (s sheet) drawKeyMark(mark string, area *image.Rectangle) {
	switch mark {
	case "":
		return
	case openMark:
		s.drawOpenBox(cutLeft(area, 40).Inset(7).Sub(image.Pt(7-thick, 0)))
	case tickMark:
		s.tick(draw.Middle(cutLeft(area, 18)))
	default:
		s.drawMark(mark, cutLeft(area, s.textWidth(mark, smallSize)+padding))
	}
	cutLeft(area, padding)
}

// drawMark writes one of the marks that are letters.
func (s sheet) drawMark(mark string, box image.Rectangle) {
	s.write(label{text: mark, box: box, size: smallSize, colour: draw.Marker, align: alignCentre})
}
