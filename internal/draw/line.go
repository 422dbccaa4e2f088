package draw

import (
	"image"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// line is the outline of some text, in pixels. Its origin is at the left, on the baseline.
type line struct {
	segments    []opentype.Segment
	pen         fixed.Int26_6 // where the next glyph would go
	top, bottom float32
}

func (l line) width() int { return l.pen.Round() }

// add puts a run of glyphs at the right of the line.
func (l *line) add(run shaping.Output) {
	scale := pixels(run.Size) / float32(run.Face.Upem())
	for _, g := range run.Glyphs {
		outline, _ := run.Face.GlyphDataOutline(g.GlyphID) // an invisible glyph may have none
		for _, segment := range outline.Segments {
			for i, p := range segment.ArgsSlice() {
				p.X, p.Y = pixels(l.pen+g.XOffset)+p.X*scale, -pixels(g.YOffset)-p.Y*scale
				segment.Args[i], l.top, l.bottom = p, min(l.top, p.Y), max(l.bottom, p.Y)
			}
			l.segments = append(l.segments, segment)
		}
		l.pen += g.Advance
	}
}

func pixels(length fixed.Int26_6) float32 { return float32(length) / 64 }

// mask renders the line. It squeezes and then moves the line by as little as will keep it within an area's height.
// Many scripts reach further than Latin, and a letter whose dots were cut off would read as another.
func (l line) mask(area image.Rectangle) *image.Alpha {
	top, bottom := float32(area.Min.Y), float32(area.Max.Y)
	squeeze := (bottom - top) / max(l.bottom-l.top, bottom-top)
	lower := min(max(0, top-l.top*squeeze), bottom-l.bottom*squeeze)

	r := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range l.segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = p[i].X-float32(area.Min.X), p[i].Y*squeeze+lower-top
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			r.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			r.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			r.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	r.ClosePath()
	mask := image.NewAlpha(area)
	r.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}
