package tournamentart

import (
	"fmt"
	"image"
	"slices"

	"recess/games/bracket"
	"recess/internal/draw"
)

const (
	// swissStandingsWidth leaves the rest of a PNG for the pairings.
	swissStandingsWidth = 424
	verbWidth           = 70
	pairingInset        = thick + padding
	// leastNameWidth is the room that a long score must leave for the opponent's name, or else be left out.
	leastNameWidth = 80
)

// swissTable is the layout of some Swiss standings. Each row ends with the entrant's match in this round,
// so any range of rows has all of its pairings.
type swissTable struct{ standings }

func (l swissTable) draw(s sheet, partName string) (size image.Point) {
	l.drawTitle(s, partName)
	left, width := swissStandingsWidth, pictureWidth
	if s.inFull {
		left = l.fullWidth(s)
		remarkWidth := max(s.fullScoreWidth(), s.textWidth("round 10", smallSize)) + padding
		width = max(width, 2*margin+left+verbWidth+s.fullEntrantWidth()+remarkWidth+2*pairingInset)
	}
	round := s.Bracket.CurrentRound()
	line := boxAt(margin, titleSpace, width-2*margin, headingSpace)
	l.drawHeadings(s, cutLeft(&line, left))
	cutLeft(&line, pairingInset)
	s.note(fmt.Sprintf("Round %d of %d", round, s.Bracket.Rounds()), line, alignLeft)

	top := line.Max.Y
	for _, row := range l.rows {
		s.drawRule(top, width)
		line = boxAt(margin, top+1, width-2*margin, rowHeight)
		l.drawRow(s, row, cutLeft(&line, left))
		// After an undo, a match of an earlier round is open again. It gets a line of its own.
		matches := slices.DeleteFunc(s.Bracket.MatchesOf(row.Seed), func(m bracket.Match) bool {
			return m.Round != round && !m.IsPlayable()
		})
		for i, m := range matches {
			s.drawPairing(m, row.Seed, line.Add(image.Pt(0, i*rowHeight)), m.Round == round)
		}
		if len(matches) == 0 {
			cutLeft(&line, pairingInset)
			s.note(unpairedText(s.Bracket, row.Seed), line, alignLeft)
		}
		top += max(len(matches), 1)*rowHeight + 1
	}
	s.drawRule(top, width)
	return image.Pt(width, s.drawLegend(top, leagueKeys(forfeitMark), s.tieBreakKeys()))
}

func unpairedText(b *bracket.Tournament, seed int) string {
	if b.IsStillIn(seed) {
		return fmt.Sprint("plays in round ", b.RoundsPaired()+1)
	}
	return "not paired"
}

// drawPairing tells a match from one entrant's side, as in "beat 4 Ada 3–1".
func (s sheet) drawPairing(m bracket.Match, seed int, area image.Rectangle, isThisRound bool) {
	verb := "plays"
	switch {
	case m.Status == bracket.Open:
		s.drawOpenBox(area.Inset(thick))
	case m.Status == bracket.Drawn:
		verb = "drew"
	case m.Winner == seed:
		s.fill(area, draw.Tint)
		verb = "beat"
	case m.Status == bracket.Forfeited:
		verb = forfeitMark + " to"
	case m.Decided():
		verb = "lost to"
	}
	cutLeft(&area, pairingInset)
	cutRight(&area, pairingInset)
	if m.Status == bracket.Skipped {
		s.note("has the bye, worth a win", area, alignLeft)
		return
	}
	s.note(verb, cutLeft(&area, verbWidth), alignLeft)

	remark := m.ScoreAsSeenBy(seed)
	if !isThisRound {
		remark = fmt.Sprint("round ", m.Round)
	}
	switch width := s.textWidth(remark, smallSize) + padding; {
	case m.Status == bracket.Forfeited && m.Winner != m.Opponent(seed):
		s.drawMark(forfeitMark, cutRight(&area, tickSpace))
	case remark != "" && area.Dx()-width >= s.countWidth()+leastNameWidth:
		s.write(label{text: remark, box: cutRight(&area, width), size: smallSize, colour: draw.Ink, align: alignRight})
	}
	s.drawEntrant(m.Opponent(seed), area, draw.Ink)
}
