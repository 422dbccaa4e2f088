package draw

import (
	"iter"
	"math"
	"slices"
)

// Outline is a closed path. The functions here make outlines that run clockwise, so those of one [Shape] join where
// they overlap.
type Outline []Node

// Node is a corner of an outline or, if Pulls is set, a point that the outline curves towards.
// Between two nodes that both pull, the outline passes through the middle, as in a TrueType font.
type Node struct {
	Spot
	Pulls bool
}

// Corner returns a node that an outline passes through.
func Corner(x, y float64) Node { return Node{Spot: Spot{x, y}} }

// Pull returns a node that an outline curves towards.
func Pull(x, y float64) Node { return Node{Spot: Spot{x, y}, Pulls: true} }

// Through returns the outline with the given nodes, which may run either way round.
func Through(nodes ...Node) Outline {
	area := 0.0
	for i, n := range nodes {
		next := nodes[(i+1)%len(nodes)]
		area += n.X*next.Y - next.X*n.Y
	}
	if area < 0 {
		slices.Reverse(nodes)
	}
	return nodes
}

// Box returns a rectangle, from its top left corner and its size.
func Box(x, y, width, height float64) Outline {
	return Outline{Corner(x, y), Corner(x+width, y), Corner(x+width, y+height), Corner(x, y+height)}
}

// RoundBox returns a Box whose corners are rounded, by no more than it has room for.
func RoundBox(x, y, width, height, radius float64) Outline {
	r, right, bottom := min(radius, width/2, height/2), x+width, y+height
	return Outline{
		Corner(right-r, y), Pull(right, y), Corner(right, y+r),
		Corner(right, bottom-r), Pull(right, bottom), Corner(right-r, bottom),
		Corner(x+r, bottom), Pull(x, bottom), Corner(x, bottom-r),
		Corner(x, y+r), Pull(x, y), Corner(x+r, y),
	}
}

// Oval returns an ellipse, from its centre and its two radii.
func Oval(x, y, across, down float64) Outline {
	const far, near = 0.9985, 0.4136 // the corners of an octagon whose curves keep within 0.2% of a circle
	oval := Outline{
		Pull(far, near), Pull(near, far), Pull(-near, far), Pull(-far, near),
		Pull(-far, -near), Pull(-near, -far), Pull(near, -far), Pull(far, -near),
	}
	for i, n := range oval {
		oval[i].Spot = Spot{x + n.X*across, y + n.Y*down}
	}
	return oval
}

// Dot returns a circle.
func Dot(centre Spot, radius float64) Outline { return Oval(centre.X, centre.Y, radius, radius) }

// Bar returns a straight line with flat ends.
func Bar(from, to Spot, thickness float64) Outline {
	across, half := from.Angle(to)+math.Pi/2, thickness/2
	return Outline{
		{Spot: from.Step(across, half)}, {Spot: from.Step(across, -half)},
		{Spot: to.Step(across, -half)}, {Spot: to.Step(across, half)},
	}
}

// Leaf returns a line that is thickest in the middle, and pointed at both ends.
func Leaf(from, to Spot, thickness float64) Outline {
	across, middle := from.Angle(to)+math.Pi/2, from.Towards(to, 0.5)
	return Outline{
		{Spot: from}, {Spot: middle.Step(across, -thickness), Pulls: true},
		{Spot: to}, {Spot: middle.Step(across, thickness), Pulls: true},
	}
}

// Star returns a star with a point at the given angle. Its notches are cut in by depth, as a part of the radius.
func Star(centre Spot, radius float64, points int, depth, angle float64) Outline {
	star, half := make(Outline, 0, 2*points), math.Pi/float64(points)
	for i := range points {
		at := angle + 2*half*float64(i)
		star = append(star, Node{Spot: centre.Step(at, radius)}, Node{Spot: centre.Step(at+half, radius*(1-depth))})
	}
	return star
}

// Rosette is like Star, with round lobes in place of the points.
func Rosette(centre Spot, radius float64, lobes int, depth, angle float64) Outline {
	rosette, half := make(Outline, 0, 3*lobes), math.Pi/float64(lobes)
	pull := radius / math.Cos(half*0.7)
	for i := range lobes {
		at := angle + 2*half*float64(i)
		rosette = append(rosette,
			Node{Spot: centre.Step(at-half*0.7, pull), Pulls: true},
			Node{Spot: centre.Step(at+half*0.7, pull), Pulls: true},
			Node{Spot: centre.Step(at+half, radius*(1-depth))})
	}
	return rosette
}

// Hole returns the outline running the other way, so that it is cut out of the other outlines of its shape.
func (o Outline) Hole() Outline {
	hole := slices.Clone(o)
	slices.Reverse(hole)
	return hole
}

// piece is a part of an outline: a quadratic curve, or a straight line if its node does not pull.
type piece struct {
	from, to Spot
	by       Node
}

// pieces lists the parts of the outline. Each starts where the one before it ends.
func (o Outline) pieces() iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for i, n := range o {
			before, after := o[(i+len(o)-1)%len(o)], o[(i+1)%len(o)]
			if !n.Pulls && before.Pulls {
				continue // the last curve ended here
			}
			p := piece{from: before.Spot, to: n.Spot, by: n}
			if n.Pulls {
				p.from, p.to = n.endTowards(before), n.endTowards(after)
			}
			if !yield(p) {
				return
			}
		}
	}
}

// endTowards returns where the curve round n ends, on the side of a neighbour.
func (n Node) endTowards(neighbour Node) Spot {
	if neighbour.Pulls {
		return n.Towards(neighbour.Spot, 0.5)
	}
	return neighbour.Spot
}
