package draw

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
)

// tracer hands outlines to a rasteriser, whose work grows with their length. So it leaves out what cannot be seen:
// the parts that are far outside the canvas, and specks that are too small to tint a pixel.
type tracer struct {
	raster.Rasterizer
	size Spot // of the canvas
}

const (
	// reach is how many pixels outside the canvas an outline is still followed exactly.
	reach = 64
	// smallestSpeck is in pixels.
	smallestSpeck = 1
)

func (t *tracer) trace(outlines []Outline, place Placement, size image.Point) {
	if t.size != SpotAt(size) {
		t.size, t.UseNonZeroWinding = SpotAt(size), true
		t.SetBounds(size.X, size.Y)
	}
	t.Clear()
	move := place.transform()
	isSpeck := func(o Outline) bool { return o.isWithin(smallestSpeck / place.Scale) }
	outlines = slices.DeleteFunc(slices.Clone(outlines), isSpeck)
	// The rasteriser searches each row from the left, so it is quickest to fill the rows from the right.
	startX := func(o Outline) float64 { return move.apply(o[0].Spot).X }
	slices.SortFunc(outlines, func(a, b Outline) int { return cmp.Compare(startX(b), startX(a)) })
	for _, outline := range outlines {
		started := false
		for p := range outline.pieces() {
			p.from, p.by.Spot, p.to = move.apply(p.from), move.apply(p.by.Spot), move.apply(p.to)
			if !started {
				t.Start(t.point(p.from))
				started = true
			}
			t.follow(p)
		}
	}
}

// isWithin reports whether every node is within some distance of the first, both across and down.
func (o Outline) isWithin(distance float64) bool {
	for _, n := range o {
		if math.Abs(n.X-o[0].X) > distance || math.Abs(n.Y-o[0].Y) > distance {
			return false
		}
	}
	return true
}

// follow traces one piece. It halves a long piece until each part is either near the canvas or off one side of it.
func (t *tracer) follow(p piece) {
	a, b, c := p.from, p.by.Spot, p.to
	isNear := t.isNear(a) && t.isNear(b) && t.isNear(c)
	switch {
	case isNear && p.by.Pulls:
		t.Add2(t.point(b), t.point(c))
	case isNear, max(a.X, b.X, c.X) < 0, max(a.Y, b.Y, c.Y) < 0,
		min(a.X, b.X, c.X) > t.size.X, min(a.Y, b.Y, c.Y) > t.size.Y:
		t.Add1(t.point(c))
	default:
		first, second := a.Towards(b, 0.5), b.Towards(c, 0.5)
		middle := first.Towards(second, 0.5)
		t.follow(piece{from: a, by: Node{Spot: first, Pulls: true}, to: middle})
		t.follow(piece{from: middle, by: Node{Spot: second, Pulls: true}, to: c})
	}
}

func (t *tracer) isNear(s Spot) bool {
	return s.X >= -reach && s.Y >= -reach && s.X <= t.size.X+reach && s.Y <= t.size.Y+reach
}

// point converts a spot for the rasteriser. A spot that is out of reach becomes the nearest one that is not.
func (t *tracer) point(s Spot) fixed.Point26_6 {
	if !t.isNear(s) {
		s = Spot{min(max(s.X, -reach), t.size.X+reach), min(max(s.Y, -reach), t.size.Y+reach)}
	}
	return fixed.Point26_6{X: fixed.Int26_6(s.X * 64), Y: fixed.Int26_6(s.Y * 64)}
}
