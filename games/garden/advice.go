package garden

import "slices"

// Advice says where a tree could move to have light that suits it.
type Advice struct {
	// Spot is nil if there is none. Moving there never puts another tree in the wrong light.
	Spot *Point
	// Overhangs is set if the crown would pass the boundary at Spot, as it would at every other spot.
	Overhangs bool
	// SpoilsOthers is set if there is no Spot only because each one would put another tree in the wrong light.
	SpoilsOthers bool
}

// Advise finds the nearest of the best spots on the sun map for each tree with one of some numbers.
// It keys the advice by those numbers. Each piece holds if the other items stay where they are.
func (g Garden) Advise(numbers []int) map[int]Advice {
	asked := make([]bool, len(g.Items))
	for i, it := range g.Items {
		asked[i] = it.Tree && slices.Contains(numbers, it.Number)
	}
	points, day := g.wholeGrid(), g.day(g.Judged())
	hours, alone := g.sweep(points, g.Judged(), asked)
	advice, followed := map[int]Advice{}, g
	for i, tree := range g.Items {
		if !asked[i] {
			continue
		}
		// A tree takes its shadow along when it moves. Giving back what it alone took spares a new map for each tree.
		without := slices.Clone(hours)
		for _, r := range alone[i] {
			lighten(without[r.first:r.end])
		}
		a := g.adviseTree(tree, points, without, day)
		if a.Spot != nil && len(numbers) <= mostTogether {
			if spot, found := g.spotThatAlsoSuits(followed, tree, without); found {
				a.Spot = &spot
			}
			followed, _ = followed.Move(tree.Number, *a.Spot) // if an earlier tree has the spot, this one stays
		}
		advice[tree.Number] = a
	}
	return advice
}

func (g Garden) adviseTree(tree Item, points grid, hours []Hours, day []moment) Advice {
	troubles := g.ownTroubles(points, tree, hours)
	suitable := g.freeSpots(points, tree, g.ground())
	for i, own := range troubles {
		suitable[i] = suitable[i] && own < wrongLight
	}
	if !slices.Contains(suitable, true) {
		return Advice{}
	}
	// Most spots spoil no tree, and it is much quicker to check one spot than all of them.
	best := bestSpots(points, troubles, suitable)
	if g.spoilsATreeNear(best.nearest(tree.At), tree, day) {
		g.addSpoiledTrees(troubles, points, tree, day)
		best = bestSpots(points, troubles, suitable)
	}
	if best.cost >= spoilsATree {
		return Advice{SpoilsOthers: true}
	}
	return Advice{Spot: new(best.nearest(tree.At)), Overhangs: best.cost == crownOverhangs}
}

// spoilsATreeNear reports whether an item would put a tree in the wrong light from a spot, or from within its margin.
func (g Garden) spoilsATreeNear(spot Point, it Item, day []moment) bool {
	reach := Margin + g.gridStep() - 1 // the margin is rounded up to whole steps
	around := newGrid(Rect{spot.minus(Point{reach, reach}), spot.plus(Point{reach, reach})}, spot, g.gridStep())
	troubles := make([]trouble, around.size())
	g.addSpoiledTrees(troubles, around, it, day)
	return slices.Max(troubles) > noTrouble
}
