package garden

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

const (
	// wrongAtStart is the least number of a brief's plants that start in the wrong light.
	wrongAtStart = 3

	// Nearer the equator than this, the shadows are too short to plant in.
	leastBriefLatitude = 30
	mostBriefLatitude  = 60

	maxBriefDraws = 10_000
)

// NewBrief returns a puzzle: a plot with a shed and five plants, which must be moved until the garden Thrives.
//
// It is easier to test a puzzle than to build a good one. So NewBrief draws gardens at random, and keeps the first
// that starts badly and that Solve can solve. The solution is thrown away.
func NewBrief(catalogue []Item, seed int64) (Garden, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for range maxBriefDraws {
		brief, err := drawBrief(catalogue, random)
		if err != nil {
			return Garden{}, err
		}
		if brief.countUnsuited() < wrongAtStart {
			continue
		}
		if _, isSolvable := brief.Solve(seed); isSolvable {
			return brief, nil
		}
	}
	return Garden{}, errors.New("no brief could be solved")
}

// briefKinds lists the choices for each item of a brief. What gives shade comes before what needs it, because Solve
// goes in this order. Most of the plants need some sun, so a heap of trunks on one spot is no solution.
func briefKinds() [][]string {
	return [][]string{
		{"Shed"},
		{"Apple", "Olive"}, {"Apple", "Olive"}, // not full shade
		{"Japanese Maple"}, {"Japanese Maple"}, // only part shade
		{"Tree Fern"}, // not full sun
	}
}

// drawBrief draws a plot in either hemisphere, and scatters the items over it.
func drawBrief(catalogue []Item, random *rand.Rand) (Garden, error) {
	g := Garden{
		Length:   randomLength(random, 10*Metre, 15*Metre),
		Width:    randomLength(random, 8*Metre, 11*Metre),
		Latitude: float64(leastBriefLatitude + random.IntN(mostBriefLatitude-leastBriefLatitude+1)),
	}
	if random.IntN(2) == 0 {
		g.Latitude = -g.Latitude
	}
	for _, kinds := range briefKinds() {
		kind := kinds[random.IntN(len(kinds))]
		i := slices.IndexFunc(catalogue, func(item Item) bool { return item.Kind == kind })
		if i < 0 {
			return g, fmt.Errorf("the catalogue has no %s", kind)
		}
		g = g.withScattered(resized(catalogue[i], random), random)
	}
	return g, nil
}

// resized gives an item a length and a height from a metre less than usual to two metres more.
// With the catalogue's own sizes, one layout would solve many more briefs, and be passed round the class.
func resized(item Item, random *rand.Rand) Item {
	vary := func(size Length) Length { return randomLength(random, size-Metre, size+2*Metre) }
	item.Length, item.Height = vary(item.Length), vary(item.Height)
	if item.Tree {
		item.Width = item.Length
	} else {
		item.Length = max(item.Length, item.Width+solutionStep) // never square, so that Rotate is of use
	}
	return item
}

// withScattered adds an item on any free spot. That is no edit, so Undo cannot take the item out.
func (g Garden) withScattered(item Item, random *rand.Rand) Garden {
	g.LastNumber++
	item.Number = g.LastNumber
	for {
		item.At = g.randomSpot(random)
		if g.checkPosition(item) == nil {
			return g.withItem(item.Number, &item)
		}
	}
}

func (g Garden) countUnsuited() (count int) {
	for _, verdict := range g.Survey() {
		if verdict.Unsuited {
			count++
		}
	}
	return count
}
