package gardens

import (
	"image"
	"math"
	"slices"
	"strconv"

	"recess/games/garden"
	"recess/internal/draw"
)

const warningYellow draw.Colour = 0xffcc33

const smallestLabel = 14

// label is an item's number on the plan, with a warning sign for a tree in the wrong light.
type label struct {
	item       garden.Item
	box        image.Rectangle
	textSize   int
	hasWarning bool
	// needsLeader is set for a label that is so far from its item that a line must join them.
	needsLeader bool
}

// placeLabels returns a label for each item, and keeps the labels off each other.
// A label goes on its item, or beside it, or else in the nearest empty slot.
func (s sheet) placeLabels(items []garden.Item, verdicts []garden.Verdict) []label {
	labels, slotSize := s.newLabels(items, verdicts)
	var taken, placed []image.Rectangle
	var inside, beside []*label
	for i, l := range labels {
		if body := s.body(l.item); fits(l.box, body) {
			inside = append(inside, &labels[i])
		} else {
			beside = append(beside, &labels[i])
			taken = append(taken, body) // a label would hide so small an item
		}
	}
	all := slices.Concat(inside, beside) // in this order, a neighbour's label cannot take an item's own middle
	isTaken := func(r image.Rectangle) bool { return !r.In(s.field) || slices.ContainsFunc(taken, r.Overlaps) }

	var far []*label
	for _, l := range all {
		if near := slices.DeleteFunc(s.placesNear(*l), isTaken); len(near) > 0 {
			l.box = near[0]
			taken, placed = append(taken, l.box.Inset(-1)), append(placed, l.box)
		} else {
			far = append(far, l)
		}
	}
	slots := slices.DeleteFunc(s.slots(slotSize), isTaken)
	if len(slots) < len(far) { // in a crowded plan, every label goes in a slot, whatever that hides
		slots, placed, far = s.slots(slotSize), nil, all
	}
	for _, l := range far[:min(len(far), len(slots))] {
		i := nearestSlot(slots, draw.Middle(s.area(l.item)), placed)
		l.box, l.needsLeader = l.box.Add(draw.Middle(slots[i]).Sub(draw.Middle(l.box))), true
		placed, slots = append(placed, slots[i]), slices.Delete(slots, i, i+1)
	}
	return labels
}

// newLabels makes the labels, without placing them. The more items there are, the smaller their labels.
// It also returns the size of a slot that holds any of the labels.
func (s sheet) newLabels(items []garden.Item, verdicts []garden.Verdict) (labels []label, slotSize image.Point) {
	size := max(textSize+2-len(items)/12, smallestLabel) * s.zoom
	for i, item := range items {
		l := label{item: item, textSize: size, hasWarning: verdicts[i].Unsuited}
		l.box.Max = image.Pt(max(s.pool.TextWidth(strconv.Itoa(item.Number), size)+size/3, size), size+size/8)
		if l.hasWarning {
			l.box.Max.X += size
		}
		labels, slotSize.X = append(labels, l), max(slotSize.X, l.box.Dx())
	}
	return labels, image.Pt(slotSize.X+2, size+size/8+2)
}

// body returns the pixels of an item's footprint with its outline, or of the dot of a trunk.
func (s sheet) body(item garden.Item) image.Rectangle {
	if item.Tree {
		return s.area(item).Inset(-trunkRadius * s.zoom)
	}
	return s.area(item).Inset(-s.zoom)
}

func fits(box, in image.Rectangle) bool { return box.Dx() < in.Dx() && box.Dy() < in.Dy() }

// placesNear lists the places for a label on or beside its item, the best first.
func (s sheet) placesNear(l label) []image.Rectangle {
	body := s.body(l.item)
	on := l.box.Add(draw.Middle(body).Sub(draw.Middle(l.box)))
	across, down := image.Pt((body.Dx()+l.box.Dx())/2+2, 0), image.Pt(0, (body.Dy()+l.box.Dy())/2+2)
	if fits(l.box, body) {
		across, down = image.Pt((body.Dx()-l.box.Dx())/2, 0), image.Pt(0, (body.Dy()-l.box.Dy())/2)
	}
	if body.Dx() > body.Dy() {
		across, down = down, across // the middle of a long side is nearest
	}
	return []image.Rectangle{on, on.Add(across), on.Sub(across), on.Add(down), on.Sub(down)}
}

// slots divides the field into rectangles of one size.
func (s sheet) slots(size image.Point) (slots []image.Rectangle) {
	for y := s.field.Min.Y; y+size.Y <= s.field.Max.Y; y += size.Y {
		for x := s.field.Min.X; x+size.X <= s.field.Max.X; x += size.X {
			slots = append(slots, image.Rectangle{Max: size}.Add(image.Pt(x, y)))
		}
	}
	return slots
}

// nearestSlot returns the index of the slot that is nearest to a point.
// A slot counts as twice as far if a placed label would hide the line to it.
func nearestSlot(slots []image.Rectangle, to image.Point, placed []image.Rectangle) (best int) {
	least := math.MaxInt
	isCovered := func(p image.Point) bool { return slices.ContainsFunc(placed, p.In) }
	for i, slot := range slots {
		way := draw.Middle(slot).Sub(to)
		squared := way.X*way.X + way.Y*way.Y
		if squared < least && (isCovered(to.Add(way.Div(3))) || isCovered(to.Add(way.Div(2)))) {
			squared *= 4
		}
		if squared < least {
			best, least = i, squared
		}
	}
	return best
}

// drawLeader draws the line from a label to its item, if the label needs one.
func (s sheet) drawLeader(l label, colour draw.Colour) {
	if l.needsLeader {
		from, to := draw.SpotAt(draw.Middle(s.area(l.item))), draw.SpotAt(draw.Middle(l.box))
		s.canvas.Stroke(from, to, 4*float64(s.zoom), draw.Paper) // a pale edge, which shows on dark shade
		s.canvas.Stroke(from, to, 1.5*float64(s.zoom), colour)
	}
}

func (s sheet) drawLabel(l label, picked bool) {
	plate := func(inset int, colour draw.Colour) {
		corner, size := draw.SpotAt(l.box.Inset(inset).Min), draw.SpotAt(l.box.Inset(inset).Size())
		s.canvas.Shape(colour, draw.RoundBox(corner.X, corner.Y, size.X, size.Y, float64(l.textSize/3-inset)))
	}
	paper, ink := draw.Paper, draw.Ink
	if picked {
		paper, ink = ink, paper
		plate(-3, draw.Marker)
	}
	plate(0, draw.Ink)
	plate(s.zoom, paper)
	number := l.box
	if l.hasWarning {
		number.Max.X -= l.textSize
		size := float64(l.textSize)
		centre := image.Pt(number.Max.X+l.textSize*2/5, draw.Middle(l.box).Y+l.textSize/7)
		s.canvas.RegularPolygon(draw.SpotAt(centre), 3, size*0.6, -math.Pi/2, draw.Ink)
		s.canvas.RegularPolygon(draw.SpotAt(centre), 3, size*0.48, -math.Pi/2, warningYellow)
		s.canvas.Text("!", centre.Sub(image.Pt(0, l.textSize/20)), l.textSize*3/5, draw.Ink)
	}
	s.canvas.Text(strconv.Itoa(l.item.Number), draw.Middle(number), l.textSize, ink)
}
