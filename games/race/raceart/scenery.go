package raceart

import (
	"math/rand/v2"

	"recess/games/race"
	"recess/internal/draw"
)

const (
	shadow     draw.Colour = 0x86b96a
	darkLeaves draw.Colour = 0x2f7040
	leaves     draw.Colour = 0x489048
	paleLeaves draw.Colour = 0x6cb052
	darkPine   draw.Colour = 0x27695e
	pine       draw.Colour = 0x448c74
	shore      draw.Colour = 0xf3ecd9
	water      draw.Colour = 0x7cc4e8
	deepWater  draw.Colour = 0x5fb4de
	concrete   draw.Colour = 0xb3bdcc
	sunshine   draw.Colour = 0xffd447

	mostTrees = 12
)

// park hands out the grass of a track, so that scenery keeps clear of the road and of other scenery.
type park struct {
	taken  [race.Height][race.Width]bool
	chance *rand.Rand
}

// scenery returns a grandstand, a lake and some trees, as far as there is room. A track always gets the same.
func scenery(track *race.Track) draw.Figure {
	p := park{chance: rand.New(rand.NewPCG(uint64(track.LapLength()), 1))}
	var line race.Point
	for at := range track.Points() {
		for arrow := range race.Arrows {
			if near := at.Add(arrow.Push()); isOnGrid(near) {
				p.taken[near.Y][near.X] = true
			}
		}
		if track.At(at) == race.Line {
			line = at
		}
	}
	var f draw.Figure
	if corner, found := p.claimNear(line, race.Point{X: 7, Y: 2}); found {
		f = append(f, p.grandstand(corner.Y > line.Y).Placed(draw.Placement{At: spotOf(corner), Scale: 1})...)
	}
	if corner, found := p.claimNear(race.Point{X: 12, Y: 12}, race.Point{X: 5, Y: 3}); found {
		f = append(f, lake().Placed(draw.Placement{At: spotOf(corner), Scale: 1})...)
	}
	return append(f, p.trees()...)
}

func isOnGrid(p race.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < race.Width && p.Y < race.Height
}

// claimNear takes the free rectangle of points whose middle is nearest to a point, and returns its top left corner.
func (p *park) claimNear(wanted, size race.Point) (corner race.Point, found bool) {
	least := 0
	for y := range race.Height - size.Y + 1 {
		for x := range race.Width - size.X + 1 {
			across, down := x+size.X/2-wanted.X, y+size.Y/2-wanted.Y
			if far := across*across + down*down; (!found || far < least) && p.isFree(race.Point{X: x, Y: y}, size) {
				corner, least, found = race.Point{X: x, Y: y}, far, true
			}
		}
	}
	for i := 0; found && i < size.X*size.Y; i++ {
		p.taken[corner.Y+i/size.X][corner.X+i%size.X] = true
	}
	return corner, found
}

func (p *park) isFree(corner, size race.Point) bool {
	for i := range size.X * size.Y {
		if p.taken[corner.Y+i/size.X][corner.X+i%size.X] {
			return false
		}
	}
	return true
}

// grandstand has two rows of spectators, and a striped awning at its back. It covers 7 points by 2.
func (p *park) grandstand(facesUp bool) (f draw.Figure) {
	seats, awning := 0.45, -0.5
	if facesUp {
		seats, awning = -0.2, 0.6
	}
	f.Add(shadow, draw.Box(-0.3, -0.65, 7, 2))
	f.Add(concrete, draw.Box(-0.5, -0.5, 7, 2))
	var crowd [3][]draw.Outline
	for seat := range 28 {
		shirt := p.chance.IntN(len(crowd))
		at := draw.Spot{X: -0.25 + float64(seat/2)*0.5, Y: seats + 0.15 + float64(seat%2)*0.45}
		crowd[shirt] = append(crowd[shirt], draw.Dot(at, 0.17))
	}
	for shirt, colour := range []draw.Colour{sunshine, darkPine, draw.Paper} {
		f.Add(colour, crowd[shirt]...)
	}
	var stripes []draw.Outline
	for stripe := range 7 {
		stripes = append(stripes, draw.Box(float64(stripe)-0.25, awning, 0.5, 0.9))
	}
	f.Add(draw.Paper, draw.Box(-0.5, awning, 7, 0.9))
	f.Add(draw.Accent, stripes...)
	return f
}

// lake covers 5 points by 3.
func lake() (f draw.Figure) {
	outline := draw.Through(draw.Pull(-2.7, -0.3), draw.Pull(-1.6, -1.7), draw.Pull(0.2, -0.9), draw.Pull(2, -1.6),
		draw.Pull(2.7, 0.4), draw.Pull(1, 1.6), draw.Pull(-1.8, 1.4))
	middle := draw.Spot{X: 2, Y: 1}
	f.Add(shore, outline.Placed(draw.Placement{At: middle, Scale: 1}))
	f.Add(water, outline.Placed(draw.Placement{At: middle, Scale: 0.9}))
	f.Add(deepWater, outline.Placed(draw.Placement{At: middle, Scale: 0.58}))
	return f
}

// trees plants copses of round trees and pines.
func (p *park) trees() (f draw.Figure) {
	layers := [...]draw.Shape{
		{Fill: shadow}, {Fill: darkLeaves}, {Fill: leaves}, {Fill: paleLeaves}, {Fill: darkPine}, {Fill: pine},
	}
	add := func(layer int, outline draw.Outline) {
		layers[layer].Outlines = append(layers[layer].Outlines, outline)
	}
	var copse race.Point
	for tree := range mostTrees {
		if tree%3 == 0 {
			copse = race.Point{X: p.chance.IntN(race.Width), Y: p.chance.IntN(race.Height)}
		}
		corner, found := p.claimNear(copse, race.Point{X: 2, Y: 2})
		if !found {
			break
		}
		radius, turn := 0.7+0.3*p.chance.Float64(), 7*p.chance.Float64()
		at := spotOf(corner).Towards(spotOf(corner.Add(race.Point{X: 1, Y: 1})), 0.5).Step(turn, 1.15-radius)
		add(0, draw.Dot(at.Step(-0.8, 0.25), radius))
		if isPine := p.chance.IntN(3) == 0; isPine {
			add(4, draw.Star(at, radius*1.1, 10, 0.27, turn))
			add(5, draw.Star(at, radius*0.65, 7, 0.35, turn))
			continue
		}
		add(1, draw.Rosette(at, radius, 7, 0.14, turn))
		add(2, draw.Rosette(at, radius*0.85, 7, 0.16, turn))
		add(3, draw.Rosette(at, radius*0.45, 4, 0.2, turn))
	}
	for _, layer := range layers {
		f.Add(layer.Fill, layer.Outlines...)
	}
	return f
}
