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
	within := Rect{Max: Point{g.Length, g.Width}}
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

	ways, find := []Item{it}, g.firstFree
	if it.Tree {
		find = g.firstSuitable
	} else if it.CanRotate() {
		ways = append(ways, it)
		ways[1].Rotated = true
	}
	bare := Garden{Length: g.Length, Width: g.Width}
	ways = slices.DeleteFunc(ways, func(way Item) bool { return bare.check(way) != nil })
	if len(ways) == 0 {
		return it, bare.check(it) // an edge is in the way, wherever it goes
	}
	for _, way := range ways {
		if at, found := find(way, within); found {
			way.At = at
			return way, nil
		}
	}
	return it, ErrNoRoom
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

// firstSuitable takes the first point with light that suits a tree and room for its crown.
// Failing that, light comes before room, and the crown overhangs as little as it can.
func (g Garden) firstSuitable(tree Item, within Rect) (best Point, found bool) {
	points := newGrid(within, g.gridStep())
	hours, _ := g.sweep(points, g.Judged(), nil)
	taken := g.taken(points)
	for _, anyLight := range []bool{false, true} {
		mostRoom := math.Inf(-1)
		for i := range hours {
			if taken[i] || !anyLight && !tree.Suits(hours[i]) {
				continue
			}
			if room := g.room(points.point(i), tree.crownRadius(), mostRoom); room > mostRoom {
				best, found, mostRoom = points.point(i), true, room
			}
		}
		if found {
			break
		}
	}
	return best, found
}

// room is the distance to the nearest item, crown or edge, up to enough. It stops looking once it can't beat a rival.
func (g Garden) room(p Point, enough, rival float64) float64 {
	room := min(enough, g.toBoundary(p))
	for i := 0; i < len(g.Items) && room > rival; i++ {
		room = min(room, g.Items[i].Footprint().distance(p)-g.Items[i].crownRadius())
	}
	return room
}

// taken marks the points on an item or on its edge. A user may plant a trunk against a wall, but the garden never proposes it.
func (g Garden) taken(points grid) []bool {
	taken := make([]bool, points.size())
	for _, it := range g.Items {
		for i := range points.covering(it.Footprint()) {
			taken[i] = true
		}
	}
	return taken
}
