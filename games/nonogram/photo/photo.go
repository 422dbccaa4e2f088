// Package photo traces a PNG or a JPEG onto the grid of a nonogram. It takes drawings, logos, pixel art and photos.
//
// The image is decoded (decode.go), shrunk and turned the right way up (shrink.go). Then its ink is told from
// its background (ink.go, with paper.go and subject.go for photos). Package stencil fits the ink to the grid.
package photo

import (
	"context"

	"recess/games/nonogram"
	"recess/games/nonogram/stencil"
	"recess/internal/textfile"
)

// The limits on an image.
const (
	MaxBytes  = 8 << 20
	MaxPixels = 25_000_000
)

// minSpan is the fewest cells, across its shorter side, that can show a shape.
const minSpan = 3

// Tracing is an image as a grid that line logic can solve.
type Tracing struct {
	Grid nonogram.Grid
	// Changed counts the cells that had to be repaired.
	Changed int
}

// Trace draws an image in a square grid.
// It refuses a bad image with a *textfile.Error, and gives up with ctx's error if ctx ends.
func (f File) Trace(ctx context.Context, side int) (Tracing, error) {
	decoded, err := f.decode(ctx)
	if err != nil {
		return Tracing{}, err
	}
	ink := findInk(upright(shrink(decoded), f.orientation()))
	shape := stencil.Cut(ink.bounds(), func(x, y int) bool { return ink.at(x, y) > 0 })
	if shape.IsBlank() {
		return Tracing{}, textfile.Refuse(0,
			"it is blank, or too faint for me to see a shape. Try a bold shape on a plain background")
	}
	if span := shape.Span(side); min(span.Width, span.Height) < minSpan {
		return Tracing{}, textfile.Refuse(0,
			"what it shows is too long or too thin, and would take only %v cells. Crop it nearer to a square", span)
	}
	return leastSpoilt(shape.Tracings(side)), nil
}

// leastSpoilt repairs drawings in turn, until one needs so few changes that they hardly show.
// Failing that, it returns the one with the fewest.
func leastSpoilt(drawings []nonogram.Grid) (best Tracing) {
	const blackCellsPerChange = 25
	for i, drawing := range drawings {
		grid, changed := nonogram.Repair(drawing)
		if i == 0 || len(changed) < best.Changed {
			best = Tracing{Grid: grid, Changed: len(changed)}
		}
		if best.Changed <= best.Grid.Count()/blackCellsPerChange {
			break
		}
	}
	return best
}
