package draw

import (
	"image"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// line is text that has been laid out. Its origin is at the left, on the baseline.
type line struct {
	glyphs []placedGlyph
	pen    fixed.Int26_6 // where the next glyph would go
}

type placedGlyph struct {
	outline font.GlyphOutline
	scale   float32 // pixels for each unit of the outline
	x, y    float32
}

func (l line) width() int { return l.pen.Round() }

// place returns where a point of the glyph's outline is in the line.
func (g placedGlyph) place(p font.SegmentPoint) (x, y float32) {
	return g.x + p.X*g.scale, g.y - p.Y*g.scale
}

// fit returns how to squeeze and then lower the line, by as little as will keep it between two heights. Many scripts
// reach further than Latin, and a letter whose dots were cut off would read as another.
func (l line) fit(top, bottom float32) (squeeze, lower float32) {
	var highest, lowest float32
	for _, g := range l.glyphs {
		for _, segment := range g.outline.Segments {
			for _, p := range segment.ArgsSlice() {
				_, y := g.place(p)
				highest, lowest = min(highest, y), max(lowest, y)
			}
		}
	}
	squeeze = (bottom - top) / max(lowest-highest, bottom-top)
	return squeeze, min(max(0, top-highest*squeeze), bottom-lowest*squeeze)
}

// mask renders the part of the line that is within an area, fitted to the area's height.
func (l line) mask(area image.Rectangle) *image.Alpha {
	squeeze, lower := l.fit(float32(area.Min.Y), float32(area.Max.Y))
	rasteriser := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, g := range l.glyphs {
		traceGlyph(rasteriser, g.outline, func(p font.SegmentPoint) (x, y float32) {
			x, y = g.place(p)
			// A point far to one side is brought nearer, because the rasteriser would walk all the way to it.
			x = min(max(x-float32(area.Min.X), -reach), float32(area.Dx()+reach))
			return x, y*squeeze + lower - float32(area.Min.Y)
		})
	}
	mask := image.NewAlpha(area)
	rasteriser.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}

func traceGlyph(r *vector.Rasterizer, outline font.GlyphOutline, place func(font.SegmentPoint) (x, y float32)) {
	for _, segment := range outline.Segments {
		ax, ay := place(segment.Args[0])
		bx, by := place(segment.Args[1])
		cx, cy := place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(ax, ay)
		case opentype.SegmentOpLineTo:
			r.LineTo(ax, ay)
		case opentype.SegmentOpQuadTo:
			r.QuadTo(ax, ay, bx, by)
		case opentype.SegmentOpCubeTo:
			r.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	r.ClosePath()
}
