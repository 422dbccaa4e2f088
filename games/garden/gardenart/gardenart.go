// Package gardenart illustrates a garden from above. Discord's picture and the website's plan both draw its figures,
// so they look the same.
//
// A figure is a list of flat shapes, from the back to the front, measured in metres. On a page, each shape is
//
//	<path fill="{{.Fill.Hex}}" d="{{.PathData}}"/>
//
// An item's figure has its origin at the item's At: the north-west corner, or a tree's trunk. So moving an item only
// translates its figure. The figure depends on the item's kind, size and rotation alone, keeps within the footprint or
// the crown, and has a bounded number of shapes and outlines however large the item is.
//
// Figures cast no shadows, because those depend on the sun. Paint the [Ground], then the flat items, then the shadows
// in [ShadowColour], and then the rest. [Layers] gives the order.
package gardenart

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"recess/games/garden"
	"recess/internal/draw"
)

// A shadow is a wash of ShadowColour, with an opacity of ShadowStrength.
const (
	ShadowColour   draw.Colour = 0x0a4a4a
	ShadowStrength float64     = 0.22
)

// Item returns the figure of an item.
func Item(item garden.Item) draw.Figure {
	s := newSketch(max(item.Length, item.Width), min(item.Length, item.Width))
	if item.Tree {
		crownOf(item)(s)
		return s.Placed(draw.Placement{Scale: s.length / 2})
	}
	lookOf(item)(s)
	if area := item.Footprint(); area.Max.Y-area.Min.Y > area.Max.X-area.Min.X {
		return s.Placed(draw.Placement{At: draw.Spot{X: s.width}, Scale: 1, Angle: math.Pi / 2})
	}
	return s.Figure
}

// lookOf chooses how to draw an item that is no tree: by its kind if that has a look of its own, or else by its Look.
func lookOf(item garden.Item) func(*sketch) {
	switch item.Kind {
	case "Herb bed":
		return (*sketch).herbBed
	case "Path":
		return (*sketch).path
	case "Bench":
		return (*sketch).bench
	case "Compost bin":
		return (*sketch).compostBin
	case "Fence":
		return (*sketch).fence
	case "House":
		return (*sketch).house
	}
	switch item.Look {
	case "flowers":
		return (*sketch).flowerbed
	case "soil":
		return (*sketch).vegetablePatch
	case "grass":
		return (*sketch).lawn
	case "water":
		return (*sketch).pond
	case "paving":
		return (*sketch).patio
	case "wood":
		return (*sketch).shed
	case "hedge":
		return (*sketch).hedge
	case "brick":
		return (*sketch).wall
	}
	if item.IsTall() {
		return (*sketch).block
	}
	return (*sketch).mat
}

// Layers is a garden's items in the order in which to paint them. Crowns go over what they overhang, but hide nothing
// for good: a small crown goes over a large one, and an item whose middle is under a crown still shows.
type Layers struct {
	// Under has the flat items, which go under the shadows. Above has the rest.
	Under, Above []garden.Item
	// Sheltered has those of Under whose middle is under a crown. Crowns are cut away over their footprints.
	Sheltered []garden.Item
}

// LayersOf sorts items into layers.
func LayersOf(items []garden.Item) Layers {
	var layers Layers
	var trees, overTrees []garden.Item
	for _, item := range items {
		isSheltered := slices.ContainsFunc(items, func(tree garden.Item) bool { return isUnderCrown(item, tree) })
		switch {
		case item.Tree:
			trees = append(trees, item)
		case item.IsTall() && isSheltered:
			overTrees = append(overTrees, item)
		case item.IsTall():
			layers.Above = append(layers.Above, item)
		case isSheltered:
			layers.Sheltered = append(layers.Sheltered, item)
			fallthrough
		default:
			layers.Under = append(layers.Under, item)
		}
	}
	slices.SortStableFunc(trees, func(a, b garden.Item) int { return cmp.Compare(b.Length, a.Length) })
	layers.Above = slices.Concat(layers.Above, trees, overTrees)
	return layers
}

func isUnderCrown(item, tree garden.Item) bool {
	area := item.Footprint()
	x, y := area.Min.X+area.Max.X-2*tree.At.X, area.Min.Y+area.Max.Y-2*tree.At.Y // doubled, as a size is to a radius
	return tree.Tree && x*x+y*y < tree.Length*tree.Length
}

// sketch is a figure in the making. Its length runs from west to east, and is never less than its width.
type sketch struct {
	draw.Figure
	length, width float64
	chance        *rand.Rand
}

func newSketch(length, width garden.Length) *sketch {
	return &sketch{length: length.Metres(), width: width.Metres(), chance: rand.New(rand.NewPCG(3, 7))}
}

// between returns a number by chance. Every sketch gets the same run of numbers.
func (s *sketch) between(least, most float64) float64 { return least + (most-least)*s.chance.Float64() }

func (s *sketch) anyAngle() float64 { return s.between(0, 2*math.Pi) }

// trim returns the thickness of a border: the usual one, unless that is too much for a small item or too little for
// a large one.
func (s *sketch) trim(usual float64) float64 { return min(max(usual, usual*s.width/5), s.width/5) }

// inset returns the footprint, less a margin all round.
func (s *sketch) inset(margin float64) draw.Outline {
	return draw.Box(margin, margin, s.length-2*margin, s.width-2*margin)
}

// cell is one rectangle of a grid.
type cell struct {
	draw.Spot     // its centre
	width, height float64
	column, row   int
}

// radius is that of the largest circle in the cell.
func (c cell) radius() float64 { return min(c.width, c.height) / 2 }

// maxCells bounds the detail of a figure. A larger item has larger plants, slabs or tiles, not more of them.
const maxCells = 72

// cells divides the footprint, less a margin, into cells of about the given size.
func (s *sketch) cells(margin, width, height float64) []cell {
	length, depth := s.length-2*margin, s.width-2*margin
	growth := max(1, math.Sqrt(length*depth/(width*height*maxCells)))
	rows := min(max(int(math.Round(depth/height/growth)), 1), maxCells)
	columns := min(max(int(math.Round(length/width/growth)), 1), maxCells/rows)
	width, height = length/float64(columns), depth/float64(rows)
	cells := make([]cell, 0, rows*columns)
	for row := range rows {
		for column := range columns {
			centre := draw.Spot{X: margin + (float64(column)+0.5)*width, Y: margin + (float64(row)+0.5)*height}
			cells = append(cells, cell{Spot: centre, width: width, height: height, column: column, row: row})
		}
	}
	return cells
}

// nudged returns a spot by chance, within some part of a cell's size from its centre.
func (s *sketch) nudged(c cell, part float64) draw.Spot {
	return draw.Spot{X: c.X + c.width*s.between(-part, part), Y: c.Y + c.height*s.between(-part, part)}
}

// addEach adds a shape for each colour, with the outlines that have the same index.
func (s *sketch) addEach(colours []draw.Colour, outlines [][]draw.Outline) {
	for i, colour := range colours {
		s.Add(colour, outlines[i]...)
	}
}
