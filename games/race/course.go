package race

// Course is a lap to drive alone: a track, a vehicle, and a place on the line.
type Course struct {
	Track   *Track
	Vehicle Vehicle
	Start   Point
}

// NewCourse starts from the best place on the line for a vehicle.
func NewCourse(track *Track, vehicle Vehicle) Course {
	return Course{Track: track, Vehicle: vehicle, Start: track.Search(vehicle).polePosition()}
}

// FewestTurns is the number of turns in a perfect lap.
func (c Course) FewestTurns() int { return c.Track.Search(c.Vehicle).turnsFromRest(c.Start) }

// TimeTrial puts the player's car alone on the line.
func (c Course) TimeTrial() Race { return Race{Cars: []Car{newCar(Player, c.Vehicle, c.Start)}} }

// Against puts the player on the line beside a Rival, who has the arrows of a whole lap from Drive.
func (c Course) Against(arrows []Arrow) Race {
	rival := newCar(Rival, c.Vehicle, c.Start)
	rival.Arrows = arrows
	return Race{Cars: append(c.TimeTrial().Cars, rival)}
}

// Drive asks choose for an arrow whenever the car can move, until the lap is over or choose reports false.
// It returns an arrow for each turn, with Coast for the turns that a crash costs.
func (c Course) Drive(choose func(Car) (Arrow, bool)) (arrows []Arrow) {
	for r := c.TimeTrial(); !r.IsOver(); {
		arrow, goesOn := Coast, true
		if !r.Player().IsWaiting() {
			arrow, goesOn = choose(r.Player())
		}
		if !goesOn {
			break
		}
		arrows = append(arrows, arrow)
		r = r.playTurn(c.Track, arrow)
	}
	return arrows
}

// DriveAs returns the arrows of a computer driver's lap.
func (c Course) DriveAs(driver Driver) []Arrow {
	return c.Drive(func(car Car) (Arrow, bool) {
		return Corner{Vehicle: c.Vehicle, State: car.State}.ChoiceOf(driver, c.Track).Arrow, true
	})
}

// Replay returns the car after the arrows that Drive gave.
func (c Course) Replay(arrows []Arrow) Car {
	r := c.TimeTrial()
	for _, arrow := range arrows {
		r = r.playTurn(c.Track, arrow)
	}
	return r.Player()
}
