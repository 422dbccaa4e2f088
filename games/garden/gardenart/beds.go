package gardenart

import "recess/internal/draw"

// bed draws soil within an edging, and returns the edging's thickness.
func (s *sketch) bed(rim, edging draw.Colour) float64 {
	edge := s.trim(0.08)
	s.Add(rim, s.inset(0))
	s.Add(edging, s.inset(edge/4))
	s.Add(soil, s.inset(edge))
	return edge
}

func (s *sketch) flowerbed() {
	edge := s.bed(darkStone, paleStone)
	var leaves, middles []draw.Outline
	petals := make([][]draw.Outline, 4)
	for _, c := range s.cells(edge, 0.3, 0.28) {
		at, kind := s.nudged(c, 0.12), (c.column+2*c.row+s.chance.IntN(2))%len(petals)
		leaves = append(leaves, draw.Star(c.Spot, c.radius()+edge/2, 7, 0.35, s.anyAngle()))
		petals[kind] = append(petals[kind], draw.Rosette(at, c.radius()*s.between(0.62, 0.8), 5, 0.45, s.anyAngle()))
		middles = append(middles, draw.Dot(at, c.radius()/5))
	}
	s.Add(green, leaves...)
	s.addEach([]draw.Colour{pink, cream, red, violet}, petals)
	s.Add(yellow, middles...)
}

// vegetablePatch has rows of lettuces, carrots and red cabbages.
func (s *sketch) vegetablePatch() {
	edge := s.bed(darkWood, paleWood)
	var furrows, hearts []draw.Outline
	crops, cores := make([][]draw.Outline, 3), make([][]draw.Outline, 3)
	for _, c := range s.cells(edge, 0.35, 0.35) {
		r, crop, angle := c.radius(), c.row%len(crops), s.anyAngle()
		if c.column == 0 {
			furrows = append(furrows, draw.Box(edge, c.Y-r/2, s.length-2*edge, r))
		}
		if isCarrot := crop == 1; isCarrot {
			crops[crop] = append(crops[crop], draw.Star(c.Spot, r*0.95, 7, 0.6, angle))
			cores[crop] = append(cores[crop], draw.Dot(c.Spot, r*0.3))
			continue
		}
		crops[crop] = append(crops[crop], draw.Rosette(c.Spot, r*0.85, 6, 0.2, angle))
		cores[crop] = append(cores[crop], draw.Rosette(c.Spot, r*0.55, 4, 0.2, angle))
		hearts = append(hearts, draw.Dot(c.Spot, r*0.2))
	}
	s.Add(darkSoil, furrows...)
	s.addEach([]draw.Colour{freshGreen, green, sage}, crops)
	s.addEach([]draw.Colour{paleGreen, orange, violet}, cores)
	s.Add(cream, hearts...)
}

// herbBed has clumps of basil, sage and lavender.
func (s *sketch) herbBed() {
	edge := s.bed(darkBrick, paleBrick)
	clumps, sprigs := make([][]draw.Outline, 3), make([][]draw.Outline, 3)
	for _, c := range s.cells(edge, 0.42, 0.42) {
		herb, angle := (c.column+c.row)%len(clumps), s.anyAngle()
		clumps[herb] = append(clumps[herb], draw.Rosette(c.Spot, c.radius()*0.95, 8, 0.25, angle))
		sprigs[herb] = append(sprigs[herb], draw.Rosette(c.Spot, c.radius()*0.68, 6, 0.85, angle))
	}
	s.addEach([]draw.Colour{green, sage, darkSage}, clumps)
	s.addEach([]draw.Colour{brightGreen, violet, paleSage}, sprigs)
}

func (s *sketch) hedge() {
	s.Add(deepGreen, draw.RoundBox(0, 0, s.length, s.width, s.width/4))
	edge := s.trim(0.04)
	s.Add(darkGreen, draw.RoundBox(edge, edge, s.length-2*edge, s.width-2*edge, s.width/4))
	var clumps, tips []draw.Outline
	for _, c := range s.cells(edge, 0.36, 0.36) {
		at := s.nudged(c, 0.08)
		clumps = append(clumps, draw.Rosette(at, c.radius()*s.between(0.85, 1), 6, 0.22, s.anyAngle()))
		tips = append(tips, draw.Rosette(s.nudged(c, 0.16), c.radius()*0.42, 3, 0.6, s.anyAngle()))
	}
	s.Add(green, clumps...)
	s.Add(freshGreen, tips...)
}
