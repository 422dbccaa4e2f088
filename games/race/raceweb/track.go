package raceweb

import (
	"fmt"
	"math"
	"strings"

	"recess/games/race"
	"recess/games/race/races"
)

// trackShape has the SVG paths of a track, on a grid whose whole numbers are its points.
type trackShape struct {
	Road, Gravel, Line, Kerb string
	// Signposts has an SVG transform for each arrow that is painted on the road.
	Signposts []string
}

// stage is what the template of that name draws.
type stage struct {
	Name  string
	Shape trackShape
}

func stageOf(name string, track *race.Track) stage { return stage{Name: name, Shape: shapeOf(track)} }

// shapeOf draws a track as squares, with their corners kept.
// A car crashes exactly when its path touches a wall's square.
func shapeOf(track *race.Track) trackShape {
	var road, gravel, line, kerb strings.Builder
	for p := range track.Points() {
		left, top := float64(p.X)-0.5, float64(p.Y)-0.5
		square := fmt.Sprintf("M%g %gh1v1h-1z", left, top)
		road.WriteString(square)
		switch track.At(p) {
		case race.Gravel:
			gravel.WriteString(square)
		case race.Line:
			line.WriteString(square)
		}
		for _, side := range [...]race.Arrow{race.Up, race.Left, race.Down, race.Right} {
			if out := side.Push(); track.At(p.Add(out)) == race.Wall {
				kerb.WriteString(edgePath(left, top, out))
			}
		}
	}
	shape := trackShape{Road: road.String(), Gravel: gravel.String(), Line: line.String(), Kerb: kerb.String()}
	for _, post := range races.Signposts(track) {
		degrees := post.Angle * 180 / math.Pi
		transform := fmt.Sprintf("translate(%d %d) rotate(%.0f)", post.At.X, post.At.Y, degrees)
		shape.Signposts = append(shape.Signposts, transform)
	}
	return shape
}

// edgePath is the SVG path of one side of a square. out is a step of 1 through that side.
func edgePath(left, top float64, out race.Point) string {
	x, y := left+float64(max(out.X, 0)), top+float64(max(out.Y, 0))
	if out.X == 0 {
		return fmt.Sprintf("M%g %gh1", x, y)
	}
	return fmt.Sprintf("M%g %gv1", x, y)
}
