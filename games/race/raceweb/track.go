package raceweb

import (
	"recess/games/race"
	"recess/games/race/raceart"
	"recess/internal/draw"
)

// trackShape is what the template "track" draws.
type trackShape struct{ Figure draw.Figure }

func shapeOf(track *race.Track) trackShape { return trackShape{Figure: raceart.Track(track)} }

// stage is what the template of that name draws.
type stage struct {
	Name  string
	Shape trackShape
}

func stageOf(name string, track *race.Track) stage { return stage{Name: name, Shape: shapeOf(track)} }

// Car returns the figure of every car. Its paintwork is black, which the template leaves for each car to fill.
func (stage) Car() draw.Figure { return raceart.Car(0) }
