package race

// Vehicle is a set of limits on how a car's velocity may change.
type Vehicle struct {
	Name string
	// TopSpeed limits each component of the velocity.
	TopSpeed int
	// Brakes is the highest speed at which the vehicle can brake and steer in one move:
	// slow down along one axis, and speed up along the other.
	Brakes int
	// Grip is the top speed in a move that starts on gravel. A faster car loses 1 a turn there.
	Grip int
}

// Vehicles lists the vehicles. Each is the quickest on one of the drawn tracks.
func Vehicles() []Vehicle {
	return []Vehicle{
		{Name: "racer", TopSpeed: 5, Brakes: 2, Grip: 1},
		{Name: "kart", TopSpeed: 3, Brakes: 3, Grip: 2},
		{Name: "buggy", TopSpeed: 4, Brakes: 1, Grip: 4},
	}
}

// VehicleNames lists the names of the Vehicles.
func VehicleNames() (names []string) {
	for _, v := range Vehicles() {
		names = append(names, v.Name)
	}
	return names
}

// VehicleNamed finds one of the Vehicles by its name.
func VehicleNamed(name string) (Vehicle, bool) {
	for _, v := range Vehicles() {
		if v.Name == name {
			return v, true
		}
	}
	return Vehicle{}, false
}

// steer returns the next velocity. It does as much of what the arrow asks as the vehicle can.
func (v Vehicle) steer(velocity Point, arrow Arrow, under Surface) Point {
	limit := v.TopSpeed
	if under == Gravel {
		limit = v.Grip
	}
	accelerate := func(now, push int) int {
		most := max(limit, abs(now)-1) // a car that is over the limit slows by only 1
		return min(max(now+push, -most), most)
	}
	push := arrow.Push()
	next := Point{accelerate(velocity.X, push.X), accelerate(velocity.Y, push.Y)}

	if velocity.Speed() > v.Brakes {
		// The car is too fast to brake and steer at once, so it only brakes.
		gainX, gainY := abs(next.X)-abs(velocity.X), abs(next.Y)-abs(velocity.Y)
		switch {
		case gainX < 0 && gainY > 0:
			next.Y = velocity.Y
		case gainY < 0 && gainX > 0:
			next.X = velocity.X
		}
	}
	return next
}

// Limit names one of a vehicle's limits.
type Limit int

// The limits.
const (
	NoLimit Limit = iota
	TopSpeedLimit
	BrakesLimit
	GripLimit
)

// exceededLimit returns the limit that keeps steer from doing all that an arrow asks, or NoLimit.
func (v Vehicle) exceededLimit(velocity Point, arrow Arrow, under Surface) Limit {
	asked := velocity.Add(arrow.Push())
	perfectBrakes := Vehicle{TopSpeed: v.TopSpeed, Brakes: v.TopSpeed, Grip: v.Grip}
	switch {
	case v.steer(velocity, arrow, under) == asked:
		return NoLimit
	case perfectBrakes.steer(velocity, arrow, under) == asked:
		return BrakesLimit
	case under == Gravel && v.Grip < v.TopSpeed:
		return GripLimit
	}
	return TopSpeedLimit
}
