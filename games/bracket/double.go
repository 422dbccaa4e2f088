package bracket

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// double is the rules of a double knockout, where it takes two losses to put an entrant out.
//
// The tree is the winners' bracket. Whoever loses there drops to the losers' bracket, whose matches are
// numbered on from the tree's, round by round. The winners of the two brackets meet in the grand final.
type double struct{ size int }

// The losers' bracket takes all but the tree's winner, so it has size − 2 matches.
func (d double) grandFinal() int { return 2*d.size - 2 }

// LosersRounds returns the losers' bracket of a double knockout round by round, with its byes. The first two
// rounds have a quarter as many matches as the tree has places, and each further two have half as many again.
func (t *Tournament) LosersRounds() (rounds [][]Match) {
	if t.settings.Format != Double {
		return nil
	}
	first := t.Size()
	for count := t.Size() / 4; count > 0; count /= 2 {
		for range 2 {
			rounds = append(rounds, slices.Clone(t.matches[first:first+count]))
			first += count
		}
	}
	return rounds
}

// GrandFinals returns the grand final of a double knockout, and its replay if that has become necessary.
func (t *Tournament) GrandFinals() []Match {
	if t.settings.Format != Double {
		return nil
	}
	return slices.Clone(t.matches[double{size: t.Size()}.grandFinal():])
}

func (d double) layOut(t *Tournament) {
	addTree(t)
	// With this many byes, nobody plays in the losers' first round, so the second is called round 1.
	round := 1
	if Byes(t.Entrants()) >= d.size/4 {
		round = 0
	}
	survivors := losersOf(d.size/2, 0)
	for count, drop := d.size/4, 1; count > 0; count, drop = count/2, drop+1 {
		// The survivors halve their number, and then meet as many who have just dropped from the tree.
		survivors = addKnockoutRound(t, round, survivors)
		survivors = addKnockoutRound(t, round+1, interleave(losersOf(count, crossing(drop, count)), survivors))
		round += 2
	}
	addKnockoutRound(t, t.Rounds(), []Source{{Match: Final}, survivors[0]})
	seedTree(t)
}

// crossing says how to reorder the losers of a round of the tree, to keep them from those whom they beat.
// The first to drop change halves, the next change quarters, the next do both, and so on: it is the drop's
// binary digits in reverse. So each drop lands as far as it can from the drops before it.
func crossing(drop, count int) int {
	return int(bits.Reverse32(uint32(drop)) >> (32 - Rounds(count)))
}

// losersOf lists the losers of the tree's round that has count matches. Position i has the loser of match i XOR cross.
func losersOf(count, cross int) []Source {
	losers := make([]Source, count)
	for i := range losers {
		losers[i] = Source{Match: count + (i ^ cross), IsLoser: true}
	}
	return losers
}

func interleave(upper, lower []Source) (both []Source) {
	for i := range upper {
		both = append(both, upper[i], lower[i])
	}
	return both
}

// addKnockoutRound adds a match for each two sources, and returns the winners.
func addKnockoutRound(t *Tournament, round int, sources []Source) (winners []Source) {
	for pair := range slices.Chunk(sources, 2) {
		number := t.addMatch(round)
		t.addRoute(pair[0], number, 0)
		t.addRoute(pair[1], number, 1)
		winners = append(winners, Source{Match: number})
	}
	return winners
}

// advance has the grand final played again if its upper entrant loses, since that is their first loss.
func (d double) advance(t *Tournament, over Match) {
	if over.Number == d.grandFinal() && over.Winner == over.Seeds[1] {
		addKnockoutRound(t, over.Round+1, []Source{{Match: over.Number, IsLoser: true}, {Match: over.Number}})
	}
	followRoutes(t, over)
}

// rank has those who go out in one round of the losers' bracket share a place.
func (d double) rank(t *Tournament, standings []Standing) {
	if last := t.matches[len(t.matches)-1]; last.Decided() {
		standings[goesThrough(last)].Place = 1
		placeLosers(standings, []Match{last}, 1)
	}
	outlasting := 2
	for _, round := range slices.Backward(t.LosersRounds()) {
		outlasting += placeLosers(standings, round, outlasting)
	}
}

func (d double) roundName(m Match) string {
	switch {
	case m.Number < d.size:
		return "Winners' " + strings.ToLower(treeRoundName(m))
	case m.Number == d.grandFinal():
		return "Grand final"
	case m.Number > d.grandFinal():
		return "Grand final replay"
	case m.Number == d.grandFinal()-1:
		return "Losers' final"
	}
	return fmt.Sprint("Losers' round ", m.Round)
}
