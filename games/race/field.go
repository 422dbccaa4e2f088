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
	Name    string
	Drivers [fieldSize - 1]Driver
	// Pace is the length of the longest move that they allow themselves, or 0 if they drive flat out.
	Pace float64
}

// Levels lists the levels, from the easiest.
func Levels() []Level {
	return []Level{
		{Name: "easy", Drivers: [...]Driver{Greedy, Greedy, LookAhead}, Pace: 2},
		{Name: "normal", Drivers: [...]Driver{Greedy, LookAhead, LookAhead}, Pace: 2.5},
		{Name: "hard", Drivers: [...]Driver{Greedy, LookAhead, Searcher}},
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
	for i, driver := range level.Drivers {
		opponent := newCar(driver, vehicles[(first+i)%len(vehicles)], lanes[i])
		opponent.Pace = level.Pace
		cars = append(cars, opponent)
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
