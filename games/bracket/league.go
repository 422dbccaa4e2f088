package bracket

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// Points are counted in halves, so that they stay whole numbers.
type Points int

// What a result is worth in a league. A Swiss bye is worth a win.
const (
	DrawPoints Points = 1
	WinPoints  Points = 2
)

// String writes points as a chess table does: "2", "2½" or "½".
func (p Points) String() string {
	switch {
	case p == DrawPoints:
		return "½"
	case p%WinPoints == DrawPoints:
		return strconv.Itoa(int(p/WinPoints)) + "½"
	}
	return strconv.Itoa(int(p / WinPoints))
}

// Decimal writes points for a spreadsheet: "2" or "2.5".
func (p Points) Decimal() string {
	return strconv.FormatFloat(float64(p)/float64(WinPoints), 'f', -1, 64)
}

// PointsOf returns what one of a decided match's entrants earned in it.
func (m Match) PointsOf(seed int) Points {
	switch {
	case m.Status == Drawn:
		return DrawPoints
	case m.Winner == seed:
		return WinPoints
	}
	return 0
}

// CurrentRound is the round that a league has reached: the last that has been paired in Swiss,
// and the first that has a match to play in a round robin. At the end, it is the last round.
func (t *Tournament) CurrentRound() int {
	if t.settings.Format == RoundRobin {
		if i := slices.IndexFunc(t.matches, func(m Match) bool { return !m.isOver() }); i >= 0 {
			return t.matches[i].Round
		}
	}
	return t.matches[len(t.matches)-1].Round
}

// MatchesIn lists the matches of one of a league's rounds. If someone has a bye or sits out, that comes last.
func (t *Tournament) MatchesIn(round int) []Match {
	return t.matchesWhere(func(m Match) bool { return m.Round == round })
}

// addLeagueRound adds a match for each two seeds. A seed that is left over at the end gets a bye.
func addLeagueRound(t *Tournament, round int, seeds []int) {
	for pair := range slices.Chunk(seeds, 2) {
		number := t.addMatch(round)
		lower := Bye
		if len(pair) == 2 {
			lower = pair[1]
		}
		t.placeSeed(pair[0], number, 0)
		t.placeSeed(lower, number, 1)
	}
}

// placeByPoints gives each entrant their place, by points and then by the tie-break. Equals share a place.
func placeByPoints(standings []Standing) {
	compare := func(a, b Standing) int { return int(cmp.Or(b.Points-a.Points, b.TieBreak-a.TieBreak)) }
	ranked := slices.SortedFunc(slices.Values(standings[1:]), compare)
	for first := 0; first < len(ranked); {
		end := first + 1
		for end < len(ranked) && compare(ranked[first], ranked[end]) == 0 {
			end++
		}
		for _, equal := range ranked[first:end] {
			standings[equal.Seed].Place, standings[equal.Seed].IsShared = first+1, end-first > 1
		}
		first = end
	}
}

func leagueRoundName(m Match) string { return fmt.Sprint("Round ", m.Round) }
