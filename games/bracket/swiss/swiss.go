// Package swiss pairs one round of a Swiss tournament. Its aims, the most important first:
//
//  1. No two players meet twice, in this round or because this round leaves no other way later.
//  2. The bye goes to the lowest player who has had none.
//  3. Opponents' scores are as close as they can be.
//  4. Among equal scores, the top half plays the bottom half, as in chess.
//
// Were it not for rematches, sorting would do it all. So [Pair] lines the players up by score and
// pairs neighbours. Where two neighbours have met, it exchanges one for another player on that score.
// Failing that, it searches for the best way to pair the players around them.
package swiss

import (
	"cmp"
	"slices"
)

// MaxRounds is the most rounds that a tournament can have. Each further round would make the
// search's worst case nearly three times as slow.
const MaxRounds = 12

// neighbourhood is how many players are paired again to be rid of a rematch. In a group of this size,
// everyone has yet to meet at least half, and Dirac's theorem says that such a group can always be paired.
const neighbourhood = 2 * MaxRounds

// Player is someone who is to be paired.
type Player struct {
	Seed   int
	Points int
	Met    []int // the seeds of their opponents so far
	Byes   int
}

func (p Player) hasMet(other Player) bool { return slices.Contains(p.Met, other.Seed) }

// Pair pairs a round for some players, who are listed from the top of the standings down.
// It returns their seeds two by two. With an odd count, the last seed has the bye.
func Pair(ranked []Player, roundsAfter int) []int {
	var seeds []int
	for _, player := range bestLine(ranked, roundsAfter) {
		seeds = append(seeds, player.Seed)
	}
	return seeds
}

// A line is a way to pair a round: the first two players meet, then the next two, and so on.
// A player who is left over at the end has the bye.
type line []Player

func (l line) rematches() (count int) {
	for i := 0; i+1 < len(l); i += 2 {
		if l[i].hasMet(l[i+1]) {
			count++
		}
	}
	return count
}

func (l line) hasSecondBye() bool { return len(l)%2 == 1 && l[len(l)-1].Byes > 0 }

// bestLine takes the first choice of bye that causes no rematch, now or later. Withdrawals can leave no such
// choice, and then it takes the one with the fewest rematches now.
func bestLine(ranked []Player, roundsAfter int) line {
	var best line
	future := newLookahead(ranked, roundsAfter)
	for _, bye := range byeChoices(ranked) {
		playing := slices.DeleteFunc(slices.Clone(ranked), func(p Player) bool { return bye.has(p) })
		paired := append(withoutRematches(lineUp(playing)), bye...)
		if paired.rematches() == 0 && !paired.hasSecondBye() {
			if safe, found := future.avoidDeadEnd(paired); found {
				return safe
			}
		}
		if best == nil || paired.rematches() < best.rematches() {
			best = paired
		}
	}
	return best
}

func (l line) has(player Player) bool {
	return slices.ContainsFunc(l, func(p Player) bool { return p.Seed == player.Seed })
}

// byeChoices lists who could sit the round out, the most deserving first. With an even count, nobody does.
func byeChoices(ranked []Player) []line {
	if len(ranked)%2 == 0 {
		return []line{nil}
	}
	lowestFirst := line(slices.Clone(ranked))
	slices.Reverse(lowestFirst)
	slices.SortStableFunc(lowestFirst, func(a, b Player) int { return a.Byes - b.Byes })
	return slices.Collect(slices.Chunk(lowestFirst, 1))
}

// lineUp pairs an even count of players as if none had met.
func lineUp(players []Player) line {
	slices.SortFunc(players, func(a, b Player) int { return cmp.Or(b.Points-a.Points, a.Seed-b.Seed) })
	paired := make(line, 0, len(players))
	for len(players) > 0 {
		equals := 1
		for equals < len(players) && players[equals].Points == players[0].Points {
			equals++
		}
		// Someone who is left alone on their score plays the best of the next score.
		half := max(equals/2, 1)
		for i := range half {
			paired = append(paired, players[i], players[half+i])
		}
		players = players[2*half:]
	}
	return paired
}

// withoutRematches mends a line. Where no exchange will do, it pairs the neighbourhood of the rematch
// in the best way that there is.
func withoutRematches(l line) line {
	for i := 0; i < len(l); i += 2 {
		if !l[i].hasMet(l[i+1]) || l.exchangeOpponent(i) {
			continue
		}
		if len(l) <= neighbourhood {
			pairBest(l)
			break
		}
		start := min(max(i-neighbourhood/2, 0), len(l)-neighbourhood)
		pairBest(l[start : start+neighbourhood])
	}
	return l
}

// exchangeOpponent tries to give the player at i the opponent of another pair, who is on the same score
// as their own. It tries the pairs below first. Neither pair may end up as a rematch.
func (l line) exchangeOpponent(i int) bool {
	for offset := 2; offset < len(l); offset += 2 {
		j := (i + offset) % len(l)
		if l[j+1].Points == l[i+1].Points && !l[i].hasMet(l[j+1]) && !l[j].hasMet(l[i+1]) {
			l[i+1], l[j+1] = l[j+1], l[i+1]
			return true
		}
	}
	return false
}
