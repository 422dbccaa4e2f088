package bracket

import "slices"

// single is the rules of a single knockout, where one loss puts an entrant out.
type single struct{}

// HasThirdPlace reports whether the losers of the semi-finals meet.
func (t *Tournament) HasThirdPlace() bool {
	return t.settings.Format == Single && t.settings.ThirdPlace && t.Entrants() >= MinForThirdPlace
}

func (single) layOut(t *Tournament) {
	addTree(t)
	if t.HasThirdPlace() {
		t.matches[ThirdPlace] = Match{Number: ThirdPlace, Round: t.Rounds()}
		t.listed = slices.Insert(t.listed, len(t.listed)-1, ThirdPlace) // before the final
		t.undecided++
		for side := range 2 {
			t.addRoute(Source{Match: 2*Final + side, IsLoser: true}, ThirdPlace, side)
		}
	}
	seedTree(t)
}

func (single) advance(t *Tournament, over Match) { followRoutes(t, over) }

// rank has the losers of a round share a place, so all who lose a quarter-final are 5th.
func (single) rank(t *Tournament, standings []Standing) {
	// A round's first number is also how many matches it has, and so how many go through.
	for first := Final; first < t.Size(); first *= 2 {
		if isSemiFinal := first == 2*Final; !isSemiFinal || !t.HasThirdPlace() {
			placeLosers(standings, t.matches[first:2*first], first)
		}
	}
	if champion := t.matches[Final].Winner; champion != Undecided {
		standings[champion].Place = 1
	}
	if m := t.matches[ThirdPlace]; m.Decided() {
		for _, seed := range m.Seeds {
			standings[seed].Place, standings[seed].IsShared = 3, m.Winner == Undecided
		}
		if m.Winner != Undecided {
			standings[m.Loser()].Place = 4
		}
	}
}

func (single) roundName(m Match) string { return treeRoundName(m) }
