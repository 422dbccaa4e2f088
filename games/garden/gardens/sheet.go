package gardens

import (
	"image"
	"math"

	"recess/games/garden"
	"recess/internal/draw"
)

// format is the length in pixels of a garden's longer side, and how much to enlarge text and lines.
type format struct{ side, zoom int }

// forMessage returns the format of a message's picture, which is about twice as wide as Discord shows it.
func forMessage() format { return format{side: 720, zoom: 1} }

func forPrint() format { return format{side: 2160, zoom: 2} }

// Sizes in pixels, at a zoom of 1.
const (
	marginLeft, marginTop, marginRight = 50, 34, 12
	// overhangMargin is the strip round the garden in which an overhanging crown still shows.
	overhangMargin = 14
	// A narrow garden's field is made larger, to hold its labels and the legend.
	minFieldWidth, minFieldHeight = 560, 90
	crowdedFieldHeight            = 420
	footerHeight, legendHeight    = 70, 104
	textSize                      = 22
	minSquare, minNumberGap       = 34, 56
	longestScaleBar               = 250
)

// sheet is a canvas, with the position and the scale at which a garden is drawn on it.
type sheet struct {
	canvas *draw.Canvas
	pool   *draw.Pool
	bounds image.Rectangle
	plot   image.Rectangle // the garden itself
	field  image.Rectangle // where crowns and labels may go
	scale  float64         // pixels for a tenth of a metre
	zoom   int             // of text and lines
}

func newSheet(pool *draw.Pool, plan garden.Garden, f format, legend bool) sheet {
	s := sheet{pool: pool, scale: float64(f.side) / float64(max(plan.Length, plan.Width)), zoom: f.zoom}
	corner := image.Pt(marginLeft+overhangMargin, marginTop+overhangMargin).Mul(s.zoom)
	s.plot = image.Rect(0, 0, s.pixels(plan.Length), s.pixels(plan.Width)).Add(corner)
	s.field = s.withOverhang()
	least := image.Pt(minFieldWidth, min(minFieldHeight+3*len(plan.Items), crowdedFieldHeight)).Mul(s.zoom)
	s.field = s.field.Union(image.Rectangle{Max: least}.Add(s.field.Min))

	below := footerHeight
	if legend {
		below += legendHeight
	}
	s.bounds.Max = s.field.Max.Add(image.Pt(marginRight, below).Mul(s.zoom))
	s.canvas = pool.Canvas(s.bounds.Dx(), s.bounds.Dy())
	return s
}

func (s sheet) pixels(l garden.Length) int { return int(math.Round(float64(l) * s.scale)) }

func (s sheet) pixel(p garden.Point) image.Point {
	return s.plot.Min.Add(image.Pt(s.pixels(p.X), s.pixels(p.Y)))
}

// area returns the pixels of an item's footprint.
func (s sheet) area(item garden.Item) image.Rectangle {
	footprint := item.Footprint()
	return image.Rectangle{Min: s.pixel(footprint.Min), Max: s.pixel(footprint.Max)}
}

func (s sheet) crownRadius(tree garden.Item) float64 { return float64(tree.Length) * s.scale / 2 }

// withOverhang returns the pixels in which a crown shows.
func (s sheet) withOverhang() image.Rectangle { return s.plot.Inset(-overhangMargin * s.zoom) }

// placeAt returns the placement of a figure that is measured in metres from a point.
func (s sheet) placeAt(p garden.Point) draw.Placement {
	return draw.Placement{At: draw.SpotAt(s.pixel(p)), Scale: s.scale * float64(garden.Metre)}
}

// roundLength returns the shortest of 0.1, 0.2, 0.5, 1, 2, 5… metres that
// is a multiple of unit, and is at least the given number of pixels long.
func (s sheet) roundLength(pixels int, unit garden.Length) garden.Length {
	for power := garden.Length(1); ; power *= 10 {
		for _, l := range []garden.Length{power, 2 * power, 5 * power} {
			if l%unit == 0 && s.pixels(l) >= pixels*s.zoom {
				return l
			}
		}
	}
}

// squareSide is the side of one square of the grid.
func (s sheet) squareSide() garden.Length { return s.roundLength(minSquare, 1) }

func (s sheet) drawGrid(plan garden.Garden, colour draw.Colour) {
	for x := s.squareSide(); x < plan.Length; x += s.squareSide() {
		s.canvas.Line(s.pixel(garden.Point{X: x}), s.pixel(garden.Point{X: x, Y: plan.Width}), s.zoom, colour)
	}
	for y := s.squareSide(); y < plan.Width; y += s.squareSide() {
		s.canvas.Line(s.pixel(garden.Point{Y: y}), s.pixel(garden.Point{X: plan.Length, Y: y}), s.zoom, colour)
	}
}

// drawAxes numbers the grid in metres.
func (s sheet) drawAxes(plan garden.Garden) {
	step, size := s.roundLength(minNumberGap, s.squareSide()), textSize*s.zoom
	for x := garden.Length(0); x <= plan.Length; x += step {
		s.canvas.Text(x.String(), image.Pt(s.pixel(garden.Point{X: x}).X, s.field.Min.Y-size*2/3), size, draw.Muted)
	}
	for y := garden.Length(0); y <= plan.Width; y += step {
		x := s.field.Min.X - (s.pool.TextWidth(y.String(), size)+size/2)/2
		s.canvas.Text(y.String(), image.Pt(x, s.pixel(garden.Point{Y: y}).Y), size, draw.Muted)
	}
}

func (s sheet) footerY() int { return s.field.Max.Y + footerHeight*s.zoom/2 - 4*s.zoom }

// drawScaleBar draws a bar with a stripe for each square of the grid.
func (s sheet) drawScaleBar() {
	stripes := garden.Length(5)
	if s.pixels(stripes*s.squareSide()) > longestScaleBar*s.zoom {
		stripes = 2
	}
	y, half := s.footerY(), 6*s.zoom
	end := func(stripe garden.Length) int { return s.plot.Min.X + s.pixels(stripe*s.squareSide()) }
	for stripe := garden.Length(0); stripe < stripes; stripe += 2 {
		s.canvas.Fill(image.Rect(end(stripe), y-half, end(stripe+1), y+half), draw.Ink)
	}
	s.canvas.Frame(image.Rect(end(0), y-half, end(stripes), y+half), 2*s.zoom, draw.Ink)
	label, size := (stripes*s.squareSide()).String()+" m", textSize*s.zoom
	s.canvas.Text(label, image.Pt(end(stripes)+(s.pool.TextWidth(label, size)+size)/2, y), size, draw.Ink)
}

func (s sheet) drawNorthArrow() {
	centre := image.Pt(s.field.Max.X-(overhangMargin+14)*s.zoom, s.footerY())
	at := func(x, y int) draw.Spot { return draw.SpotAt(centre.Add(image.Pt(x, y).Mul(s.zoom))) }
	s.canvas.Polygon([]draw.Spot{at(0, -24), at(14, 22), at(0, 11), at(-14, 22)}, draw.Ink)
	s.canvas.Text("N", centre.Sub(image.Pt(30*s.zoom, 0)), (textSize+4)*s.zoom, draw.Ink)
}
