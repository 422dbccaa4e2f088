package garden

import (
	"math/rand/v2"
	"slices"
)

const (
	// solutionStep is the spacing of the spots that Solve tries, so that the arrows reach them with few presses.
	solutionStep = Metre / 2
	// slack is how far any one item of a solution can slip with no harm. A solution needs thought, and not luck.
	slack = Metre / 5

	triesForAnItem = 60
)

// Thriving counts the trees that have no warning: the light suits them, and their crowns are inside the boundary.
func (g Garden) Thriving() (thriving, trees int) {
	for i, verdict := range g.Survey() {
		item := g.Items[i]
		if !item.Tree {
			continue
		}
		trees++
		if !verdict.Unsuited && !g.Overhangs(item) {
			thriving++
		}
	}
	return thriving, trees
}

// Thrives reports whether no item has a warning.
func (g Garden) Thrives() bool {
	thriving, trees := g.Thriving()
	return thriving == trees
}

// Solve looks for a layout of the garden's items that thrives, even if any one item slips by 0.2 m.
//
// The search is greedy. It clears the plot and puts the items back one by one, each on the first random spot where
// all is still well, and never goes back on a choice. So it is quick, but it can miss a layout that exists.
func (g Garden) Solve(seed int64) (solved Garden, found bool) {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	solved = Garden{Length: g.Length, Width: g.Width, Latitude: g.Latitude, LastNumber: g.LastNumber}
	for _, item := range g.Items {
		solved, found = solved.withThriving(item, random)
		if !found {
			return g, false
		}
	}
	// A later item may have used up an earlier item's slack.
	lacksSlack := func(item Item) bool { return !solved.hasSlack(item) }
	return solved, !slices.ContainsFunc(solved.Items, lacksSlack)
}

// withThriving returns the garden with one more item, on a spot where everything thrives.
func (g Garden) withThriving(item Item, random *rand.Rand) (Garden, bool) {
	for range triesForAnItem {
		item.At = g.randomSpot(random)
		if g.Overhangs(item) || g.checkPosition(item) != nil {
			continue
		}
		if next := g.withItem(item.Number, &item); next.Thrives() && next.hasSlack(item) {
			return next, true
		}
	}
	return g, false
}

// hasSlack reports whether the garden thrives whichever way an item slips.
func (g Garden) hasSlack(item Item) bool {
	for _, towards := range []Direction{North, East, South, West} {
		slipped := item
		slipped.At = item.At.shift(towards, slack)
		if !g.withItem(item.Number, &slipped).Thrives() {
			return false
		}
	}
	return true
}

// randomSpot draws a point that is a metre or more from the boundary.
func (g Garden) randomSpot(random *rand.Rand) Point {
	return Point{
		X: randomLength(random, Metre, g.Length-Metre),
		Y: randomLength(random, Metre, g.Width-Metre),
	}
}

// randomLength draws a length from least to most, in steps of solutionStep.
func randomLength(random *rand.Rand, least, most Length) Length {
	steps := max(most-least, 0) / solutionStep
	return least + Length(random.IntN(int(steps)+1))*solutionStep
}
