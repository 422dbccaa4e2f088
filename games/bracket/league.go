package bracket

import (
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
	t.matches = slices.Grow(t.matches, (len(seeds)+1)/2)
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
	merits := make([]int, 0, len(standings))
	for _, s := range standings[1:] {
		merits = append(merits, s.merit())
	}
	slices.Sort(merits)
	for seed := 1; seed < len(standings); seed++ {
		s := &standings[seed]
		worse, _ := slices.BinarySearch(merits, s.merit())
		noBetter, _ := slices.BinarySearch(merits, s.merit()+1)
		s.Place, s.IsShared = 1+len(merits)-noBetter, noBetter-worse > 1
	}
}

// merit is one number that orders standings by their points, and then by their tie-breaks.
func (s Standing) merit() int { return int(s.Points)<<16 + int(s.TieBreak) }

func leagueRoundName(m Match) string { return fmt.Sprint("Round ", m.Round) }
