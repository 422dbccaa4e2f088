package swiss

import (
	"cmp"
	"iter"
	"slices"
)

// No quick way is known to tell whether several more rounds can be paired, so the lookahead has limits.
const (
	maxStepsPerCheck = 50_000
	maxStepsInAll    = 2_000_000
	maxAlternatives  = 2_000
)

// lookahead keeps a small field with many rounds out of dead ends. After three rounds, six players can be
// left as two groups of three, where each has met the whole of the other group. Round four then needs a rematch.
type lookahead struct {
	// players has one more if the count is odd. That is the bye, whom everyone can meet once.
	players     line
	unmet       []set // by position in players
	roundsAfter int   // 0 if no dead end is possible
	steps       int
	stepLimit   int
}

// pairs is a round, as pairs of positions.
type pairs [][2]int

func newLookahead(players line, roundsAfter int) *lookahead {
	if len(players) >= neighbourhood {
		return &lookahead{}
	}
	bye := Player{}
	for _, p := range players {
		if p.Byes > 0 {
			bye.Met = append(bye.Met, p.Seed)
		}
	}
	if len(players)%2 == 1 {
		players = append(slices.Clone(players), bye)
	}
	l := &lookahead{players: players, unmet: make([]set, len(players))}
	fewestUnmet := len(players)
	for i, a := range players {
		for j, b := range players {
			if i != j && !a.hasMet(b) && !b.hasMet(a) {
				l.unmet[i] = l.unmet[i].with(j)
			}
		}
		fewestUnmet = min(fewestUnmet, l.unmet[i].size())
	}
	// By Dirac's theorem, the last round is safe if everyone will still have half the field to meet.
	if fewestUnmet-roundsAfter < len(players)/2 {
		l.roundsAfter = min(roundsAfter, fewestUnmet-1)
	}
	return l
}

// avoidDeadEnd returns a line if the later rounds can follow it with no rematch. Otherwise it looks for the
// cheapest line with the same bye that they can follow.
func (l *lookahead) avoidDeadEnd(preferred line) (safe line, found bool) {
	if l.roundsAfter <= 0 {
		return preferred, true
	}
	round := l.positionsOf(preferred)
	if l.isSafe(round) {
		return preferred, true
	}
	byes := round[len(preferred)/2:]
	for _, other := range l.alternatives(byes) {
		if l.isSafe(other) {
			return l.lineOf(other)[:len(preferred)], true
		}
	}
	return nil, false
}

// alternatives lists rounds that have no rematch and end with the given byes, the cheapest first.
func (l *lookahead) alternatives(byes pairs) []pairs {
	playing := everyoneOf(len(l.players))
	for _, bye := range byes {
		playing = playing.without(bye[0]).without(bye[1])
	}
	var all []pairs
	l.stepLimit = min(l.steps+maxStepsPerCheck, maxStepsInAll)
	for round := range l.rounds(playing) {
		if all = append(all, slices.Concat(round, byes)); len(all) == maxAlternatives {
			break
		}
	}
	slices.SortStableFunc(all, func(a, b pairs) int { return cmp.Compare(l.cost(a), l.cost(b)) })
	return all
}

func (l *lookahead) isSafe(round pairs) bool {
	l.stepLimit = min(l.steps+maxStepsPerCheck, maxStepsInAll)
	return l.canFollow(round, l.roundsAfter)
}

// canFollow reports whether some more rounds with no rematch can follow a round.
func (l *lookahead) canFollow(round pairs, more int) bool {
	if more == 0 {
		return true
	}
	l.toggleMet(round)
	defer l.toggleMet(round)
	if l.isAnyoneOverbooked(more) {
		return false
	}
	for next := range l.rounds(everyoneOf(len(l.players))) {
		if l.canFollow(next, more-1) {
			return true
		}
	}
	return false
}

// isAnyoneOverbooked spots a dead end that a late entrant brings, and that the search would take too long to find.
// A player with just one opponent left for each round must meet them all, and nobody can meet too many such players.
func (l *lookahead) isAnyoneOverbooked(rounds int) bool {
	var mustMeetAll set
	for i, unmet := range l.unmet {
		if unmet.size() == rounds {
			mustMeetAll = mustMeetAll.with(i)
		}
	}
	return slices.ContainsFunc(l.unmet, func(unmet set) bool { return (unmet & mustMeetAll).size() > rounds })
}

func (l *lookahead) toggleMet(round pairs) {
	for _, pair := range round {
		l.unmet[pair[0]] ^= 1 << pair[1]
		l.unmet[pair[1]] ^= 1 << pair[0]
	}
}

// rounds yields every way to pair a set with no rematch, until the steps run out. It reuses the slice.
func (l *lookahead) rounds(players set) iter.Seq[pairs] {
	return func(yield func(pairs) bool) {
		l.extend(make(pairs, 0, players.size()/2), players, yield)
	}
}

// extend completes a round in every way. It reports false once it is time to stop.
func (l *lookahead) extend(round pairs, unpaired set, yield func(pairs) bool) bool {
	if unpaired == 0 {
		return yield(round)
	}
	if l.steps++; l.steps > l.stepLimit {
		return false
	}
	// Starting with whoever has the least choice finds a dead end soonest.
	hardest := unpaired.first()
	for i := range unpaired.members() {
		if (l.unmet[i] & unpaired).size() < (l.unmet[hardest] & unpaired).size() {
			hardest = i
		}
	}
	for opponent := range (l.unmet[hardest] & unpaired).members() {
		pair := [2]int{min(hardest, opponent), max(hardest, opponent)}
		if !l.extend(append(round, pair), unpaired.without(hardest).without(opponent), yield) {
			return false
		}
	}
	return true
}

func (l *lookahead) cost(round pairs) (cost int) {
	for _, pair := range round {
		cost += gapCost(&l.players[pair[0]], &l.players[pair[1]])
	}
	return cost
}

func (l *lookahead) positionsOf(paired line) pairs {
	round := make(pairs, len(l.players)/2)
	round[len(round)-1][1] = len(l.players) - 1 // the bye, unless a player takes its place below
	for i, player := range paired {
		round[i/2][i%2] = slices.IndexFunc(l.players, func(p Player) bool { return p.Seed == player.Seed })
	}
	return round
}

// lineOf lines a round up with its highest players first. A bye stays at the end.
func (l *lookahead) lineOf(round pairs) (paired line) {
	playing := round
	if l.players[len(l.players)-1].Seed == 0 {
		playing = round[:len(round)-1]
	}
	slices.SortFunc(playing, func(a, b [2]int) int { return a[0] - b[0] })
	for _, pair := range round {
		paired = append(paired, l.players[pair[0]], l.players[pair[1]])
	}
	return paired
}
