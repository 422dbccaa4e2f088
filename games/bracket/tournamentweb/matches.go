package tournamentweb

import (
	"slices"

	"recess/games/bracket"
)

// latestCount is how many results lead the page. A screen shows as many of them as it has room for.
const latestCount = 12

// matchLine tells a match from one entrant's side, as in "Ada beat Alan 3–1".
type matchLine struct {
	Number      int
	Round       string
	First       entrant
	Verb        string
	Second      entrant
	Ending      string
	IsOtherSide bool // the list also has the match under the second entrant's name
}

func (b board) lineOf(m bracket.Match, seed int) matchLine {
	line := matchLine{
		Number: m.Number, Round: b.Bracket.RoundName(m),
		First: b.entrant(seed), Second: b.entrant(m.Opponent(seed)), Ending: m.ScoreAsSeenBy(seed),
	}
	switch {
	case !m.Decided():
		line.Verb = "v"
	case m.Status == bracket.Drawn:
		line.Verb = "drew with"
	case m.Winner == bracket.Undecided:
		line.Verb, line.Ending = "and", "both forfeited"
	case m.Winner == seed:
		line.Verb = "beat"
	default:
		line.Verb = "lost to"
	}
	if m.Status == bracket.Forfeited && m.Winner != bracket.Undecided {
		line.Ending = "by forfeit"
	}
	return line
}

// Latest lists the latest results, the newest first.
func (b board) Latest() (lines []matchLine) {
	for _, m := range b.Bracket.LatestResults(latestCount) {
		lines = append(lines, b.lineOf(m, m.FirstNamed()))
	}
	return lines
}

// matchList has each match under both its entrants' names, from A to Z, so that either can find it among many.
type matchList struct {
	Lines []matchLine
	// NamesRounds is set if the list is short enough to give each match a second line.
	NamesRounds bool
}

func (b board) listOf(matches []bracket.Match) (list matchList) {
	for _, m := range matches {
		for _, seed := range m.Seeds {
			line := b.lineOf(m, seed)
			line.IsOtherSide = seed != m.FirstNamed()
			list.Lines = append(list.Lines, line)
		}
	}
	slices.SortFunc(list.Lines, func(x, y matchLine) int { return b.compareNames(x.First, y.First) })
	return list
}

// NowOn lists the matches that are ready to play.
func (b board) NowOn() matchList {
	const mostWithRounds, mostWhenStacked = 4, 2
	list := b.listOf(b.Bracket.Open())
	hasRoom := b.openCount <= mostWithRounds && (b.openCount <= mostWhenStacked || !b.needsWholeWidth())
	list.NamesRounds = hasRoom && !b.Settings.Format.IsLeague()
	return list
}

// Played lists the results of a league's current round.
func (b board) Played() matchList {
	isUndecided := func(m bracket.Match) bool { return !m.Decided() }
	return b.listOf(slices.DeleteFunc(b.Bracket.MatchesIn(b.Bracket.CurrentRound()), isUndecided))
}

// Resting returns whoever has the bye, or sits out, in a league's current round. It is nil if nobody does.
func (b board) Resting() *entrant {
	if !b.Settings.Format.IsLeague() {
		return nil
	}
	for _, m := range b.Bracket.MatchesIn(b.Bracket.CurrentRound()) {
		if m.Status != bracket.Skipped {
			continue
		}
		// In a round robin, they may have gone on to their next match already.
		seed := m.Opponent(bracket.Bye)
		if !b.Bracket.Withdrew(seed) && b.Bracket.Latest(seed).Status != bracket.Open {
			return new(b.entrant(seed))
		}
	}
	return nil
}
