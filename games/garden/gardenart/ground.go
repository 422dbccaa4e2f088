package gardenart

import (
	"math"

	"recess/games/garden"
	"recess/internal/draw"
)

// Ground returns the figure of an empty garden, from its north-west corner: rough grass.
func Ground(length, width garden.Length) draw.Figure {
	s := newSketch(length, width)
	s.Add(GroundColour, s.inset(0))
	var blades []draw.Outline
	pitch := max(s.length, s.width) / 9
	for _, c := range s.cells(0, pitch, pitch) {
		root, height := s.nudged(c, 0.35), min(pitch/11, c.radius()/4)
		for _, lean := range []float64{-0.6, 0, 0.6} {
			blades = append(blades, draw.Leaf(root, root.Step(lean-math.Pi/2, height), height/4))
		}
	}
	s.Add(groundTuft, blades...)
	return s.Figure
}

// lawn is mown in stripes.
func (s *sketch) lawn() {
	edge := s.trim(0.04)
	s.Add(freshGreen, s.inset(0))
	s.Add(brightGreen, s.inset(edge))
	var stripes []draw.Outline
	for _, c := range s.cells(edge, max(0.5, s.length/24), s.width) {
		if c.column%2 == 0 {
			stripes = append(stripes, draw.Box(c.X-c.width/2, edge, c.width, c.height))
		}
	}
	s.Add(brightGreen.Mix(paleGreen, 0.4), stripes...)
}

// patio is square slabs in three shades.
func (s *sketch) patio() {
	joint := s.trim(0.04)
	s.Add(darkStone, s.inset(0))
	s.Add(stone, s.inset(joint/2))
	slabs := make([][]draw.Outline, 3)
	for _, c := range s.cells(joint, 0.6, 0.6) {
		gap, shade := c.radius()/8, s.chance.IntN(len(slabs))
		slab := draw.Box(c.X-(c.width-gap)/2, c.Y-(c.height-gap)/2, c.width-gap, c.height-gap)
		slabs[shade] = append(slabs[shade], slab)
	}
	s.addEach([]draw.Colour{paleStone, cream, paleStone.Mix(cream, 0.5)}, slabs)
}

// path is stepping stones in gravel.
func (s *sketch) path() {
	edge := s.trim(0.035)
	s.Add(wood, s.inset(0))
	s.Add(paleWood.Mix(cream, 0.55), s.inset(edge))
	var gravel, rims, tops []draw.Outline
	for _, c := range s.cells(edge, 0.16, 0.16) {
		gravel = append(gravel, draw.Dot(s.nudged(c, 0.4), min(c.radius()/5, edge/2)))
	}
	for _, c := range s.cells(edge, 0.55, 0.8) {
		at, across, down := s.nudged(c, 0.05), c.width*s.between(0.36, 0.42), c.height*s.between(0.3, 0.38)
		rim := c.radius() / 10
		rims = append(rims, draw.RoundBox(at.X-across, at.Y-down, 2*across, 2*down, c.radius()*0.7))
		across, down = across-rim, down-rim
		tops = append(tops, draw.RoundBox(at.X-across, at.Y-down, 2*across, 2*down, c.radius()*0.6))
	}
	s.Add(wood, gravel...)
	s.Add(darkStone, rims...)
	s.Add(paleStone, tops...)
}

// pond has a rim of stones, lilies and a goldfish.
func (s *sketch) pond() {
	rim := s.trim(0.17)
	pool := func(margin float64) draw.Outline {
		return draw.RoundBox(margin, margin, s.length-2*margin, s.width-2*margin, s.width*0.45-margin*0.7)
	}
	s.Add(darkStone, draw.RoundBox(0, 0, s.length, s.width, rim*1.5))
	s.Add(water, draw.RoundBox(rim*0.8, rim*0.8, s.length-1.6*rim, s.width-1.6*rim, rim*1.5))
	s.Add(water.Mix(deepWater, 0.5), pool(rim+s.width*0.07))
	s.Add(deepWater, pool(rim+s.width*0.17))
	s.rimStones(rim)

	size := s.width - 2*rim
	at := func(x, y float64) draw.Spot { return draw.Spot{X: rim + (s.length-2*rim)*x, Y: rim + size*y} }
	ripple := func(from draw.Spot) draw.Outline { return draw.Leaf(from, from.Step(0, size/5), size/36) }
	s.Add(paleWater, ripple(at(0.5, 0.16)), ripple(at(0.6, 0.24)), ripple(at(0.2, 0.8)))
	lily, tail := at(0.22, 0.3), at(0.66, 0.76)
	s.Add(brightGreen, lilyPad(lily, size*0.16, 0.5), lilyPad(lily.Step(1.75, size*0.3), size*0.11, 3))
	s.Add(pink, draw.Star(lily, size*0.1, 8, 0.45, 0))
	s.Add(yellow, draw.Dot(lily, size*0.03))
	s.Add(orange, draw.Leaf(tail, tail.Step(-0.7, size*0.26), size*0.09),
		draw.Leaf(tail.Step(-0.7, size*0.03), tail.Step(1.8, size*0.09), size*0.035),
		draw.Leaf(tail.Step(-0.7, size*0.03), tail.Step(3.1, size*0.09), size*0.035))
}

// rimStones lays stones round the footprint.
func (s *sketch) rimStones(rim float64) {
	stones := make([][]draw.Outline, 2)
	lay := func(x, y, across, down float64) {
		shade, size := s.chance.IntN(len(stones)), s.between(0.85, 0.98)
		stones[shade] = append(stones[shade], draw.Oval(x, y, across*size, down*size))
	}
	line := func(length float64, place func(along, half float64)) {
		count := min(max(math.Round(length/rim/1.35), 1), maxCells/3)
		for i := range int(count) {
			place(rim+(float64(i)+0.5)*length/count, length/count/2)
		}
	}
	for _, side := range []float64{0, 1} {
		x, y := rim*0.6+side*(s.length-1.2*rim), rim*0.6+side*(s.width-1.2*rim)
		line(s.length-2*rim, func(along, half float64) { lay(along, y, half, rim/2) })
		line(s.width-2*rim, func(along, half float64) { lay(x, along, rim/2, half) })
		lay(x, y, rim*0.42, rim*0.42)
		lay(x, s.width-y, rim*0.42, rim*0.42)
	}
	s.addEach([]draw.Colour{stone, paleStone}, stones)
}

// lilyPad is a circle with a notch at an angle.
func lilyPad(centre draw.Spot, radius, angle float64) draw.Outline {
	pad := draw.Outline{{Spot: centre}, {Spot: centre.Step(angle+0.25, radius)}}
	for i := range 7 {
		pad = append(pad, draw.Node{Spot: centre.Step(angle+0.66+float64(i)*0.827, radius*1.09), Pulls: true})
	}
	return append(pad, draw.Node{Spot: centre.Step(angle-0.25, radius)})
}

// mat stands for a user's own flat item, which could be anything.
func (s *sketch) mat() {
	edge := s.trim(0.04)
	s.Add(violet, s.inset(0))
	s.Add(lilac, s.inset(edge))
	var checks []draw.Outline
	for _, c := range s.cells(edge, 0.4, 0.4) {
		checks = append(checks, draw.Star(c.Spot, c.radius()/2, 4, 0.3, 0))
	}
	s.Add(lilac.Mix(draw.Paper, 0.6), checks...)
}
