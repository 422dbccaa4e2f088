package race

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// fieldSize is the player and three opponents.
const fieldSize = 4

// Level picks the opponents. They share a pace and a vehicle, since either
// of those counts for more turns than how far a driver looks, which is the lesson.
type Level struct {
	Name string
	// Drivers are in starting order, with the one that looks furthest first.
	Drivers [fieldSize - 1]Driver
	// Pace is the length of the longest move that they allow themselves, or flatOut.
	Pace float64
}

const flatOut = 0

// Levels lists the levels, from the easiest.
func Levels() []Level {
	return []Level{
		{"easy", [...]Driver{LookAhead, Greedy, Greedy}, 2},
		{"normal", [...]Driver{LookAhead, LookAhead, Greedy}, 2.5},
		{"hard", [...]Driver{Searcher, LookAhead, Greedy}, flatOut},
	}
}

// LevelNamed finds one of Levels.
func LevelNamed(name string) (Level, bool) {
	for _, level := range Levels() {
		if level.Name == name {
			return level, true
		}
	}
	return Level{}, false
}

// New puts the cars on the line, at rest. The player has the best place for their vehicle, and the seed deals the opponents theirs.
//
// The opponents take the other places from the best down, as after qualifying. A car can
// seldom pass another at the same pace, so a slower driver in front would hold up a quicker one all lap.
func New(track *Track, vehicle Vehicle, level Level, seed int64) Race {
	vehicles := Vehicles()
	dealt := vehicles[rand.New(rand.NewPCG(uint64(seed), 0)).IntN(len(vehicles))]
	pole := track.Search(vehicle).pole()
	lanes := slices.DeleteFunc(track.bestLanes(dealt, level.Pace, pole), func(p Point) bool { return p == pole })

	cars := []Car{newCar(Player, vehicle, pole)}
	for i, driver := range level.Drivers {
		car := newCar(driver, dealt, lanes[i])
		car.Pace = level.Pace
		cars = append(cars, car)
	}
	return Race{Cars: cars}
}

// bestLanes lists the points of the line from the inside of the first bend, as it is seen from the pole.
// Flat out, the inside can be too tight, so there the lanes with the quickest lap come first.
func (t *Track) bestLanes(v Vehicle, pace float64, pole Point) []Point {
	lanes, bend := t.lanes(), t.Ahead(State{At: pole}).At
	slices.SortStableFunc(lanes, func(a, b Point) int { return cmp.Compare(abs(a.Y-bend.Y), abs(b.Y-bend.Y)) })
	if pace == flatOut {
		slices.SortStableFunc(lanes, t.Search(v).quickerLane)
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
