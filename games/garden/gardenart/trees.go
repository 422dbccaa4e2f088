package gardenart

import (
	"iter"
	"math"

	"recess/games/garden"
	"recess/internal/draw"
)

// crownOf chooses how to draw a tree. Each crown is drawn round the origin, with a radius of 1.
func crownOf(tree garden.Item) func(*sketch) {
	switch tree.Kind {
	case "Common Oak":
		return func(s *sketch) { s.leafy(19, deepGreen, darkGreen, green, freshGreen) }
	case "Apple":
		return (*sketch).apple
	case "Olive":
		return (*sketch).olive
	case "Silver Birch":
		return (*sketch).birch
	case "Scots Pine":
		return (*sketch).conifer
	case "Holly":
		return (*sketch).holly
	case "Japanese Maple":
		return (*sketch).maple
	case "Tree Fern":
		return (*sketch).fern
	}
	return func(s *sketch) { s.leafy(13, darkGreen, green, freshGreen, brightGreen) }
}

// spiral spreads spots evenly over a disc, as a sunflower does its seeds, from the rim inwards.
// It gives each spot with its direction from the centre.
func spiral(count int, radius, turn float64) iter.Seq2[draw.Spot, float64] {
	const goldenAngle = 2 * math.Pi / (math.Phi * math.Phi)
	return func(yield func(draw.Spot, float64) bool) {
		for i := count; i > 0; i-- {
			angle := turn + float64(i)*goldenAngle
			if !yield(draw.Spot{}.Step(angle, radius*math.Sqrt(float64(i)/float64(count))), angle) {
				return
			}
		}
	}
}

// leafy draws a crown of billowing clumps, which get lighter towards the top.
func (s *sketch) leafy(lobes int, rim, low, middle, top draw.Colour) {
	var centre draw.Spot
	clumps := func(count int, distance, radius float64) (ring []draw.Outline) {
		turn := s.anyAngle()
		for i := range count {
			at := centre.Step(turn+2*math.Pi*(float64(i)+s.between(-0.12, 0.12))/float64(count), distance)
			ring = append(ring, draw.Rosette(at, radius*s.between(0.85, 1), 7, 0.16, s.anyAngle()))
		}
		return ring
	}
	s.Add(rim, draw.Rosette(centre, 1, lobes, 0.09, 0))
	s.Add(low, draw.Rosette(centre, 0.96, lobes, 0.1, 0))
	s.Add(middle, clumps(8, 0.6, 0.27)...)
	s.Add(low, draw.Rosette(centre, 0.56, 9, 0.14, 0))
	s.Add(middle, draw.Rosette(centre, 0.51, 9, 0.15, 0))
	s.Add(top, append(clumps(3, 0.2, 0.22), s.leaves(26, 0.78, 0.1, 0.05)...)...)
}

// leaves scatters leaves over a disc. They point roughly outwards.
func (s *sketch) leaves(count int, radius, length, thickness float64) (leaves []draw.Outline) {
	for at, angle := range spiral(count, radius, s.anyAngle()) {
		leaves = append(leaves, draw.Leaf(at, at.Step(angle+s.between(-0.8, 0.8), length), thickness))
	}
	return leaves
}

func (s *sketch) apple() {
	s.leafy(13, darkGreen, green, freshGreen, brightGreen)
	var apples, gleams []draw.Outline
	for at := range spiral(13, 0.78, 1) {
		apples = append(apples, draw.Dot(at, 0.062))
		gleams = append(gleams, draw.Dot(at.Step(4, 0.025), 0.018))
	}
	s.Add(red, apples...)
	s.Add(cream, gleams...)
}

func (s *sketch) olive() {
	s.Add(darkSage, draw.Rosette(draw.Spot{}, 1, 17, 0.12, 0))
	s.Add(sage, draw.Rosette(draw.Spot{}, 0.95, 17, 0.13, 0))
	s.Add(darkSage, s.leaves(26, 0.7, 0.22, 0.06)...)
	s.Add(paleSage, s.leaves(48, 0.7, 0.24, 0.07)...)
	var olives []draw.Outline
	for at := range spiral(11, 0.75, 2) {
		olives = append(olives, draw.Oval(at.X, at.Y, 0.04, 0.052))
	}
	s.Add(darkSlate, olives...)
}

// birch is airy enough for its white branches to show.
func (s *sketch) birch() {
	var centre draw.Spot
	s.Add(green, draw.Rosette(centre, 1, 23, 0.08, 0))
	s.Add(brightGreen, draw.Rosette(centre, 0.97, 23, 0.08, 0))
	s.Add(freshGreen, s.leaves(40, 0.8, 0.13, 0.07)...)
	var branches []draw.Outline
	for i := range 7 {
		angle := 2*math.Pi*float64(i)/7 + s.between(-0.15, 0.15)
		fork := centre.Step(angle, s.between(0.3, 0.45))
		branches = append(branches, draw.Leaf(centre.Step(angle, -0.1), centre.Step(angle, 0.82), 0.04),
			draw.Leaf(fork, fork.Step(angle+0.6, 0.35), 0.025))
	}
	s.Add(cream, branches...)
	s.Add(paleGreen.Mix(yellow, 0.35), s.leaves(44, 0.8, 0.12, 0.065)...)
}

// conifer is tiers of needles.
func (s *sketch) conifer() {
	for tier, colour := range []draw.Colour{darkPine, pine, darkPine, palePine, pine, palePine.Mix(paleGreen, 0.35)} {
		pair, isTop := float64(tier/2), float64(tier%2)
		s.Add(colour, draw.Star(draw.Spot{}, 1-0.29*pair-0.06*isTop, 20-tier/2*5, 0.2+0.08*pair, pair))
	}
}

func (s *sketch) holly() {
	s.Add(deepGreen, draw.Star(draw.Spot{}, 1, 26, 0.1, 0))
	leaves := make([][]draw.Outline, 2)
	var berries []draw.Outline
	for at, angle := range spiral(30, 0.74, 0) {
		leaf, shade := draw.Star(draw.Spot{}, 1, 8, 0.3, 0), s.chance.IntN(len(leaves))
		for i := range leaf {
			leaf[i].Y *= 0.6
		}
		leaves[shade] = append(leaves[shade], leaf.Placed(draw.Placement{At: at, Scale: 0.2, Angle: angle}))
	}
	for at, angle := range spiral(8, 0.7, 1) {
		for berry := range 3 {
			berries = append(berries, draw.Dot(at.Step(angle+2.1*float64(berry), 0.045), 0.036))
		}
	}
	s.addEach([]draw.Colour{darkGreen, green}, leaves)
	s.Add(red, berries...)
}

func (s *sketch) maple() {
	s.Add(darkBrick, draw.Rosette(draw.Spot{}, 1, 15, 0.12, 0))
	s.Add(brick, draw.Rosette(draw.Spot{}, 0.95, 15, 0.13, 0))
	for tier, colour := range []draw.Colour{red, paleBrick, orange} {
		var leaves []draw.Outline
		for at, angle := range spiral(24-8*tier, 0.74-0.13*float64(tier), float64(tier)) {
			leaves = append(leaves, draw.Star(at, 0.18-0.02*float64(tier), 5, 0.55, angle))
		}
		s.Add(colour, leaves...)
	}
}

// fern is two rings of fronds.
func (s *sketch) fern() {
	ring := func(count int, length, turn float64) (fronds []draw.Outline) {
		for i := range count {
			angle := turn + 2*math.Pi*float64(i)/float64(count)
			fronds = append(fronds, frond().Placed(draw.Placement{Scale: length, Angle: angle}))
		}
		return fronds
	}
	s.Add(darkGreen, ring(9, 1, 0)...)
	s.Add(freshGreen, ring(9, 0.88, math.Pi/9)...)
	s.Add(paleGreen, ring(6, 0.48, 0.2)...)
	s.Add(darkWood, draw.Dot(draw.Spot{}, 0.08))
}

// frond is a toothed leaf from the origin to (1, 0).
func frond() draw.Outline {
	const teeth = 7
	var upper, lower draw.Outline
	for tooth := range teeth {
		x := 0.15 + 0.8*float64(tooth)/teeth
		reach := 0.2 * math.Sin(math.Pi*(x+0.04))
		upper = append(upper, draw.Corner(x, -reach/3), draw.Corner(x+0.1, -reach))
		lower = append(lower, draw.Corner(x, reach/3), draw.Corner(x+0.1, reach))
	}
	upper = append(upper, draw.Corner(0.93, -0.01), draw.Corner(1, 0), draw.Corner(0.93, 0.01))
	return append(append(upper, lower.Hole()...), draw.Corner(0, 0))
}
