package garden

import (
	"errors"
	"math"
	"slices"
)

// place returns a new item with its position set. It chooses each coordinate that is nil.
func (g Garden) place(item Item, x, y *Length) (Item, error) {
	fitsGarden := min(item.Length, item.Width) <= min(g.Length, g.Width) &&
		max(item.Length, item.Width) <= max(g.Length, g.Width)
	if !item.Tree && !fitsGarden {
		return item, ErrTooLarge
	}
	within := g.bounds()
	if x != nil {
		within.Min.X, within.Max.X = *x, *x
	}
	if y != nil {
		within.Min.Y, within.Max.Y = *y, *y
	}
	item.At = within.Min
	if x != nil && y != nil {
		return item, g.checkPosition(item)
	}

	orientations := []Item{item}
	if item.CanRotate() {
		orientations = append(orientations, item)
		orientations[1].Rotated = true
	}
	empty := Garden{Length: g.Length, Width: g.Width}
	passesAnEdge := func(orientation Item) bool { return empty.checkPosition(orientation) != nil }
	orientations = slices.DeleteFunc(orientations, passesAnEdge)
	if len(orientations) == 0 {
		return item, empty.checkPosition(item) // an edge is in the way, wherever the item goes
	}

	find := g.spotForBox
	if item.Tree {
		find = g.spotForTree
	}
	least := noSpot
	for _, orientation := range orientations {
		if least == noPenalty {
			break
		}
		if at, cost := find(orientation, within); cost < least {
			item, least = orientation, cost
			item.At = at
		}
	}
	if least == noSpot {
		return item, ErrNoRoom
	}
	return item, nil
}

// spotForBox returns the first of the best spots for any item but a tree, and its penalty.
func (g Garden) spotForBox(box Item, within Rect) (Point, penalty) {
	first, found := g.firstFree(box, within)
	if !found {
		return Point{}, noSpot
	}
	if !box.IsTall() {
		return first, noPenalty // a flat item casts no shadow
	}
	// The grid passes through the first free place, so that it can't miss a tight fit.
	points := newGrid(Rect{Max: g.bounds().Max.minus(box.extent())}, first, g.gridStep())
	penalties := make([]penalty, points.size())
	g.addSpoiledTrees(penalties, points, box, g.dayMoments(g.JudgingSeason()))
	best := bestSpots(points, penalties, g.freeSpots(points, box, within))
	return slices.Collect(best.spots)[0], best.penalty
}

// firstFree returns the first free place for an item, row by row from the north-west.
// It need not try every point. The first free place touches something to its north, or the item
// could move up. And within a row, the item can jump past whatever is in its way.
func (g Garden) firstFree(item Item, within Rect) (Point, bool) {
	rows := []Length{within.Min.Y}
	for _, other := range g.Items {
		if y := other.Footprint().Max.Y; y > within.Min.Y && y <= within.Max.Y {
			rows = append(rows, y)
		}
	}
	slices.Sort(rows)
	for _, y := range slices.Compact(rows) {
		for item.At = (Point{within.Min.X, y}); item.At.X <= within.Max.X; {
			blocked, isBlocked := errors.AsType[BlockedError](g.checkPosition(item))
			if !isBlocked {
				return item.At, true
			}
			if blocked.Other == nil {
				break
			}
			item.At.X = blocked.Other.Footprint().Max.X
		}
	}
	return Point{}, false
}

// spotForTree returns the first of the best spots with room for the crown, and its penalty.
// If none of the best spots has room, it returns the spot with the most room.
func (g Garden) spotForTree(tree Item, within Rect) (roomiest Point, cost penalty) {
	// The grid passes through the first place where the crown fits, so that it can't miss a tight fit.
	radius := tree.crownClearance()
	through := Point{min(max(radius, within.Min.X), within.Max.X), min(max(radius, within.Min.Y), within.Max.Y)}
	points := newGrid(g.bounds(), through, g.gridStep())
	hours, _ := g.countSunHours(points, g.JudgingSeason(), nil)
	best := bestSpots(points, g.plantingPenalties(tree, points, hours), g.freeSpots(points, tree, within))

	mostRoom := math.Inf(-1)
	for p := range best.spots {
		if room := g.clearance(p, tree.crownRadius(), mostRoom); room > mostRoom {
			roomiest, mostRoom = p, room
		}
	}
	return roomiest, best.penalty
}

// clearance returns the distance from a point to the nearest item, crown or edge, or enough if that is less.
// To save time, it stops looking once the distance is no more than toBeat.
func (g Garden) clearance(p Point, enough, toBeat float64) float64 {
	room := min(enough, g.distanceToBoundary(p))
	for i := 0; i < len(g.Items) && room > toBeat; i++ {
		room = min(room, g.Items[i].Footprint().distance(p)-g.Items[i].crownRadius())
	}
	return room
}

// freeSpots marks the points within an area at which an item would overlap nothing.
// A user may plant a trunk against a wall, but freeSpots never offers such a spot.
func (g Garden) freeSpots(points grid, item Item, within Rect) []bool {
	free := make([]bool, points.size())
	points.fill(free, within, true)
	for _, other := range g.Items {
		blocked := other.Footprint()
		if !item.Tree {
			// A box may touch the other item, but its corner must stop short by the box's own extent.
			tenth := Point{1, 1}
			blocked = Rect{blocked.Min.minus(item.extent()).plus(tenth), blocked.Max.minus(tenth)}
		}
		points.fill(free, blocked, false)
	}
	return free
}
