package garden

import (
	"errors"
	"math"
	"slices"
)

// place finds where a new item goes. A coordinate that is given is kept.
func (g Garden) place(it Item, x, y *Length) (Item, error) {
	if !it.Tree && (min(it.Length, it.Width) > min(g.Length, g.Width) || max(it.Length, it.Width) > max(g.Length, g.Width)) {
		return it, ErrTooLarge
	}
	within := g.ground()
	if x != nil {
		within.Min.X, within.Max.X = *x, *x
	}
	if y != nil {
		within.Min.Y, within.Max.Y = *y, *y
	}
	it.At = within.Min
	if x != nil && y != nil {
		return it, g.check(it)
	}

	ways := []Item{it}
	if it.CanRotate() {
		ways = append(ways, it)
		ways[1].Rotated = true
	}
	bare := Garden{Length: g.Length, Width: g.Width}
	ways = slices.DeleteFunc(ways, func(way Item) bool { return bare.check(way) != nil })
	if len(ways) == 0 {
		return it, bare.check(it) // an edge is in the way, wherever it goes
	}

	find := g.spotForBox
	if it.Tree {
		find = g.spotForTree
	}
	least := noSpot
	for _, way := range ways {
		if least == noTrouble {
			break
		}
		if at, cost := find(way, within); cost < least {
			it, least = way, cost
			it.At = at
		}
	}
	if least == noSpot {
		return it, ErrNoRoom
	}
	return it, nil
}

// spotForBox takes the first of the best spots for anything but a tree.
func (g Garden) spotForBox(box Item, within Rect) (Point, trouble) {
	first, found := g.firstFree(box, within)
	if !found {
		return Point{}, noSpot
	}
	if !box.Tall() {
		return first, noTrouble // it casts no shadow
	}
	// The grid passes through the first free place, so that it can't miss a tight fit.
	points := newGrid(Rect{Max: g.ground().Max.minus(box.extent())}, first, g.gridStep())
	troubles := make([]trouble, points.size())
	g.addSpoiledTrees(troubles, points, box, g.day(g.Judged()))
	best := bestSpots(points, troubles, g.freeSpots(points, box, within))
	return slices.Collect(best.spots)[0], best.cost
}

// firstFree need not try every point. The first free place touches something to
// its north, or it could move up, and in a row it can jump past whatever it meets.
func (g Garden) firstFree(it Item, within Rect) (Point, bool) {
	rows := []Length{within.Min.Y}
	for _, other := range g.Items {
		if y := other.Footprint().Max.Y; y > within.Min.Y && y <= within.Max.Y {
			rows = append(rows, y)
		}
	}
	slices.Sort(rows)
	for _, y := range slices.Compact(rows) {
		for it.At = (Point{within.Min.X, y}); it.At.X <= within.Max.X; {
			blocked, isBlocked := errors.AsType[BlockedError](g.check(it))
			if !isBlocked {
				return it.At, true
			}
			if blocked.Other == nil {
				break
			}
			it.At.X = blocked.Other.Footprint().Max.X
		}
	}
	return Point{}, false
}

// spotForTree takes the first of the best spots with room for the crown, or else the one with the most room.
func (g Garden) spotForTree(tree Item, within Rect) (roomiest Point, cost trouble) {
	// The grid passes through the first place where the crown fits, so that it can't miss a tight fit.
	radius := tree.crownClearance()
	through := Point{min(max(radius, within.Min.X), within.Max.X), min(max(radius, within.Min.Y), within.Max.Y)}
	points := newGrid(g.ground(), through, g.gridStep())
	hours, _ := g.sweep(points, g.Judged(), nil)
	best := bestSpots(points, g.troublesOfPlanting(tree, points, hours), g.freeSpots(points, tree, within))

	mostRoom := math.Inf(-1)
	for p := range best.spots {
		if room := g.room(p, tree.crownRadius(), mostRoom); room > mostRoom {
			roomiest, mostRoom = p, room
		}
	}
	return roomiest, best.cost
}

// room is the distance to the nearest item, crown or edge, up to enough. It stops looking once it can't beat a rival.
func (g Garden) room(p Point, enough, rival float64) float64 {
	room := min(enough, g.toBoundary(p))
	for i := 0; i < len(g.Items) && room > rival; i++ {
		room = min(room, g.Items[i].Footprint().distance(p)-g.Items[i].crownRadius())
	}
	return room
}

// freeSpots marks the points within an area at which an item would overlap nothing.
// A user may plant a trunk against a wall, but the garden never proposes it.
func (g Garden) freeSpots(points grid, it Item, within Rect) []bool {
	free := make([]bool, points.size())
	points.fill(free, within, true)
	for _, other := range g.Items {
		blocked := other.Footprint()
		if !it.Tree {
			// A box may touch the other, but its corner must stop short by its own extent.
			tenth := Point{1, 1}
			blocked = Rect{blocked.Min.minus(it.extent()).plus(tenth), blocked.Max.minus(tenth)}
		}
		points.fill(free, blocked, false)
	}
	return free
}
