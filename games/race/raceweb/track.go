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
	// Signposts are transforms.
	Signposts []string
}

// shapeOf keeps the squares' corners, because a car crashes exactly when its path touches a wall's square.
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
				fmt.Fprintf(&kerb, "M%g %gl%d %d", left+float64(max(out.X, 0)), top+float64(max(out.Y, 0)), out.Y*out.Y, out.X*out.X)
			}
		}
	}
	shape := trackShape{Road: road.String(), Gravel: gravel.String(), Line: line.String(), Kerb: kerb.String()}
	for _, post := range races.Signposts(track) {
		shape.Signposts = append(shape.Signposts, fmt.Sprintf("translate(%d %d) rotate(%.0f)", post.At.X, post.At.Y, post.Angle*180/math.Pi))
	}
	return shape
}
