package garden

import "math"

// crownCorners is how many corners stand for the curved edge of a tree's shadow.
const crownCorners = 40

// Offset is a place east and south of an item's At, in tenths of a metre.
type Offset struct{ X, Y float64 }

// ShadowOutline returns the corners of an item's shadow, in order. They are measured from the item's At, so they hold
// wherever the item is moved. The item must be tall, and the sun must be up.
func (item Item) ShadowOutline(sun Sun) []Offset {
	dx, dy := sun.shadowOf(item.Height)
	if item.Tree {
		return crownOutline(item.crownRadius(), dx, dy)
	}
	return boxOutline(item.extent(), dx, dy)
}

// boxOutline joins the three corners of a footprint that face the sun to the other three of the box's top.
func boxOutline(extent Point, dx, dy float64) []Offset {
	near, far := Offset{}, Offset{float64(extent.X), float64(extent.Y)}
	if dx < 0 {
		near.X, far.X = far.X, near.X
	}
	if dy < 0 {
		near.Y, far.Y = far.Y, near.Y
	}
	return []Offset{
		{near.X, far.Y}, near, {far.X, near.Y},
		{far.X + dx, near.Y + dy}, {far.X + dx, far.Y + dy}, {near.X + dx, far.Y + dy},
	}
}

// crownOutline goes round the ellipse that castCrown describes. Where the part of the ball that would
// cast the edge is under the ground, it follows the circle in which the crown meets the ground.
func crownOutline(radius, dx, dy float64) []Offset {
	reach := math.Hypot(dx, dy)
	rise := reach * crownRise
	halfLength := math.Hypot(radius, rise)
	sinAway, cosAway := math.Sincos(math.Atan2(dy, dx))
	corners := make([]Offset, crownCorners)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / crownCorners)
		away, aside := reach*crownCentre+halfLength*cos, radius*sin
		if height := crownCentre + crownRise*cos*rise/halfLength; height < 0 {
			sin, cos = math.Sincos(math.Atan2(sin/radius, cos/halfLength)) // the way that the edge faces
			away, aside = radius*crownFoot*cos, radius*crownFoot*sin
		}
		corners[i] = Offset{away*cosAway - aside*sinAway, away*sinAway + aside*cosAway}
	}
	return corners
}
