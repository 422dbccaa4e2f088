package gardens

import (
	"recess/games/garden"
	"recess/internal/draw"
)

const (
	ground    draw.Colour = 0xf7f5ea
	groundInk draw.Colour = 0xbdbfa8
	heatInk   draw.Colour = 0x8d93a0
	leaves    draw.Colour = 0xcfe6bd
	leavesInk draw.Colour = 0x3f7d3a
	bark      draw.Colour = 0x5b3a1e
	solid     draw.Colour = 0x9aa3b0

	trunkRadius = 6
)

// fillOf returns the colour of an item that is not a tree, by its Look.
func fillOf(item garden.Item) draw.Colour {
	switch item.Look {
	case "flowers":
		return 0xf5b8cf
	case "soil":
		return 0xc9a583
	case "grass":
		return 0xa8dc8c
	case "water":
		return 0x97cdf2
	case "paving":
		return 0xd9d7d2
	case "wood":
		return 0xdba457
	case "hedge":
		return 0x5a9a55
	case "brick":
		return 0xcf7f6b
	}
	if item.IsTall() {
		return solid
	}
	return 0xd5ccf0
}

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

// drawPlan draws the crowns under the items and only their outlines on top, so that a crown hides nothing.
func (s sheet) drawPlan(plan garden.Garden) {
	s.canvas.Fill(s.plot, ground)
	for _, item := range plan.Items {
		if item.Tree {
			s.canvas.Circle(s.crown(item), leaves)
		}
	}
	s.drawGrid(plan, groundInk)
	s.canvas.Frame(s.plot, 2*s.zoom, draw.Muted)
	for _, item := range plan.Items {
		if !item.Tree {
			s.canvas.Fill(s.area(item), fillOf(item))
		}
	}
	for _, item := range plan.Items {
		s.drawOutline(item, 0, draw.Ink, leavesInk)
	}
}

// drawOutlines draws the items over a sun map. It does not fill flat items, so the sun on them shows.
// A pale edge keeps each outline visible on dark shade.
func (s sheet) drawOutlines(plan garden.Garden) {
	s.drawGrid(plan, heatInk)
	s.canvas.Frame(s.plot, 2*s.zoom, draw.Muted)
	for _, item := range plan.Items {
		if item.IsTall() && !item.Tree {
			s.canvas.Fill(s.area(item), solid)
		}
		s.drawOutline(item, 2, draw.Paper, draw.Paper)
	}
	for _, item := range plan.Items {
		s.drawOutline(item, 0, draw.Ink, leavesInk)
	}
}

// drawOutline draws a thicker line round an item that casts a shadow, unless the line would hide the item.
func (s sheet) drawOutline(item garden.Item, extra int, box, crown draw.Colour) {
	if item.Tree {
		s.canvas.Ring(s.crown(item), float64((2+extra)*s.zoom), crown)
		return
	}
	area, thickness := s.area(item), 2
	switch narrowest := min(area.Dx(), area.Dy()) / s.zoom; {
	case item.IsTall() && narrowest >= 12:
		thickness = 4
	case !item.IsTall() && narrowest < 12:
		thickness = 1
	}
	s.canvas.Frame(area, (thickness+extra)*s.zoom, box)
}

func (s sheet) drawTrunk(tree garden.Item, colour draw.Colour) {
	radius := min(float64(trunkRadius*s.zoom), max(s.crown(tree).Radius/3, 2))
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
			s.drawOutline(l.item, 3, draw.Marker, draw.Marker)
			s.drawTrunk(l.item, draw.Marker)
		} else {
			s.canvas.Frame(s.area(l.item).Inset(-2), 5, draw.Marker)
		}
		s.drawLeader(l, draw.Marker)
		s.drawLabel(l, true)
	}
	return s.canvas
}
