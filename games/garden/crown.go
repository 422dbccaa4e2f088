package garden

import "math"

// A crown is a ball, stretched to the tree's size and height, whose lowest tenth is cut off by
// the ground. A whole ball would let in so much low sun that an oak made almost no full shade.
const (
	crownCentre = 4.0 / 9 // of the tree's height
	crownRise   = 5.0 / 9 // from the centre to the top
	crownFoot   = 3.0 / 5 // of the crown's size: the circle in which it meets the ground
)

// crownShadow is the shadow of a tree: the circle in which the crown meets the ground, and the part
// of an ellipse that the ball casts from above the ground. Positions are measured from the trunk.
type crownShadow struct {
	trunkX, trunkY, footSquared float64
	// The ellipse has its centre at x and y. Its middle moves east by lean for each step south.
	x, y, depthSquared, lean, stretch float64
	// The line that cuts the ellipse crosses each row at cut + cutLean × y. sunInEast says on which side the sun is.
	cut, cutLean float64
	sunInEast    bool
}

// castCrown returns a tree's shadow. The shadow of the tree's top falls at dx and dy from the trunk.
// dx is never 0, because no moment has its middle exactly at noon.
//
// The ball is a stack of circles, and the sun slides each along by its height. Together they make an ellipse: the
// points q from its centre with qᵀM⁻¹q < 1, where M is radius² × I + rise × riseᵀ. Solving that for x in a row gives
// a middle that moves by Mxy / Myy (lean), and a half-width of √det M / Myy (stretch) × √(Myy − y²).
//
// A line through a point p and the sun passes closest to the ball's centre above the ground only
// if p · (dx, dy) > −radius² × crownCentre / crownRise². Solving that for x gives the cut.
func castCrown(tree *Item, dx, dy float64) crownShadow {
	radius, riseX, riseY := tree.crownRadius(), dx*crownRise, dy*crownRise
	depthSquared := radius*radius + riseY*riseY
	return crownShadow{
		trunkX:      float64(tree.At.X),
		trunkY:      float64(tree.At.Y),
		footSquared: radius * radius * crownFoot * crownFoot,

		x:            dx * crownCentre,
		y:            dy * crownCentre,
		depthSquared: depthSquared,
		lean:         riseX * riseY / depthSquared,
		stretch:      radius * math.Sqrt(depthSquared+riseX*riseX) / depthSquared,

		cut:       -radius * radius * crownCentre / (crownRise * crownRise) / dx,
		cutLean:   -dy / dx,
		sunInEast: dx < 0,
	}
}

func (c *crownShadow) endsAt(y float64) (west, east float64) {
	y -= c.trunkY
	fromCentre := y - c.y
	middle := c.x + c.lean*fromCentre
	half := c.stretch * math.Sqrt(math.Abs(c.depthSquared-fromCentre*fromCentre))
	west, east = middle-half, middle+half
	if cut := c.cut + c.cutLean*y; c.sunInEast && cut < east {
		east = cut
	} else if !c.sunInEast && cut > west {
		west = cut
	}
	if y*y < c.footSquared-epsilon {
		foot := math.Sqrt(c.footSquared - y*y)
		if west > east {
			west, east = -foot, foot
		}
		west, east = min(west, -foot), max(east, foot)
	}
	return c.trunkX + west, c.trunkX + east
}
