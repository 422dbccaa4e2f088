package garden

import "math"

// penalty adds up the warnings that an item would cause at a spot. Each kind outweighs all the kinds before it.
type penalty uint16

const (
	noPenalty      penalty = 0
	crownOverhangs penalty = 1
	wrongLight     penalty = 2
	spoilsATree    penalty = 4 // for each other tree that it would put in the wrong light
	noSpot         penalty = math.MaxUint16
)

// plantingPenalties returns the penalty for planting a tree at each point, given the hours of sun at each point.
func (g Garden) plantingPenalties(tree Item, points grid, hours []Hours) []penalty {
	penalties := g.ownPenalties(points, tree, hours)
	g.addSpoiledTrees(penalties, points, tree, g.dayMoments(g.JudgingSeason()))
	return penalties
}

// ownPenalties is like plantingPenalties, but counts only the warnings that the tree itself would get.
func (g Garden) ownPenalties(points grid, tree Item, hours []Hours) []penalty {
	radius, crownFits := tree.crownClearance(), make([]bool, points.size())
	points.fill(crownFits, Rect{Point{radius, radius}, Point{g.Length - radius, g.Width - radius}}, true)
	least, most := tree.suitableHours()
	penalties := make([]penalty, points.size())
	for i, h := range hours {
		if !crownFits[i] {
			penalties[i] += crownOverhangs
		}
		if h < least || h > most {
			penalties[i] += wrongLight
		}
	}
	return penalties
}

// addSpoiledTrees adds a penalty at each point from which an item would put a healthy tree
// in the wrong light, either by shading the tree or by no longer shading it.
//
// Trying the item at every point would take far too long, so this turns the question round. An item at A shades
// B exactly if the same item at B would shade A with the sun on the opposite side. So one day of such shadows
// from the tree's place shows, for every point at once, how much sun the tree would lose.
func (g Garden) addSpoiledTrees(penalties []penalty, points grid, item Item, day []moment) {
	lost := newShading(points)
	for i, tree := range g.Items {
		if !tree.Tree || tree.Sun && tree.Shade || tree.Number == item.Number {
			continue
		}
		suns, hoursNow := g.sunsWithout(item, i, day)
		unshaded := Hours(len(suns))
		isSafeAnywhere := tree.Suits(0) && tree.Suits(unshaded)
		if isSafeAnywhere || !tree.Suits(hoursNow) {
			continue
		}
		item.At = tree.At.minus(item.extent()) // a box is turned round too, so its far corner goes on the trunk
		lost.clear()
		for _, sun := range suns {
			lost.add(castShadow(&item, Sun{East: -sun.East, North: -sun.North, Up: sun.Up}), 1)
		}
		for r, moments := range lost.runs() {
			if !tree.Suits(unshaded - Hours(moments)) {
				for j := r.first; j < r.end; j++ {
					penalties[j] += spoilsATree
				}
			}
		}
	}
}

// sunsWithout lists the positions of the sun that would reach the item at an index if
// the item gone were removed. It also counts the moments of sun that the item gets now.
func (g Garden) sunsWithout(gone Item, index int, day []moment) (suns []Sun, hoursNow Hours) {
	for _, m := range day {
		shade := m.onItems[index]
		if shade == 0 {
			hoursNow++
		}
		if caster, alone := shade.soleCaster(); shade == 0 || alone && g.Items[caster].Number == gone.Number {
			suns = append(suns, m.sun)
		}
	}
	return suns, hoursNow
}
