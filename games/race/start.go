package race

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// carCount is the number of cars in a race: the player's and three opponents'.
const carCount = 4

// Level picks the opponents. They all have the same pace and vehicle. A difference in
// either would hide the lesson, which is that the driver who looks further ahead wins.
type Level struct {
	Name string
	// Drivers are in starting order. The driver who looks furthest ahead is first.
	Drivers [carCount - 1]Driver
	// Pace is the length of the longest move that the drivers allow themselves, or 0 for no limit.
	Pace float64
}

const noPaceLimit = 0

// Levels lists the levels, from the easiest.
func Levels() []Level {
	return []Level{
		{"easy", [...]Driver{LookAhead, Greedy, Greedy}, 2},
		{"normal", [...]Driver{LookAhead, LookAhead, Greedy}, 2.5},
		{"hard", [...]Driver{Searcher, LookAhead, Greedy}, noPaceLimit},
	}
}

// LevelNamed finds one of the Levels by its name.
func LevelNamed(name string) (Level, bool) {
	for _, level := range Levels() {
		if level.Name == name {
			return level, true
		}
	}
	return Level{}, false
}

// New puts the cars on the line, at rest. The player has the best place for their vehicle.
// The seed picks the opponents' vehicle.
//
// The opponents take the other places from the best down, as after qualifying. A car can seldom
// pass another at the same pace, so a slower driver in front would hold up a quicker driver all lap.
func New(track *Track, vehicle Vehicle, level Level, seed int64) Race {
	vehicles := Vehicles()
	opponentsVehicle := vehicles[rand.New(rand.NewPCG(uint64(seed), 0)).IntN(len(vehicles))]
	pole := track.Search(vehicle).polePosition()
	lanes := track.bestLanes(opponentsVehicle, level.Pace, pole)
	lanes = slices.DeleteFunc(lanes, func(p Point) bool { return p == pole })

	cars := []Car{newCar(Player, vehicle, pole)}
	for i, driver := range level.Drivers {
		car := newCar(driver, opponentsVehicle, lanes[i])
		car.Pace = level.Pace
		cars = append(cars, car)
	}
	return Race{Cars: cars}
}

// bestLanes lists the points of the line, starting on the inside of the first bend as seen from pole position.
// With no pace limit the inside can be too tight, so then the lanes with the quickest lap come first.
func (t *Track) bestLanes(v Vehicle, pace float64, pole Point) []Point {
	lanes, bend := t.lanes(), t.Ahead(State{At: pole}).At
	slices.SortStableFunc(lanes, func(a, b Point) int { return cmp.Compare(abs(a.Y-bend.Y), abs(b.Y-bend.Y)) })
	if pace == noPaceLimit {
		slices.SortStableFunc(lanes, t.Search(v).compareLanes)
	}
	return lanes
}

// lanes lists the points of the line, from its middle outwards.
func (t *Track) lanes() []Point {
	twiceMiddle := t.line[0].Y + t.line[len(t.line)-1].Y
	return slices.SortedStableFunc(slices.Values(t.line), func(a, b Point) int {
		return cmp.Compare(abs(2*a.Y-twiceMiddle), abs(2*b.Y-twiceMiddle))
	})
}
