package garden

import "slices"

// maxCombinedAdvice is the most pieces of advice that are made to fit each other. Each but the first needs a sun map.
const maxCombinedAdvice = 3

// findCompatibleSpot looks for a spot that suits a tree both now and after the earlier advice has been followed,
// because a user who reads about two spots may well use both. It gives up at most half of the margin for that.
// hours is the sun map as it is now, without the tree.
func (g Garden) findCompatibleSpot(afterAdvice Garden, tree Item, hours []Hours) (spot Point, found bool) {
	if slices.Equal(afterAdvice.Items, g.Items) {
		return spot, false
	}
	points := g.wholeGrid()
	penalties, free := g.plantingPenalties(tree, points, hours), g.freeSpots(points, tree, g.bounds())
	now := bestSpots(points, penalties, free)

	laterHours, _ := afterAdvice.withItem(tree.Number, nil).countSunHours(points, g.JudgingSeason(), nil)
	laterFree := afterAdvice.freeSpots(points, tree, g.bounds())
	for i, later := range afterAdvice.plantingPenalties(tree, points, laterHours) {
		penalties[i], free[i] = max(penalties[i], later), free[i] && laterFree[i]
	}
	both := bestSpots(points, penalties, free)
	return both.nearest(tree.At), both.penalty == now.penalty && 2*both.margin >= now.margin
}
