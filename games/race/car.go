package race

import "slices"

// Car is a vehicle with its driver, and its race so far.
type Car struct {
	Driver  Driver
	Vehicle Vehicle
	// Pace is the Level's Pace, for a computer driver.
	Pace float64 `json:",omitempty"`
	// Arrows are a Rival's, by turn.
	Arrows []Arrow `json:",omitempty"`
	State
	// Trail is where the car started, and where it stood after each turn.
	Trail   []Point
	Crashes []Crash `json:",omitempty"`
}

// Crash is a move that ended at a wall, or on another car.
type Crash struct {
	Turn int
	Hit  Point
	// Car is the index of the car that stood at Hit, or nil for a wall.
	Car *int `json:",omitempty"`
}

func newCar(driver Driver, vehicle Vehicle, at Point) Car {
	return Car{Driver: driver, Vehicle: vehicle, State: State{At: at}, Trail: []Point{at}}
}

// Turns is how many turns the car has spent on the track.
func (c Car) Turns() int { return len(c.Trail) - 1 }

// LastCrash returns the car's latest crash. It reports false if the car has not crashed.
func (c Car) LastCrash() (Crash, bool) {
	if len(c.Crashes) == 0 {
		return Crash{}, false
	}
	return c.Crashes[len(c.Crashes)-1], true
}

// IsWaiting reports whether a crash makes the car miss its next turn.
func (c Car) IsWaiting() bool {
	crash, crashed := c.LastCrash()
	return crashed && c.Turns() < crash.Turn+MissedTurns
}

// applyOption moves the car, or crashes it. Earlier copies of the car share its slices, so it clips before appending.
func (c *Car) applyOption(option Option) {
	if option.Crash == nil {
		c.State = option.To
		return
	}
	c.Velocity = Point{}
	c.Crashes = append(slices.Clip(c.Crashes), *option.Crash)
}

// endTurn adds the car's position to its trail.
func (c *Car) endTurn() { c.Trail = append(slices.Clip(c.Trail), c.At) }
