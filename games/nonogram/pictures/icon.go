package pictures

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"golang.org/x/exp/shiny/iconvg"

	"recess/games/nonogram"
	"recess/games/nonogram/stencil"
)

// iconPixels is the side at which an icon is drawn, before it is shrunk. The icons are designed on a grid of 24.
const iconPixels = 8 * 24

// minCover is how much of a pixel, out of 255, an icon must cover to ink it. That is just under half, because many
// pixels are exactly half covered, and some processors round those up and others down.
const minCover = 126

// icon is a shape, with what to call it and the sizes at which it can be recognised.
type icon struct {
	name      string
	shape     []byte // in the IconVG format
	smallest  int
	unclearAt []int
}

func fromSize(smallest int, name string, shape []byte) icon {
	return icon{name: name, shape: shape, smallest: smallest}
}

// except leaves out sizes at which the grid falls badly on the icon.
func (i icon) except(sides ...int) icon {
	i.unclearAt = sides
	return i
}

func (i icon) isClearAt(side int) bool {
	return side >= i.smallest && !slices.Contains(i.unclearAt, side)
}

// stencil draws the icon in black and white. Only this step uses floating point, whose last digits vary between
// processors. TestSeedsKeepTheirPictures checks that no cell depends on them.
func (i icon) stencil() (stencil.Stencil, error) {
	canvas := image.NewAlpha(image.Rect(0, 0, iconPixels, iconPixels))
	var rasterizer iconvg.Rasterizer
	rasterizer.SetDstImage(canvas, canvas.Rect, draw.Over)
	if err := iconvg.Decode(&rasterizer, i.shape, nil); err != nil {
		return stencil.Stencil{}, fmt.Errorf("draw the icon of %s: %w", i.name, err)
	}
	return stencil.Cut(canvas.Rect, func(x, y int) bool { return canvas.Pix[y*iconPixels+x] >= minCover }), nil
}

// drawings returns an icon drawn a little bolder and lighter. The drawings with the fewest
// unsettled cells come first, because a repair can spoil an outline.
func (i icon) drawings(side int) ([]nonogram.Grid, error) {
	shape, err := i.stencil()
	if err != nil {
		return nil, err
	}
	type drawing struct {
		grid      nonogram.Grid
		unsettled int
	}
	var drawings []drawing
	layout := shape.Fit(side)
	for _, inkPercent := range []int{50, 44, 56, 38} {
		grid := layout.Grid(inkPercent)
		drawings = append(drawings, drawing{grid, len(nonogram.Unsettled(grid))})
	}
	slices.SortStableFunc(drawings, func(a, b drawing) int { return a.unsettled - b.unsettled })
	var grids []nonogram.Grid
	for _, d := range drawings {
		grids = append(grids, d.grid)
	}
	return grids, nil
}
