package raceweb

import (
	"recess/games/race"
	"recess/games/race/raceart"
	"recess/internal/draw"
)

// stage is what the template of that name draws.
type stage struct {
	Name  string
	Track draw.Figure
}

func stageOf(name string, track *race.Track) stage {
	return stage{Name: name, Track: raceart.Track(track)}
}

// Car returns the figure of every car. Its paintwork is black, which the template leaves for each car to fill.
func (stage) Car() draw.Figure { return raceart.Car(0) }
