package garden

import "slices"

// mostTogether is how many pieces of advice are made to fit each other. Each one after the first takes a new sun map.
const mostTogether = 3

// spotThatAlsoSuits looks for a spot that suits a tree both now and once the earlier advice has been followed,
// since someone who reads of two spots may well type both. That is worth half the margin, but no more.
// hours is the sun map as it is now, without the tree.
func (g Garden) spotThatAlsoSuits(followed Garden, tree Item, hours []Hours) (spot Point, found bool) {
	if slices.Equal(followed.Items, g.Items) {
		return spot, false
	}
	points := g.wholeGrid()
	troubles, free := g.troublesOfPlanting(tree, points, hours), g.freeSpots(points, tree, g.ground())
	now := bestSpots(points, troubles, free)

	laterHours, _ := followed.with(tree.Number, nil).sweep(points, g.Judged(), nil)
	laterFree := followed.freeSpots(points, tree, g.ground())
	for i, later := range followed.troublesOfPlanting(tree, points, laterHours) {
		troubles[i], free[i] = max(troubles[i], later), free[i] && laterFree[i]
	}
	both := bestSpots(points, troubles, free)
	return both.nearest(tree.At), both.cost == now.cost && 2*both.margin >= now.margin
}
