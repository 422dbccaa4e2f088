package gardens

import (
	"image"
	"slices"

	"recess/games/garden"
	"recess/games/garden/gardenart"
	"recess/internal/draw"
)

const (
	gridInk      draw.Colour = 0xb4d386
	gridOnLeaves draw.Colour = 0x93c962

	// An item that is narrower than smallItem pixels is too small for its illustration to show its edge.
	smallItem = 12
	// A tree whose trunk is under more than mostCrownsOver crowns barely shows, so it is drawn without its details.
	mostCrownsOver = 4
)

// drawPlan illustrates a garden, with its shadows.
func (s sheet) drawPlan(plan garden.Garden) {
	defer s.canvas.Clip(s.withOverhang())()
	figureOf := s.figuresOf(plan.Items)
	s.canvas.Paint(gardenart.Ground(plan.Length, plan.Width), s.placeAt(garden.Point{}))
	s.drawGrid(plan, gridInk)
	s.drawBoundary()

	layers := gardenart.LayersOf(plan.Items)
	for _, item := range layers.Under {
		s.canvas.Paint(figureOf(item), s.placeAt(item.At))
	}
	s.drawShadows(plan)

	var sheltered []image.Rectangle
	for _, item := range layers.Sheltered {
		sheltered = append(sheltered, s.area(item))
	}
	uncover := s.canvas.Keep(sheltered)
	s.drawTallItems(plan, layers.Above, figureOf)
	uncover()
	s.drawHiddenEdges(slices.Concat(layers.Under, layers.Above))
}

func (s sheet) drawTallItems(plan garden.Garden, items []garden.Item, figureOf func(garden.Item) draw.Figure) {
	isCanopy := func(it garden.Item) bool { return it.Tree && it.Length > max(plan.Length, plan.Width) }
	for i, item := range items {
		figure, later := figureOf(item), items[i+1:]
		if item.Tree && crownsOver(item, later) > mostCrownsOver {
			figure = figure[:1]
		}
		s.canvas.Paint(figure, s.placeAt(item.At))
		if isCanopy(item) && !slices.ContainsFunc(later, isCanopy) { // it may have hidden the whole grid
			s.drawGrid(plan, gridOnLeaves)
			s.drawBoundary()
		}
	}
}

func (s sheet) drawBoundary() { s.canvas.Frame(s.plot, 2*s.zoom, gardenart.BoundaryColour) }

// drawHiddenEdges outlines the items whose edges are under a crown, or too small to see.
// The items are in the order in which they were painted.
func (s sheet) drawHiddenEdges(items []garden.Item) {
	for i, item := range items {
		isCovered := crownsOver(item, items[i+1:]) > 0
		switch {
		case item.Tree && isCovered:
			s.drawOutline(item, -1, draw.Ink, gardenart.GroundColour)
		case !item.Tree && (isCovered || s.isSmall(item)):
			s.canvas.Frame(s.area(item), s.zoom, draw.Ink)
		}
	}
}

// figuresOf returns a function that gives the figure of any of the items. Items that look alike share a figure.
func (s sheet) figuresOf(items []garden.Item) func(garden.Item) draw.Figure {
	lookOf := func(item garden.Item) garden.Item {
		item.Number, item.At = 0, garden.Point{}
		return item
	}
	figures := map[garden.Item]draw.Figure{}
	for _, item := range items {
		if look := lookOf(item); figures[look] == nil {
			figures[look] = gardenart.Item(look)
			s.canvas.Reserve(figures[look])
		}
	}
	return func(item garden.Item) draw.Figure { return figures[lookOf(item)] }
}

// crownsOver counts the trees, among some other items, whose crowns cover an item's trunk or a part of its footprint.
func crownsOver(item garden.Item, others []garden.Item) (count int) {
	area := item.Footprint()
	for _, tree := range others {
		x := max(area.Min.X-tree.At.X, 0, tree.At.X-area.Max.X)
		y := max(area.Min.Y-tree.At.Y, 0, tree.At.Y-area.Max.Y)
		if tree.Tree && 4*(x*x+y*y) < tree.Length*tree.Length {
			count++
		}
	}
	return count
}

func (s sheet) isSmall(item garden.Item) bool {
	return s.pixels(min(item.Length, item.Width)) < smallItem*s.zoom
}
