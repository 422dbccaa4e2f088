package bracket

import (
	"fmt"
	"math/bits"
)

// A knockout's tree is numbered like a binary heap: the winners of matches 2i and 2i+1 meet in match i.
// That leaves 0 for a match outside the tree. In a double knockout, the tree is the winners' bracket.
const (
	ThirdPlace = 0
	Final      = 1
)

// SizeFor counts the places in the
// smallest bracket with room for all.
// It starts at the final, and adds one
// earlier round at a time. Each place
// that is left empty becomes a bye.
func SizeFor(entrants int) int {
	size := 2 // the final's two places
	for size < entrants {
		// In the round before, two places
		// feed each of these places.
		size *= 2
	}
	return size
}

// Byes is how many of the top seeds skip the first round.
func Byes(entrants int) int { return SizeFor(entrants) - entrants }

// Size is the number of places in a knockout's first round, byes included.
func (t *Tournament) Size() int { return SizeFor(t.Entrants()) }

// Source is where one side of a knockout's match comes from: the winner or the loser of an earlier match.
type Source struct {
	Match   int
	IsLoser bool
}

// slot is one side of a match.
type slot struct{ match, side int }

func (t *Tournament) addRoute(from Source, number, side int) {
	to := slot{match: number, side: side}
	t.routes[from], t.sources[to] = to, from
}

// addTree adds the matches of the tree, and an unused match 0.
func addTree(t *Tournament) {
	size := t.Size()
	t.routes, t.sources = make(map[Source]slot, size), make(map[slot]Source, size)
	t.matches = make([]Match, size)
	t.matches[ThirdPlace].Status = Skipped
	for first, round := size/2, 1; first >= Final; first, round = first/2, round+1 {
		for number := first; number < 2*first; number++ {
			t.matches[number] = Match{Number: number, Round: round}
			t.listed = append(t.listed, number)
			t.undecided++
			if number != Final {
				t.addRoute(Source{Match: number}, number/2, number%2)
			}
		}
	}
}

// seedTree fills the first round, and turns the seeds that nobody holds into byes. Each pair of the order adds
// up to size + 1, so the byes face the top seeds. Over half of the seeds are held, so no two byes meet.
func seedTree(t *Tournament) {
	firstMatch := t.Size() / 2
	for position, seed := range order(t.Size()) {
		if seed > t.Entrants() {
			seed = Bye
		}
		t.placeSeed(seed, firstMatch+position/2, position%2)
	}
}

// followRoutes sends a match's winner and loser along their routes. A loser with no route is out.
func followRoutes(t *Tournament, over Match) {
	winner := goesThrough(over)
	if to, hasRoute := t.routes[Source{Match: over.Number}]; hasRoute {
		t.placeSeed(winner, to.match, to.side)
	}
	if to, hasRoute := t.routes[Source{Match: over.Number, IsLoser: true}]; hasRoute {
		t.placeSeed(over.Opponent(winner), to.match, to.side)
	}
}

// goesThrough returns a match's winner. If both entrants gave up, the better seed goes on to lose the next match.
func goesThrough(over Match) int {
	if over.Winner == Undecided {
		return min(over.Seeds[0], over.Seeds[1])
	}
	return over.Winner
}

// SourceOf says where one side of a knockout's match comes from. It looks back past byes.
// It reports false for a side that was filled by seeding, and in a league.
func (t *Tournament) SourceOf(m Match, side int) (Source, bool) {
	source, found := t.sources[slot{match: m.Number, side: side}]
	if earlier := t.matches[source.Match]; found && earlier.Status == Skipped {
		return t.SourceOf(earlier, earlier.sideFacingBye())
	}
	return source, found
}

func (m Match) sideFacingBye() int {
	if m.Seeds[0] == Bye {
		return 1
	}
	return 0
}

// placeLosers places the losers of one round, who share the place below everyone who outlasts them.
// It returns how many the round knocks out.
func placeLosers(standings []Standing, round []Match, outlasting int) (knockedOut int) {
	for _, m := range round {
		if m.Status != Skipped {
			knockedOut++
		}
	}
	for _, m := range round {
		if m.Decided() {
			loser := &standings[m.Opponent(goesThrough(m))]
			loser.Place, loser.IsShared = outlasting+1, knockedOut > 1
		}
	}
	return knockedOut
}

// treeRoundName names a round of the tree: "Round 2", "Quarter-final", "Semi-final", "Final" or "Third place".
func treeRoundName(m Match) string {
	byDepth := []string{"Third place", "Final", "Semi-final", "Quarter-final"}
	if depth := bits.Len(uint(m.Number)); depth < len(byDepth) {
		return byDepth[depth]
	}
	return fmt.Sprint("Round ", m.Round)
}
