package race

// Corner is one moment of a race, with all that a driver needs to choose an arrow there.
type Corner struct {
	Vehicle Vehicle
	State
	// Traffic is where the other cars stand.
	Traffic []Point
}

// Options returns what each arrow would do.
func (c Corner) Options(track *Track) [Arrows]Option {
	r := Race{Cars: []Car{c.Car(Player)}}
	for _, at := range c.Traffic {
		r.Cars = append(r.Cars, Car{State: State{At: at}})
	}
	return r.Options(track)
}

// Car returns the corner's car, with a driver who has no limit on their pace.
func (c Corner) Car(driver Driver) Car {
	return Car{Driver: driver, Vehicle: c.Vehicle, State: c.State}
}

// ChoiceOf returns what a computer driver would do.
func (c Corner) ChoiceOf(driver Driver, track *Track) Choice {
	return Choose(track, c.Car(driver), c.Options(track))
}
