package swiss

import "slices"

// Each of these costs outweighs all that the smaller ones can add up to in a neighbourhood.
const (
	rematchCost = 1 << 24
	pointCost   = 1 << 14
)

// gapCost is the cost of the difference between two players' scores.
// The square settles ties: two small gaps are better than one large one.
func gapCost(a, b *Player) int {
	gap := max(a.Points-b.Points, b.Points-a.Points)
	return gap*pointCost + gap*gap
}

// search finds the cheapest way to pair a neighbourhood, by branch and bound.
type search struct {
	players line // from the highest score down
	known   map[set]finding
}

// finding is what the search knows of a set of unpaired players.
type finding struct {
	// Until the set is solved, cost is only a floor.
	cost     int
	isSolved bool
	// opponent is the best opponent for the set's first player.
	opponent int
}

// pairBest puts a line of at most a neighbourhood in its cheapest order.
// Of orders that cost the same, it takes the one that keeps most of the top as it is.
func pairBest(l line) {
	s := search{players: slices.Clone(l), known: map[set]finding{}}
	slices.SortStableFunc(s.players, func(a, b Player) int { return b.Points - a.Points })
	unpaired := everyoneOf(len(l))
	// A low limit cuts most branches off at once, and the best is seldom far above the floor.
	limit := s.costIfNoneHadMet(unpaired) + 1
	for slack := pointCost; s.cheapest(unpaired, limit) >= limit; slack += slack / 2 {
		limit += slack
	}
	for pair := range slices.Chunk(l, 2) {
		first, opponent := unpaired.first(), s.known[unpaired].opponent
		pair[0], pair[1] = s.players[first], s.players[opponent]
		unpaired = unpaired.without(first).without(opponent)
	}
}

// cheapest returns the least cost of pairing a set. It gives up as soon as it knows that the cost is not
// below limit, and then returns some number that is not below limit either.
func (s *search) cheapest(unpaired set, limit int) int {
	if unpaired == 0 {
		return 0
	}
	floor := s.costIfNoneHadMet(unpaired)
	if floor >= limit {
		return floor
	}
	known := s.known[unpaired]
	if floor = max(floor, known.cost); known.isSolved || floor >= limit {
		return floor
	}
	best := finding{cost: limit}
	first := unpaired.first()
	others := unpaired.without(first)
	for opponent := range others.members() {
		cost := s.cost(first, opponent)
		cost += s.cheapest(others.without(opponent), best.cost-cost)
		if cost < best.cost {
			best = finding{cost: cost, isSolved: true, opponent: opponent}
		}
		if best.cost == floor {
			break
		}
	}
	s.known[unpaired] = best
	return best.cost
}

func (s *search) cost(i, j int) int {
	a, b := &s.players[i], &s.players[j]
	if a.hasMet(*b) {
		return rematchCost + gapCost(a, b)
	}
	return gapCost(a, b)
}

// costIfNoneHadMet is the cost of pairing neighbours. No real pairing of the set costs less.
func (s *search) costIfNoneHadMet(unpaired set) (cost int) {
	for unpaired != 0 {
		first := unpaired.first()
		second := unpaired.without(first).first()
		cost += gapCost(&s.players[first], &s.players[second])
		unpaired = unpaired.without(first).without(second)
	}
	return cost
}
