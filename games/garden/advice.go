package garden

import "slices"

// Advice says where a tree could move to have light that suits it.
type Advice struct {
	// Spot is nil if no spot suits the tree. Moving the tree there never puts another tree in the wrong light.
	Spot *Point
	// Overhangs is set if the crown would pass the boundary at Spot, as it would at every other spot.
	Overhangs bool
	// SpoilsOthers is set if Spot is nil only because every suitable spot would put another tree in the wrong light.
	SpoilsOthers bool
}

// Advise finds the nearest of the best spots for each tree whose number is given. It returns
// the advice by those numbers. Each piece of advice holds if the other items stay where they are.
func (g Garden) Advise(numbers []int) map[int]Advice {
	asked := make([]bool, len(g.Items))
	for i, item := range g.Items {
		asked[i] = item.Tree && slices.Contains(numbers, item.Number)
	}
	points, day := g.wholeGrid(), g.dayMoments(g.JudgingSeason())
	hours, alone := g.countSunHours(points, g.JudgingSeason(), asked)
	advice, afterAdvice := map[int]Advice{}, g
	for i, tree := range g.Items {
		if !asked[i] {
			continue
		}
		// A tree takes its shadow along when it moves. Adding back the sun that
		// only this tree blocked is much quicker than a new sun map for each tree.
		without := slices.Clone(hours)
		for _, r := range alone[i] {
			addSunMoment(without[r.first:r.end])
		}
		a := g.adviseTree(tree, points, without, day)
		if a.Spot != nil && len(numbers) <= maxCombinedAdvice {
			if spot, found := g.findCompatibleSpot(afterAdvice, tree, without); found {
				a.Spot = &spot
			}
			// The move fails if an earlier tree has taken the spot, and then this tree stays where it is.
			afterAdvice, _ = afterAdvice.Move(tree.Number, *a.Spot)
		}
		advice[tree.Number] = a
	}
	return advice
}

// adviseTree finds a spot for one tree. hours is the sun at each point without that tree.
func (g Garden) adviseTree(tree Item, points grid, hours []Hours, day []moment) Advice {
	penalties := g.ownPenalties(points, tree, hours)
	suitable := g.freeSpots(points, tree, g.bounds())
	for i, own := range penalties {
		suitable[i] = suitable[i] && own < wrongLight
	}
	if !slices.Contains(suitable, true) {
		return Advice{}
	}
	// Most spots spoil no tree, and it is much quicker to check one spot than all of them.
	best := bestSpots(points, penalties, suitable)
	if g.spoilsATreeNear(best.nearest(tree.At), tree, day) {
		g.addSpoiledTrees(penalties, points, tree, day)
		best = bestSpots(points, penalties, suitable)
	}
	if best.penalty >= spoilsATree {
		return Advice{SpoilsOthers: true}
	}
	return Advice{Spot: new(best.nearest(tree.At)), Overhangs: best.penalty == crownOverhangs}
}

// spoilsATreeNear reports whether an item at a spot, or within Margin of it, would put a tree in the wrong light.
func (g Garden) spoilsATreeNear(spot Point, item Item, day []moment) bool {
	reach := Margin + g.gridStep() - 1 // the margin is rounded up to whole steps
	around := newGrid(Rect{spot.minus(Point{reach, reach}), spot.plus(Point{reach, reach})}, spot, g.gridStep())
	penalties := make([]penalty, around.size())
	g.addSpoiledTrees(penalties, around, item, day)
	return slices.Max(penalties) > noPenalty
}
