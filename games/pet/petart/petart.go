// Package petart draws a portrait of each kind of pet in each mood. Discord's card and the website's both show its
// figures, so they look the same.
//
// A mood has its own eyes, mouth and token, such as a heart or a rain cloud, so none relies on its colour.
package petart

import (
	"math"

	"recess/games/pet"
	"recess/internal/draw"
)

// Side is the width and the height of a portrait, whose top left corner is the origin.
const Side = 100

// Dead stands in for the mood of a pet that has died.
const Dead pet.Mood = "dead"

// MoodOf returns the mood in which to draw a pet.
func MoodOf(p pet.Pet, now pet.Tick) pet.Mood {
	if p.Dead {
		return Dead
	}
	return p.Mood(now)
}

// Portrait returns the figure of a kind of pet in a mood.
func Portrait(kind pet.Kind, mood pet.Mood) draw.Figure {
	var animal sketch
	features := animal.animal(kind)
	animal.eyes(features, mood)
	animal.mouth(features, mood)
	if mood == Dead {
		for i := range animal.Figure {
			animal.Figure[i].Fill = animal.Figure[i].Fill.Mix(ghostly, 0.5)
		}
	}

	var s sketch
	backdrop := backdropOf(mood)
	s.Add(backdrop, draw.Box(-Side/2, 0, Side, Side))
	s.Add(backdrop.Mix(white, 0.25), draw.Oval(0, 57, 45, 45))
	s.Figure = append(s.Figure, animal.Figure...)
	s.token(mood)
	return s.Placed(draw.Placement{At: draw.Spot{X: Side / 2}, Scale: 1})
}

const (
	white               = draw.Paper
	ink     draw.Colour = 0x33272a
	cream   draw.Colour = 0xfff4e0
	pink    draw.Colour = 0xf79aa8
	red     draw.Colour = 0xe8474f
	gold    draw.Colour = 0xffd447
	blue    draw.Colour = 0x3f9fe0
	slate   draw.Colour = 0x66738a
	ghostly draw.Colour = 0xdfe5f5
)

// sketch is a figure in the making. Its x is measured from the middle, so that a face is easy to mirror.
type sketch struct{ draw.Figure }

// pair adds some outlines, and their mirror images.
func (s *sketch) pair(fill draw.Colour, outlines ...draw.Outline) {
	both := make([]draw.Outline, 0, 2*len(outlines))
	for _, outline := range outlines {
		mirrored := outline.Hole() // mirroring turns it the right way round again
		for i := range mirrored {
			mirrored[i].X = -mirrored[i].X
		}
		both = append(both, outline, mirrored)
	}
	s.Add(fill, both...)
}

func at(x, y float64) draw.Spot { return draw.Spot{X: x, Y: y} }

func dot(x, y, radius float64) draw.Outline { return draw.Oval(x, y, radius, radius) }

// blob returns a rounded outline that is pulled towards each of some spots.
func blob(spots ...draw.Spot) draw.Outline {
	nodes := make([]draw.Node, len(spots))
	for i, spot := range spots {
		nodes[i] = draw.Pull(spot.X, spot.Y)
	}
	return draw.Through(nodes...)
}

// line returns a line with round ends. Its middle sags below the straight way by bend, or arches if that is negative.
// It must run from left to right.
func line(from, to draw.Spot, bend, thickness float64) draw.Outline {
	pull, half := from.Towards(to, 0.5).Step(from.Angle(to)+math.Pi/2, 2*bend), thickness/2
	node := func(s draw.Spot, angle, distance float64, pulls bool) draw.Node {
		return draw.Node{Spot: s.Step(angle, distance), Pulls: pulls}
	}
	const quarter, eighth = math.Pi / 2, math.Pi / 4
	start, way, end := from.Angle(pull), from.Angle(to), pull.Angle(to)
	wide, corner := half/math.Cos(start-way), half*math.Sqrt2
	return draw.Outline{
		node(from, start-quarter, half, false), node(pull, way-quarter, wide, true), node(to, end-quarter, half, false),
		node(to, end-eighth, corner, true), node(to, end+eighth, corner, true),
		node(to, end+quarter, half, false), node(pull, way+quarter, wide, true), node(from, start+quarter, half, false),
		node(from, start+3*eighth, corner, true), node(from, start-3*eighth, corner, true),
	}
}
