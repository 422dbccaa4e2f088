package garden

import "math"

// trouble adds up the warnings that an item would cause at a spot. Each kind outweighs all those before it together.
type trouble uint16

const (
	noTrouble      trouble = 0
	crownOverhangs trouble = 1
	wrongLight     trouble = 2
	spoilsATree    trouble = 4 // for each other tree that it would put in the wrong light
	noSpot         trouble = math.MaxUint16
)

// troublesOfPlanting gives all the warnings that a tree would cause at each point, from the hours of sun there.
func (g Garden) troublesOfPlanting(tree Item, points grid, hours []Hours) []trouble {
	troubles := g.ownTroubles(points, tree, hours)
	g.addSpoiledTrees(troubles, points, tree, g.day(g.Judged()))
	return troubles
}

// ownTroubles gives the warnings that a tree itself would get at each point, from the hours of sun there.
func (g Garden) ownTroubles(points grid, tree Item, hours []Hours) []trouble {
	radius, crownFits := tree.crownClearance(), make([]bool, points.size())
	points.fill(crownFits, Rect{Point{radius, radius}, Point{g.Length - radius, g.Width - radius}}, true)
	least, most := tree.liking()
	troubles := make([]trouble, points.size())
	for i, h := range hours {
		if !crownFits[i] {
			troubles[i] += crownOverhangs
		}
		if h < least || h > most {
			troubles[i] += wrongLight
		}
	}
	return troubles
}

// addSpoiledTrees finds the points from which an item would put a healthy tree in the wrong light,
// either by shading it or by no longer shading it.
//
// Trying the item at every point would take far too long, so this turns the question round. An item at A
// shades B exactly if the same item at B would shade A with the sun on the opposite side. So one day of
// such shadows from the tree's place shows, for every point at once, how much sun the tree would lose.
func (g Garden) addSpoiledTrees(troubles []trouble, points grid, it Item, day []moment) {
	lost := newShading(points)
	for i, tree := range g.Items {
		if !tree.Tree || tree.Sun && tree.Shade || tree.Number == it.Number {
			continue
		}
		suns, hoursNow := g.sunsWithout(it, i, day)
		unshaded := Hours(len(suns))
		if safeAnywhere := tree.Suits(0) && tree.Suits(unshaded); safeAnywhere || !tree.Suits(hoursNow) {
			continue
		}
		it.At = tree.At.minus(it.extent()) // a box is turned round too, so its far corner goes on the trunk
		lost.clear()
		for _, sun := range suns {
			lost.add(cast(&it, Sun{East: -sun.East, North: -sun.North, Up: sun.Up}), 1)
		}
		for r, moments := range lost.runs() {
			if !tree.Suits(unshaded - Hours(moments)) {
				for j := r.first; j < r.end; j++ {
					troubles[j] += spoilsATree
				}
			}
		}
	}
}

// sunsWithout lists the suns that would reach the item at an index if another were gone, and counts those that reach it now.
func (g Garden) sunsWithout(gone Item, index int, day []moment) (suns []Sun, hoursNow Hours) {
	for _, m := range day {
		shade := m.onItems[index]
		if shade == 0 {
			hoursNow++
		}
		if caster, alone := shade.only(); shade == 0 || alone && g.Items[caster].Number == gone.Number {
			suns = append(suns, m.sun)
		}
	}
	return suns, hoursNow
}
