package race

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// fieldSize is the player and three opponents.
const fieldSize = 4

// Level picks the opponents.
type Level struct {
	Name      string
	Opponents [fieldSize - 1]Opponent
}

// Opponent is a computer driver.
type Opponent struct {
	Driver Driver
	// Pace is the length of the longest move that it allows itself, or flatOut.
	Pace float64
}

const flatOut = 0

// Levels lists the levels, from the easiest.
func Levels() []Level {
	return []Level{
		{"easy", [...]Opponent{{Greedy, 2}, {Greedy, 2}, {LookAhead, 2}}},
		{"normal", [...]Opponent{{Greedy, flatOut}, {LookAhead, 2.5}, {LookAhead, 2.5}}},
		{"hard", [...]Opponent{{Greedy, flatOut}, {LookAhead, flatOut}, {Searcher, flatOut}}},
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

// New puts the cars on the line, at rest. The player has the best place
// for their vehicle, and the seed deals one of each vehicle to the opponents.
func New(track *Track, vehicle Vehicle, level Level, seed int64) Race {
	pole := track.Search(vehicle).pole()
	cars := []Car{newCar(Player, vehicle, pole)}
	lanes := slices.DeleteFunc(track.lanes(), func(p Point) bool { return p == pole })
	vehicles := Vehicles()
	first := rand.New(rand.NewPCG(uint64(seed), 0)).IntN(len(vehicles))
	for i, opponent := range level.Opponents {
		car := newCar(opponent.Driver, vehicles[(first+i)%len(vehicles)], lanes[i])
		car.Pace = opponent.Pace
		cars = append(cars, car)
	}
	return Race{Cars: cars}
}

// lanes lists the points of the line, from its middle outwards.
func (t *Track) lanes() []Point {
	twiceMiddle := t.line[0].Y + t.line[len(t.line)-1].Y
	return slices.SortedStableFunc(slices.Values(t.line), func(a, b Point) int {
		return cmp.Compare(abs(2*a.Y-twiceMiddle), abs(2*b.Y-twiceMiddle))
	})
}
