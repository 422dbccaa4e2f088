package gardens

import (
	"slices"

	"recess/games/garden"
	"recess/internal/draw"
)

const (
	heatInk   draw.Colour = 0x8d93a0
	leavesInk draw.Colour = 0x2f7040
	bark      draw.Colour = 0x4d3526

	trunkRadius = 5
)

// drawing is a finished picture of a plan, on which no item is picked. It shows no names, so a rename can reuse it.
type drawing struct {
	sheet
	labels []label
}

// bytes estimates the memory that a drawing takes, for the cache.
func (d *drawing) bytes() int {
	const palette = 16 << 10
	return palette + d.bounds.Dx()*d.bounds.Dy() + len(d.labels)*4*bytesOfAnItem
}

// draw draws a plan. Unless the season is empty, the plan goes over the sun map of casters, a garden of the same size.
func (p *Planner) draw(plan, casters garden.Garden, season garden.Season, f format) *drawing {
	s := newSheet(p.pool, plan, f, season != "")
	if season == "" {
		s.drawPlan(plan)
		s.drawShadowCaption(plan)
	} else {
		sunMap := p.SunMap(casters, season)
		s.drawHeat(sunMap)
		s.drawOutlines(plan)
		s.drawLegend(sunMap.Daylight)
	}
	s.drawAxes(plan)
	s.drawScaleBar()
	s.drawNorthArrow()

	d := &drawing{sheet: s, labels: s.placeLabels(plan.Items, p.Survey(plan))}
	for _, l := range d.labels {
		s.drawLeader(l, draw.Muted)
	}
	for _, item := range plan.Items {
		if item.Tree {
			s.drawTrunk(item, bark)
		}
	}
	for _, l := range d.labels {
		s.drawLabel(l, false)
	}
	return d
}

// drawOutlines draws the items over a sun map. Flat items and crowns are only outlined, so the sun on them shows.
// A pale edge keeps each outline visible on dark shade.
func (s sheet) drawOutlines(plan garden.Garden) {
	s.drawGrid(plan, heatInk)
	s.canvas.Frame(s.plot, 2*s.zoom, draw.Muted)
	boxes := slices.DeleteFunc(slices.Clone(plan.Items), func(it garden.Item) bool { return it.Tree || !it.IsTall() })
	figureOf := s.figuresOf(boxes)
	for _, item := range boxes {
		s.canvas.Paint(figureOf(item), s.placeAt(item.At))
	}
	for _, item := range plan.Items {
		s.drawOutline(item, 2, draw.Paper, draw.Paper)
	}
	for _, item := range plan.Items {
		s.drawOutline(item, 0, draw.Ink, leavesInk)
	}
}

// drawOutline draws a line round an item's footprint or crown, which is thicker than usual by some extra pixels.
func (s sheet) drawOutline(item garden.Item, extra int, box, crown draw.Colour) {
	if item.Tree {
		defer s.canvas.Clip(s.withOverhang())()
		trunk, radius, half := draw.SpotAt(s.pixel(item.At)), s.crownRadius(item), float64((2+extra)*s.zoom)/2
		s.canvas.Shape(crown, draw.Dot(trunk, radius+half), draw.Dot(trunk, max(radius-half, 0)).Hole())
		return
	}
	thickness := 2
	if !item.IsTall() && s.isSmall(item) {
		thickness = 1
	}
	s.canvas.Frame(s.area(item), (thickness+extra)*s.zoom, box)
}

func (s sheet) drawTrunk(tree garden.Item, colour draw.Colour) {
	radius := min(float64(trunkRadius*s.zoom), max(s.crownRadius(tree)/4, 2))
	s.canvas.Disc(draw.SpotAt(s.pixel(tree.At)), radius+1.5, draw.Paper)
	s.canvas.Disc(draw.SpotAt(s.pixel(tree.At)), radius, colour)
}

// withPicked returns a copy of the canvas on which one item has a heavy outline and a dark label.
// If no item has the number, it returns the canvas itself.
func (d *drawing) withPicked(number int) *draw.Canvas {
	s := d.sheet
	for _, l := range d.labels {
		if l.item.Number != number {
			continue
		}
		s.canvas = s.canvas.Copy()
		if l.item.Tree {
			s.drawOutline(l.item, 6, draw.Paper, draw.Paper)
			s.drawOutline(l.item, 3, draw.Marker, draw.Marker)
			s.drawTrunk(l.item, draw.Marker)
		} else {
			s.canvas.Frame(s.area(l.item).Inset(-2), 7, draw.Paper)
			s.canvas.Frame(s.area(l.item).Inset(-2), 5, draw.Marker)
		}
		s.drawLeader(l, draw.Marker)
		s.drawLabel(l, true)
	}
	return s.canvas
}
