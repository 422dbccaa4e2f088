package gardenart

import "recess/internal/draw"

// shed has a pitched roof of boards, with a skylight.
func (s *sketch) shed() {
	edge := s.trim(0.05)
	half := s.width/2 - edge
	s.Add(darkSoil, s.inset(0))
	s.Add(paleWood, draw.Box(edge, edge, s.length-2*edge, half))
	s.Add(wood, draw.Box(edge, s.width/2, s.length-2*edge, half))
	var north, south []draw.Outline
	for _, c := range s.cells(edge, max(0.25, s.length/40), s.width)[1:] {
		north = append(north, draw.Box(c.X-c.width*0.55, edge, c.width/10, half))
		south = append(south, draw.Box(c.X-c.width*0.55, s.width/2, c.width/10, half))
	}
	s.Add(wood, north...)
	s.Add(darkWood, append(south, draw.Box(edge, s.width/2-edge, s.length-2*edge, 2*edge))...)
	s.skylight(s.length*0.8-half*0.4, s.width/2+half*0.28, half*0.7, half*0.5)
}

func (s *sketch) skylight(x, y, width, height float64) {
	frame := height / 8
	pane := (width - 3*frame) / 2
	s.Add(cream, draw.Box(x, y, width, height))
	s.Add(water,
		draw.Box(x+frame, y+frame, pane, height-2*frame), draw.Box(x+2*frame+pane, y+frame, pane, height-2*frame))
}

// house has a hipped roof of tiles, with a chimney.
func (s *sketch) house() {
	edge := s.trim(0.06)
	left, top, right, bottom, middle := edge, edge, s.length-edge, s.width-edge, s.width/2
	west, east := s.width*0.42, s.length-s.width*0.42 // the ends of the ridge
	s.Add(darkBrick, s.inset(0))
	s.Add(brick.Mix(paleBrick, 0.5), s.inset(edge))
	slope := func(eaves float64) draw.Outline {
		return draw.Through(
			draw.Corner(left, eaves), draw.Corner(right, eaves), draw.Corner(east, middle), draw.Corner(west, middle))
	}
	s.Add(paleBrick, slope(top))
	s.Add(brick, slope(bottom))

	const courses = 8
	var lines []draw.Outline
	for course := 1.0; course < courses; course++ {
		x, y, gap := left+(west-left)*course/courses, top+(middle-top)*course/courses, edge/4
		lines = append(lines, draw.Box(x, y, s.length-2*x, s.width-2*y),
			draw.Box(x+gap, y+gap, s.length-2*(x+gap), s.width-2*(y+gap)).Hole())
	}
	s.Add(brick.Mix(darkBrick, 0.4), lines...)
	ridge := func(x, y, toX float64) draw.Outline {
		return draw.Bar(draw.Spot{X: x, Y: y}, draw.Spot{X: toX, Y: middle}, edge)
	}
	s.Add(darkBrick, ridge(west, middle, east),
		ridge(left, top, west), ridge(left, bottom, west), ridge(right, top, east), ridge(right, bottom, east))

	s.skylight(s.length/2-s.width*0.09, s.width*0.72, s.width*0.18, s.width*0.11)
	x, y, size := s.length*0.58, s.width*0.2, s.width*0.09
	s.Add(darkBrick, draw.Box(x-size/10, y-size/10, size*1.9, size*1.2))
	s.Add(paleStone, draw.Box(x, y, size*1.7, size))
	s.Add(darkSoil, draw.Oval(x+size/2, y+size/2, size/4, size/4), draw.Oval(x+size*1.2, y+size/2, size/4, size/4))
}

// bench has slats, a back and two arms.
func (s *sketch) bench() {
	arm, slat := s.width/6, s.width/5
	s.Add(darkSoil, draw.Box(arm/2, 0, s.length-arm, s.width*0.96))
	s.Add(wood, draw.Box(arm/2, slat*0.15, s.length-arm, slat))
	var slats []draw.Outline
	for _, y := range []float64{1.5, 2.6, 3.7} {
		slats = append(slats, draw.Box(arm/2, slat*y, s.length-arm, slat*0.9))
	}
	s.Add(paleWood, slats...)
	s.Add(darkWood, draw.RoundBox(0, 0, arm, s.width, arm/2), draw.RoundBox(s.length-arm, 0, arm, s.width, arm/2))
}

// compostBin is a wooden box of leaves and peel.
func (s *sketch) compostBin() {
	edge := s.trim(0.12)
	s.Add(darkSoil, s.inset(0))
	s.Add(wood, s.inset(edge/4))
	s.Add(darkSoil, s.inset(edge))
	s.Add(soil, draw.RoundBox(edge*1.3, edge*1.3, s.length-2.6*edge, s.width-2.6*edge, s.width/3))
	scraps := make([][]draw.Outline, 3)
	for i, c := range s.cells(edge*1.2, 0.18, 0.18) {
		at, angle, r, kind := s.nudged(c, 0.1), s.anyAngle(), c.radius()*0.8, i*i%7%len(scraps)
		scraps[kind] = append(scraps[kind], draw.Leaf(at.Step(angle, r), at.Step(angle, -r), r*0.7))
	}
	s.addEach([]draw.Colour{orange, freshGreen, paleWood}, scraps)
	post := edge * 1.4
	s.Add(darkWood, draw.Box(0, 0, post, post), draw.Box(s.length-post, 0, post, post),
		draw.Box(0, s.width-post, post, post), draw.Box(s.length-post, s.width-post, post, post))
}

// fence is a rail between posts.
func (s *sketch) fence() {
	s.Add(darkWood, s.inset(0))
	s.Add(paleWood, s.inset(s.width/4))
	post := min(s.width*1.3, s.length/4)
	posts := []draw.Outline{draw.Box(0, 0, post, s.width)}
	for _, c := range s.cells(0, max(1, 5*s.width), s.width) {
		posts = append(posts, draw.Box(c.X+c.width/2-post, 0, post, s.width))
	}
	s.Add(darkSoil, posts...)
}

// wall is bricks, whose joints are staggered.
func (s *sketch) wall() {
	edge := s.trim(0.03)
	s.Add(darkBrick, s.inset(0))
	s.Add(paleStone, s.inset(edge))
	bricks := make([][]draw.Outline, 2)
	lay := func(from, to float64, c cell) {
		shade, gap := s.chance.IntN(len(bricks)), c.radius()/4
		bricks[shade] = append(bricks[shade], draw.Box(from+gap/2, c.Y-(c.height-gap)/2, to-from-gap, c.height-gap))
	}
	for _, c := range s.cells(edge, 0.34, 0.13) {
		west := c.X - c.width/2*float64(1-c.row%2)
		if c.column == 0 && c.row%2 == 1 {
			lay(edge, west, c)
		}
		lay(west, min(west+c.width, s.length-edge), c)
	}
	s.addEach([]draw.Colour{brick, paleBrick}, bricks)
}

// block stands for a user's own tall item, which could be anything. Its bevelled sides show that it is not flat.
func (s *sketch) block() {
	edge, bevel := s.trim(0.04), s.width/5
	s.Add(darkSlate, s.inset(0))
	s.Add(slate, s.inset(edge/2))
	s.Add(paleSlate.Mix(draw.Paper, 0.5), draw.Through(
		draw.Corner(edge/2, edge/2), draw.Corner(s.length-edge/2, edge/2), draw.Corner(s.length-bevel, bevel),
		draw.Corner(bevel, s.width-bevel), draw.Corner(edge/2, s.width-edge/2)))
	s.Add(paleSlate, s.inset(bevel))
}
